#include "match/requests/verify_job.hpp"

#include "base/reason_json.hpp"
#include "base/text.hpp"
#include "match/refusals.hpp"
#include "match/requests/report.hpp"

namespace gg {
namespace {

struct Limits {
  int64_t frames = INT64_MAX;
  int64_t operations = INT64_MAX;
};

Limits read_budget(const JsonReader& request) {
  constexpr int64_t most = int64_t{1} << 53;
  Limits budget;
  if (const auto limits = request.find(wire::VerifyRequest::presupuesto)) {
    if (const auto frames = limits->find(wire::MatchBudget::cuadros))
      budget.frames = frames->integer(0, most);
    if (const auto work = limits->find(wire::MatchBudget::operaciones))
      budget.operations = work->integer(0, most);
  }
  return budget;
}

/// Of two JSON texts, or empty ones. Only `wanted`, which is the host's, becomes a tree.
bool same_json(const std::string& given, const std::string& wanted) {
  if (given.empty() || wanted.empty()) return given == wanted;
  return JsonReader::open(given).equals(Json::parse(wanted));
}

void check_start(const Start& start, const Start& wanted, const JsonReader& request) {
  if (request.find(wire::VerifyRequest::semilla) && start.seed != wanted.seed) {
    throw Refusal("OTRA_SEMILLA", Reason(refusals::other_seed,
                                         {{"grabada", start.seed}, {"semilla", wanted.seed}}));
  }
  // A key of the player's choosing would choose their luck.
  if (request.find(wire::VerifyRequest::semilla) && start.key) {
    throw Refusal("OTRA_SEMILLA", Reason(refusals::keyed, {{"semilla", wanted.seed}}));
  }
  if (request.find(wire::VerifyRequest::dificultad) && start.difficulty != wanted.difficulty) {
    throw Refusal("OTRA_DIFICULTAD",
                  Reason(refusals::other_difficulty,
                         {{"grabada", name_of(difficulty_names, start.difficulty)},
                          {"dificultad", name_of(difficulty_names, wanted.difficulty)}}));
  }
  if (request.has(wire::VerifyRequest::guardado) &&
      !same_json(json_text(start.saved), json_text(wanted.saved))) {
    throw Refusal("OTRO_GUARDADO", refusals::other_save);
  }
  if (!same_json(start.overrides, wanted.overrides)) {
    throw Refusal("OTRO_JUEGO", refusals::other_settings);
  }
}

/// `simulation` is at frame 0.
void replay(Simulation& simulation, Tape& tape, const Limits& budget, const Heartbeat& heartbeat) {
  const Frame last = tape.recording().frames;
  for (;; simulation.step(tape.next_input(simulation))) {
    const Frame frame = simulation.frame();
    if (simulation.fault().code == FaultCode::memory ||
        (frame == last && tape.ends_without_verdict())) {
      throw Refusal("SIN_VEREDICTO", refusals::out_of_memory);
    }
    if (simulation.room().budget.total() > budget.operations) {
      throw Refusal("PRESUPUESTO_AGOTADO",
                    Reason(refusals::too_many_operations, {{"maximo", budget.operations}}));
    }
    tape.compare(simulation);
    if (tape.first_difference()) {
      throw Refusal("HUELLA_DISTINTA", Reason(refusals::other_fingerprint, {{"cuadro", frame}}));
    }
    if (frame == last) return;
    heartbeat(frame, last);
  }
}

void check_claim(const JsonReader& claim, const Json& actual) {
  const char* key = false_claim(claim, actual);
  if (key == nullptr) return;
  const std::optional<JsonReader> claimed = claim.find(key);
  throw Refusal("RESULTADO_DISTINTO",
                Reason(refusals::other_result,
                       {{"clave", key},
                        {"declarado", clip(claimed ? claimed->source() : "null", 80)},
                        {"obtenido", clip(json_text(actual.value(key, Json())), 80)}}));
}

}  // namespace

Json run_verify_job(const std::shared_ptr<Game>& game, const JsonReader& options,
                    const Heartbeat& heartbeat) {
  const std::string text = options[wire::VerifyRequest::grabacion].text();
  const Start wanted = read_start(options);
  const Limits budget = read_budget(options);
  const bool counts = options.flag(wire::VerifyRequest::contar);
  Json verdict;
  verdict[wire::VerifyAnswer::valida] = false;
  std::optional<Simulation> simulation;
  try {
    Tape tape(std::make_shared<const Recording>(read_recording(text, game->bundle())));
    const Recording& recording = tape.recording();
    check_start(recording.start, wanted, options);
    if (recording.frames > budget.frames) {
      throw Refusal("PRESUPUESTO_AGOTADO",
                    Reason(refusals::too_many_frames,
                           {{"cuadros", recording.frames}, {"maximo", budget.frames}}));
    }
    simulation.emplace(game, recording.start, tape.first_wall_ms());
    replay(*simulation, tape, budget, heartbeat);
    check_claim(JsonReader::open(recording.claim), scoreboard_json(*simulation));
    verdict[wire::VerifyAnswer::valida] = true;
    verdict[wire::VerifyAnswer::asistida] =
        recording.assisted || !recording.start.overrides.empty();
    const String& saved = simulation->state().saved;
    if (!saved.empty()) verdict[wire::VerifyAnswer::guardado] = published_json(saved);
    if (counts) verdict[wire::VerifyAnswer::operaciones] = simulation->room().budget.total();
  } catch (const Refusal& refusal) {
    verdict[wire::VerifyAnswer::codigo] = refusal.code;
    add_reason(verdict, refusal.reason);
  }
  if (simulation) verdict[wire::VerifyAnswer::partida] = scoreboard_json(*simulation);
  return verdict;
}

}  // namespace gg

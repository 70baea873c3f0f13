#include "match/verify_job.hpp"

#include "base/reason_json.hpp"
#include "base/text.hpp"
#include "match/report.hpp"

namespace gg {
namespace {

struct Budget {
  int64_t frames = INT64_MAX;
  int64_t operations = INT64_MAX;
};

Budget read_budget(const JsonReader& request) {
  constexpr int64_t most = int64_t{1} << 53;
  Budget budget;
  if (const auto limits = request.find("presupuesto")) {
    if (const auto frames = limits->find("cuadros")) budget.frames = frames->integer(0, most);
    if (const auto work = limits->find("operaciones")) budget.operations = work->integer(0, most);
  }
  return budget;
}

/// Of two JSON texts, or empty ones. Only `wanted`, which is the host's, becomes a tree.
bool same_json(const std::string& given, const std::string& wanted) {
  if (given.empty() || wanted.empty()) return given == wanted;
  return JsonReader::open(given).equals(Json::parse(wanted));
}

void check_start(const Start& start, const Start& wanted, const JsonReader& request) {
  if (request.find("semilla") && start.seed != wanted.seed) {
    throw Refusal("OTRA_SEMILLA", "la grabacion se jugo con la semilla " +
                                      std::to_string(start.seed) + ", no con " +
                                      std::to_string(wanted.seed));
  }
  if (request.find("dificultad") && start.difficulty != wanted.difficulty) {
    throw Refusal("OTRA_DIFICULTAD", std::string("la grabacion se jugo en ") +
                                         name_of(difficulty_names, start.difficulty) + ", no en " +
                                         name_of(difficulty_names, wanted.difficulty));
  }
  if (request.has("guardado") && !same_json(json_text(start.saved), json_text(wanted.saved))) {
    throw Refusal("OTRO_GUARDADO", "la grabacion empieza con otro progreso guardado");
  }
  if (!same_json(start.overrides, wanted.overrides)) {
    throw Refusal("OTRO_JUEGO", "la grabacion se jugo con otros ajustes que los del juego");
  }
}

void replay(Match& match, const Recording& tape, const Budget& budget, const Heartbeat& heartbeat) {
  for (;; match.step()) {
    if (match.room().fault.code == FaultCode::memory) {
      throw Refusal("SIN_VEREDICTO", "la partida agoto la memoria, y eso depende del motor");
    }
    if (match.room().total_operations > budget.operations) {
      throw Refusal("PRESUPUESTO_AGOTADO", "la partida pasa del presupuesto de " +
                                               std::to_string(budget.operations) + " operaciones");
    }
    const Frame frame = match.state().frame;
    if (match.tape_check().first_difference) {
      throw Refusal("HUELLA_DISTINTA",
                    "las entradas no dan la partida grabada: la huella del cuadro " +
                        std::to_string(frame) + " es otra");
    }
    if (frame == tape.frames) return;
    if (frame % frames_per_heartbeat == 0) heartbeat(frame, tape.frames);
  }
}

void check_claim(const JsonReader& claim, const Json& actual) {
  const char* key = false_claim(claim, actual);
  if (key == nullptr) return;
  const auto shown = [](std::string_view json) { return std::string(clip(json, 80)); };
  const std::optional<JsonReader> claimed = claim.find(key);
  throw Refusal("RESULTADO_DISTINTO", std::string("la grabacion declara ") + key + " " +
                                          shown(claimed ? claimed->source() : "null") +
                                          ", pero sus entradas dan " +
                                          shown(json_text(actual.value(key, Json()))));
}

}  // namespace

Json run_verify_job(const std::shared_ptr<Game>& game, const JsonReader& options,
                    const Heartbeat& heartbeat) {
  const std::string text = options["grabacion"].text();
  const Start wanted = read_start(options);
  const Budget budget = read_budget(options);
  Json verdict;
  verdict["valida"] = false;
  std::optional<Match> match;
  try {
    const auto tape = std::make_shared<const Recording>(read_recording(text, game->bundle()));
    check_start(tape->start, wanted, options);
    if (tape->frames > budget.frames) {
      throw Refusal("PRESUPUESTO_AGOTADO", "la partida dura " + std::to_string(tape->frames) +
                                               " cuadros y el presupuesto es de " +
                                               std::to_string(budget.frames));
    }
    replay(match.emplace(game, Setup{.start = tape->start, .tape = tape}), *tape, budget,
           heartbeat);
    check_claim(JsonReader::open(tape->claim), scoreboard_json(*match));
    verdict["valida"] = true;
    verdict["asistida"] = tape->assisted || !tape->start.overrides.empty();
    if (!match->state().saved.empty()) verdict["guardado"] = published_json(match->state().saved);
  } catch (const Refusal& refusal) {
    verdict["codigo"] = refusal.code;
    add_reason(verdict, refusal.reason);
  }
  if (match) verdict["partida"] = scoreboard_json(*match);
  return verdict;
}

}  // namespace gg

#include "match/requests/responder.hpp"

#include <chrono>
#include <cmath>

#include "base/reason_json.hpp"
#include "compiler/host.hpp"
#include "match/refusals.hpp"
#include "match/requests/play_job.hpp"
#include "match/requests/verify_job.hpp"

namespace gg {
namespace {

Json compiler_totals(Game* game) {
  if (game != nullptr) {
    game->compilers().game.count_entries();
    game->compilers().bot.count_entries();
  }
  const compiler::Totals& totals = compiler::totals;
  Json json;
  json[wire::CompilerTotals::compilaciones] = totals.compilations;
  json[wire::CompilerTotals::rechazadas] = totals.refused;
  json[wire::CompilerTotals::entradas] = totals.entries;
  json[wire::CompilerTotals::salidas] = totals.failed_guards;
  json[wire::CompilerTotals::pausas] = totals.pauses;
  json[wire::CompilerTotals::milisegundos] = totals.all_pauses_ms;
  json[wire::CompilerTotals::pausaMaxima] = totals.longest_pause_ms;
  json[wire::CompilerTotals::bytes] = totals.bytes;
  return json;
}

}  // namespace

std::string reply(const std::function<Json()>& work) {
  Json json;
  const auto refuse = [&](const Refusal& refusal) {
    json[wire::Reply::rechazo][wire::Fallo::codigo] = refusal.code;
    add_reason(json[wire::Reply::rechazo], refusal.reason);
  };
  try {
    Json answer = work();
    json[wire::Reply::respuesta] = std::move(answer);
  } catch (const Refusal& refusal) {
    refuse(refusal);
  } catch (const std::bad_alloc&) {
    refuse({"SIN_VEREDICTO", refusals::engine_full});
  }
  return json_text(json);
}

std::string Responder::answer(std::string_view text, const Heartbeat& heartbeat) {
  return reply([&] {
    const JsonReader request = JsonReader::open(text);
    const std::optional<JsonReader> from = request.find(wire::PlayRequest::latirDesde);
    const double unpaced = from ? from->number() : HUGE_VAL;
    auto last_beat = std::chrono::steady_clock::now();
    return dispatch(request, [&](double done, double total) {
      const auto now = std::chrono::steady_clock::now();
      if (done < unpaced && now - last_beat < std::chrono::milliseconds(200)) return;
      last_beat = now;
      heartbeat(done, total);
    });
  });
}

Json Responder::dispatch(const JsonReader& request, const Heartbeat& heartbeat) {
  const std::string kind = request[wire::OpenRequest::tipo].text();
  for (const Tool& tool : tools_) {
    if (kind == tool.name) return tool.run(game_, request, heartbeat);
  }
  if (kind == "abrir") {
    game_.reset();
    game_ = std::make_shared<Game>(request[wire::OpenRequest::paquete].text());
    Json answer;
    answer[wire::OpenAnswer::reglas] = game_->bundle().rules.edition.number();
    return answer;
  }
  if (kind == "compilador") return compiler_totals(game_.get());
  if (kind != "correr" && kind != "repetir")
    request[wire::OpenRequest::tipo].refuse(refusals::unknown_request);
  if (!game_) request.refuse(refusals::no_game);
  return kind == "correr" ? run_play_job(game_, request, heartbeat, tamper)
                          : run_verify_job(game_, request, heartbeat);
}

}  // namespace gg

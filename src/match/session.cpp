#include "match/session.hpp"

#include <chrono>

#include "base/reason_json.hpp"
#include "match/play_job.hpp"
#include "match/refusals.hpp"
#include "match/verify_job.hpp"

namespace gg {

std::string reply(const std::function<Json()>& work) {
  Json json;
  const auto refuse = [&](const Refusal& refusal) {
    json["rechazo"]["codigo"] = refusal.code;
    add_reason(json["rechazo"], refusal.reason);
  };
  try {
    Json answer = work();
    json["respuesta"] = std::move(answer);
  } catch (const Refusal& refusal) {
    refuse(refusal);
  } catch (const std::bad_alloc&) {
    refuse({"SIN_VEREDICTO", refusals::engine_full});
  }
  return json_text(json);
}

std::string Session::answer(std::string_view request, const Heartbeat& heartbeat) {
  auto last_beat = std::chrono::steady_clock::now();
  const Heartbeat paced = [&](double done, double total) {
    const auto now = std::chrono::steady_clock::now();
    if (now - last_beat < std::chrono::milliseconds(200)) return;
    last_beat = now;
    heartbeat(done, total);
  };
  return reply([&] { return dispatch(JsonReader::open(request), paced); });
}

Json Session::dispatch(const JsonReader& request, const Heartbeat& heartbeat) {
  const std::string kind = request["tipo"].text();
  for (const Tool& tool : tools_) {
    if (kind == tool.name) return tool.run(game_, request, heartbeat);
  }
  if (kind == "abrir") {
    game_.reset();
    game_ = std::make_shared<Game>(request["paquete"].text());
    Json answer;
    answer["reglas"] = game_->bundle().rules.edition.number();
    return answer;
  }
  if (kind != "correr" && kind != "repetir") request["tipo"].refuse("no es una peticion conocida");
  if (!game_) request.refuse("necesita un juego. Envia antes \"abrir\"");
  return kind == "correr" ? run_play_job(game_, request, heartbeat, tamper)
                          : run_verify_job(game_, request, heartbeat);
}

}  // namespace gg

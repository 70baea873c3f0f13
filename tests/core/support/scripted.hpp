#pragma once

#include "match/requests/report.hpp"

namespace gg::test {

/// A bundle of these scripts on the newest rules, with the action `saltar` and the axes `x` and
/// `y`.
inline std::string bundle_text(const std::string& script, const std::string& bot = "",
                               const char* clock = "partida") {
  Json bundle =
      Json::parse(R"({"formato": 2, "tipo": "paquete", "nombre": "prueba", "identidad": "ab",
    "manifiesto": {"resolucion": {"ancho": 960, "alto": 540}, "jugadores": 2, "limiteSegundos": 10,
      "ajustes": {"a": 1, "b": 2}, "dificultades": {"facil": {"b": 3}, "normal": {}, "dificil": {}},
      "controles": {"saltar": {}, "x": {"eje": {}}, "y": {"eje": {}}}}})");
  bundle["manifiesto"]["reglas"] = Edition::newest;
  bundle["manifiesto"]["reloj"] = clock;
  bundle["juego"]["codigo"] = script;
  if (!bot.empty()) bundle["bot"]["codigo"] = bot;
  return json_text(bundle);
}

inline std::shared_ptr<Game> game_of(const std::string& script, const std::string& bot = "") {
  return std::make_shared<Game>(bundle_text(script, bot));
}

inline void play_out(Match& match) {
  while (!match.over()) match.step();
}

/// All that a whole match logs, lines joined by " | ", and then its fault.
inline std::string transcript(const std::string& script, const std::string& bot = "") {
  Match match(game_of(script, bot), {.bot = true});
  play_out(match);
  std::string text;
  const auto add = [&](const std::string& line) { text += (text.empty() ? "" : " | ") + line; };
  for (const Log::Line& line : match.take_log()) add(line.text);
  for (const Json& fault : {fault_json(match.simulation().fault()), bot_fault_json(match)}) {
    if (!fault.is_null())
      add(fault["codigo"].get<std::string>() + " " + fault["mensaje"].get<std::string>());
  }
  return text;
}

}  // namespace gg::test

#include "match/bundle.hpp"

#include "match/stored_format.hpp"
#include "world/clock.hpp"
#include "world/input.hpp"

namespace gg {
namespace {

constexpr StoredFormat bundle_file{.kind = "paquete",
                                   .what = "el paquete",
                                   .unreadable = "PAQUETE_ILEGIBLE",
                                   .version = bundle_format,
                                   .max_bytes = limit::bundle_bytes};

Rules read_rules(const JsonReader& manifest) {
  Rules rules;
  if (const auto number = manifest.find("reglas")) rules.edition = bundle_file.edition(*number);
  const JsonReader controls = manifest["controles"];
  for (const std::string& name : controls.keys()) {
    (controls[name].find("eje") ? rules.axes : rules.actions).push_back(name);
  }
  if (rules.actions.size() > max_actions || rules.axes.size() > max_axes) {
    controls.refuse(
        Reason(refusals::too_many_controls, {{"acciones", max_actions}, {"ejes", max_axes}}));
  }
  rules.screen_width =
      static_cast<double>(manifest["resolucion"]["ancho"].integer(1, pointer_reach));
  rules.screen_height =
      static_cast<double>(manifest["resolucion"]["alto"].integer(1, pointer_reach));
  rules.players = static_cast<size_t>(manifest["jugadores"].integer(1, max_players));
  const JsonReader seconds = manifest["limiteSegundos"];
  if (seconds.number() <= 0 || seconds.number() > limit::match_seconds) {
    seconds.refuse(Reason(refusals::bad_duration, {{"maximo", limit::match_seconds}}));
  }
  rules.last_frame = frames_for(seconds.number());
  rules.wall_clock = manifest["reloj"].text() == "real";
  return rules;
}

}  // namespace

Bundle read_bundle(std::string_view text) {
  const JsonReader root = bundle_file.open(text);
  const JsonReader manifest = root["manifiesto"];
  if (!manifest.find("reglas")) bundle_file.check_format(root, 1);
  Bundle bundle;
  bundle.name = root["nombre"].text();
  bundle.identity = root["identidad"].text();
  bundle.rules = read_rules(manifest);
  bundle.channels = channels_of(bundle.rules);
  bundle.settings = manifest["ajustes"].object();
  for (size_t i = 0; i < difficulty_names.size(); ++i) {
    bundle.difficulties[i] = manifest["dificultades"][difficulty_names[i]].object();
  }
  bundle.game_code = root["juego"]["codigo"].text();
  if (const auto bot = root.find("bot")) bundle.bot_code = (*bot)["codigo"].text();
  return bundle;
}

}  // namespace gg

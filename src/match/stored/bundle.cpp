#include "match/stored/bundle.hpp"

#include "match/stored/stored_format.hpp"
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

std::vector<uint32_t> read_numbers(const JsonReader& list, size_t count, int64_t min, int64_t max) {
  if (list.size() != count) list.refuse(Reason(refusals::uneven_table, {{"largo", count}}));
  std::vector<uint32_t> numbers(count);
  for (size_t i = 0; i < count; ++i)
    numbers[i] = static_cast<uint32_t>(list.at(i).integer(min, max));
  return numbers;
}

FontMetrics read_font(const JsonReader& font) {
  constexpr int64_t widest = 1'000'000;
  const size_t count = font["letras"].size();
  FontMetrics metrics{.letters = read_numbers(font["letras"], count, 0, last_letter),
                      .regular = read_numbers(font["normal"], count, 0, widest),
                      .bold = read_numbers(font["negrita"], count, 0, widest)};
  if (!std::ranges::is_sorted(metrics.letters)) font["letras"].refuse(refusals::unsorted_table);
  return metrics;
}

NamedAnimation read_animation(const JsonReader& tag) {
  const size_t count = std::clamp<size_t>(tag["fotogramas"].size(), 1, limit::list_items);
  return {.frames = read_numbers(tag["fotogramas"], count, 0, INT32_MAX),
          .ms = read_numbers(tag["ms"], count, 1, INT32_MAX),
          .loops = tag["bucle"].boolean()};
}

template <class Table, class Read>
void read_table(const std::optional<JsonReader>& source, Table& table, Read read) {
  if (!source) return;
  for (const std::string& name : source->keys()) table.emplace(name, read((*source)[name]));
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
  read_table(root.find("fuentes"), bundle.rules.fonts, read_font);
  read_table(root.find("animaciones"), bundle.rules.animations, read_animation);
  bundle.channels = channels_of(bundle.rules);
  bundle.settings = manifest["ajustes"].object();
  for (size_t i = 0; i < difficulty_names.size(); ++i) {
    bundle.difficulties[i] = manifest["dificultades"][difficulty_names[i]].object();
  }
  if (const auto uses = root.find("usa")) {
    bundle.reads_pointer = bundle.reads_wheel = false;
    for (size_t i = 0; i < uses->size(); ++i) {
      const std::string use = uses->at(i).text();
      bundle.reads_pointer |= use == "puntero";
      bundle.reads_wheel |= use == "rueda";
    }
  }
  bundle.game_code = root["juego"]["codigo"].text();
  if (const auto bot = root.find("bot")) bundle.bot_code = (*bot)["codigo"].text();
  return bundle;
}

}  // namespace gg

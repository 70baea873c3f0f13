#include "levels/recipe.hpp"

#include <algorithm>

#include "base/refusal.hpp"

namespace gg::levels {
namespace {

using std::to_string;

size_t position_of(std::string_view knob, std::string_view name,
                   std::span<const std::string_view> names) {
  std::string choices;
  for (size_t i = 0; i < names.size(); ++i) {
    if (names[i] == name) return i;
    choices.append(i == 0 ? "" : ", ").append(names[i]);
  }
  throw Refusal(bad_knobs, std::string(knob) + " debe ser uno de: " + choices);
}

std::string method_text(const Recipe& recipe) {
  return std::string(method_names[static_cast<size_t>(recipe.method)]);
}

void require(bool met, const std::string& message) {
  if (!met) throw Refusal(unmet_knobs, message);
}

void complete_mechanic(Recipe& recipe) {
  const bool side = recipe.size.side_view();
  if (!uses_layers(recipe.method)) {
    require(recipe.mechanic == Mechanic::none,
            method_text(recipe) + " no tiene capas: quita mecanica o usa el metodo mixto");
  } else if (recipe.mechanic == Mechanic::none) {
    recipe.mechanic = side ? Mechanic::gravity : Mechanic::worlds;
  }
  require(side || recipe.mechanic != Mechanic::gravity,
          "en 3D no hay gravedad: usa la mecanica mundos, o un nivel de fondo 1");
}

void complete_period(Recipe& recipe) {
  if (!uses_time(recipe.method)) {
    require(recipe.period <= 1,
            method_text(recipe) + " no tiene tiempo: quita periodo o usa el metodo mixto");
    recipe.period = 1;
    return;
  }
  const bool side = recipe.size.side_view();
  if (recipe.period == 0) recipe.period = side ? 4 * (recipe.profile.reach + 6) : 24;
  const int least = side ? 4 * (recipe.profile.reach + 3) : 12;
  require(recipe.period >= least && recipe.period % 4 == 0,
          "periodo debe ser un multiplo de 4, de " + to_string(least) +
              " o mas, para que una plataforma vaya y vuelva");
}

void check_room(const Recipe& recipe) {
  const auto [width, height, depth] = recipe.size;
  if (recipe.size.side_view()) {
    const int least = recipe.profile.jump + 10;
    require(width >= 24 && height >= least,
            "un nivel 2D con este salto mide al menos 24x" + to_string(least));
    require(recipe.tuning.detour == 0, "desvio solo existe en 3D");
  } else {
    require(std::min({width, height, depth}) >= 10,
            "un nivel 3D mide al menos 10x10x10; uno 2D tiene fondo 1");
    require(recipe.tuning.detour == 0 || !uses_time(recipe.method),
            "desvio solo existe en nnb, np-astar y pf-astar");
  }
}

void complete_section(const Recipe& recipe, Knobs& section) {
  const bool mixed = recipe.method == Method::mixed;
  constexpr int percent = whole / 100;
  const Knobs defaults{.density = (mixed ? 300 : 500) * percent,
                       .spacing = mixed ? 16 : 8,
                       .ride = (mixed ? 25 : 30) * percent,
                       .gap = 6,
                       .hazard = 30 * percent};
  for (const KnobField& field : knob_fields) {
    int& value = section.*field.member;
    if (value < 0) value = recipe.knobs.*field.member;
    if (!applies(field, recipe.method)) {
      require(value < 0, method_text(recipe) + " no usa " + std::string(field.name) +
                             ": quita esa perilla o usa el metodo mixto");
    } else if (value < 0) {
      value = defaults.*field.member;
    }
  }
}

void check_section(const Recipe& recipe, const Knobs& section) {
  if (uses_layers(recipe.method)) {
    require(!recipe.size.side_view() || section.spacing >= 4, "en 2D, separacion es al menos 4");
    require(int64_t{section.density} * section.spacing <= 100 * whole,
            "no caben " + decimal(section.density) + " cambios en 100 celdas con separacion " +
                to_string(section.spacing) + ": baja densidad a " +
                decimal(100 * whole / section.spacing) + " o reduce separacion");
  }
  if (uses_time(recipe.method)) {
    const RideLimits rides(recipe);
    const int ticks = rides.longest * rides.pace;
    const int most = share(ticks, ticks + std::max(section.gap, rides.lead + rides.tail));
    require(section.ride <= most, "con pausa " + to_string(section.gap) + " y periodo " +
                                      to_string(recipe.period) + ", viaje llega como mucho a " +
                                      decimal(most) + ": baja viaje o pausa, o sube periodo");
  }
}

}  // namespace

int Recipe::section_at(int travelled, int length) const {
  const int count = count_of(sections);
  return std::min(count - 1, travelled * count / std::max(length, 1));
}

RideLimits::RideLimits(const Recipe& recipe) {
  const bool side = recipe.size.side_view();
  pace = side ? 2 : 1;
  // In a side view the pit must be too wide for a person's best jump, which beats the profile's.
  shortest = side ? recipe.profile.reach + 1 : 3;
  // A platform rests for two steps at each end.
  longest = (recipe.period / pace / 2) - 2;
  lead = side ? 3 : 1;
  tail = side ? 2 : 1;
}

Method method_named(std::string_view name) {
  return static_cast<Method>(position_of("metodo", name, method_names));
}

Mechanic mechanic_named(std::string_view name) {
  return static_cast<Mechanic>(position_of("mecanica", name, mechanic_names));
}

int whole_knob(std::string_view name, double value, int min, int max) {
  if (value >= min && value <= max && value == static_cast<int>(value)) {
    return static_cast<int>(value);
  }
  throw Refusal(bad_knobs, std::string(name) + " debe ser un entero de " + to_string(min) + " a " +
                               to_string(max));
}

void set_knob(Knobs& knobs, const KnobField& field, double value) {
  if (field.scale == 1) {
    knobs.*field.member = whole_knob(field.name, value, field.min, field.max);
  } else if (value >= field.min && value <= field.max) {
    knobs.*field.member = (static_cast<int>(value * 2 * field.scale) + 1) / 2;
  } else {
    throw Refusal(bad_knobs, std::string(field.name) + " debe ser un numero de " +
                                 to_string(field.min) + " a " + to_string(field.max));
  }
}

Profile make_profile(double speed, double jump, double reach) {
  Profile profile{0, whole_knob("salto", jump, 1, 4), whole_knob("alcance", reach, 3, 6)};
  for (const int frames : {15, 12, 10, 8, 6}) {
    if (speed * frames == 60) profile.tick_frames = frames;
  }
  if (profile.tick_frames == 0) {
    throw Refusal(bad_knobs,
                  "velocidad debe ser 4, 5, 6, 7.5 o 10, para que una celda dure cuadros enteros");
  }
  require(profile.air_frames() >= 24,
          "ese salto dura menos de 0.4 s: sube alcance o baja velocidad");
  require(profile.jump <= profile.reach,
          "un salto mas alto que largo no da tiempo a pisar el borde: sube alcance o baja salto");
  return profile;
}

Size make_size(double width, double height, double depth) {
  if (std::max({width, height, depth}) > max_side || width * height * depth > max_cells) {
    throw Refusal(too_large, "un nivel tiene como mucho " + to_string(max_side) +
                                 " celdas por lado y " + to_string(max_cells) +
                                 " en total (128x128x128)");
  }
  return {whole_knob("ancho", width, 1, max_side), whole_knob("alto", height, 1, max_side),
          whole_knob("fondo", depth, 1, max_side)};
}

void complete(Recipe& recipe) {
  complete_mechanic(recipe);
  complete_period(recipe);
  check_room(recipe);
  require(count_of(recipe.sections) <= max_sections,
          "un nivel tiene como mucho " + to_string(max_sections) + " tramos");
  if (recipe.sections.empty()) recipe.sections.emplace_back();
  bool switches = !uses_layers(recipe.method);
  bool rides = !uses_time(recipe.method);
  for (Knobs& section : recipe.sections) {
    complete_section(recipe, section);
    check_section(recipe, section);
    switches = switches || section.density > 0;
    rides = rides || section.ride > 0;
  }
  require(switches, "con densidad 0 el nivel no necesita su mecanica: subela en algun tramo");
  require(rides, "con viaje 0 el nivel no necesita plataformas: subelo en algun tramo");
}

std::string decimal(int64_t parts) {
  std::string text = to_string(parts / whole) + "." + to_string(whole + (parts % whole)).substr(1);
  while (text.back() == '0') text.pop_back();
  if (text.back() == '.') text.pop_back();
  return text;
}

}  // namespace gg::levels

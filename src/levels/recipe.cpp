#include "levels/recipe.hpp"

#include <algorithm>

#include "base/refusal.hpp"
#include "levels/refusals.hpp"

namespace gg::levels {
namespace {

constexpr int least_width_2d = 24;
constexpr int least_side_3d = 10;
constexpr int least_spacing_2d = 4;
constexpr int least_air_frames = 24;
/// The largest cube, as an example of the limit on cells.
constexpr int cube_edge = 128;
static_assert(cube_edge * cube_edge * cube_edge == limit::level_cells);

size_t position_of(std::string_view knob, std::string_view name,
                   std::span<const std::string_view> names) {
  const auto found = std::ranges::find(names, name);
  if (found != names.end()) return static_cast<size_t>(found - names.begin());
  throw Refusal(bad_knobs, Reason(refusals::unknown_choice,
                                  {{"perilla", knob}, {"opciones", texts_of(names)}}));
}

Reason::Detail method_of(const Recipe& recipe) {
  return {"metodo", method_names[static_cast<size_t>(recipe.method)]};
}

void require(bool met, const Wording& wording, std::initializer_list<Reason::Detail> details = {}) {
  if (!met) throw Refusal(unmet_knobs, Reason(wording, details));
}

void complete_mechanic(Recipe& recipe) {
  const bool side = recipe.size.side_view();
  if (!uses_layers(recipe.method)) {
    require(recipe.mechanic == Mechanic::none, refusals::no_layers, {method_of(recipe)});
  } else if (recipe.mechanic == Mechanic::none) {
    recipe.mechanic = side ? Mechanic::gravity : Mechanic::worlds;
  }
  require(side || recipe.mechanic != Mechanic::gravity, refusals::gravity_in_3d);
}

void complete_period(Recipe& recipe) {
  if (!uses_time(recipe.method)) {
    require(recipe.period <= 1, refusals::no_time, {method_of(recipe)});
    recipe.period = 1;
    return;
  }
  const bool side = recipe.size.side_view();
  if (recipe.period == 0) recipe.period = side ? 4 * (recipe.profile.reach + 6) : 24;
  const int least = side ? 4 * (recipe.profile.reach + 3) : 12;
  require(recipe.period >= least && recipe.period % 4 == 0, refusals::bad_period,
          {{"minimo", least}});
}

void check_room(const Recipe& recipe) {
  const auto [width, height, depth] = recipe.size;
  if (recipe.size.side_view()) {
    const int least = recipe.profile.jump + 10;
    require(width >= least_width_2d && height >= least, refusals::small_2d,
            {{"ancho", least_width_2d}, {"alto", least}});
    require(recipe.tuning.detour == 0, refusals::detour_in_2d);
  } else {
    require(std::min({width, height, depth}) >= least_side_3d, refusals::small_3d,
            {{"lado", least_side_3d}});
    require(recipe.tuning.detour == 0 || !uses_time(recipe.method), refusals::detour_with_time);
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
      require(value < 0, refusals::unused_knob, {method_of(recipe), {"perilla", field.name}});
    } else if (value < 0) {
      value = defaults.*field.member;
    }
  }
}

void check_section(const Recipe& recipe, const Knobs& section) {
  if (uses_layers(recipe.method)) {
    require(!recipe.size.side_view() || section.spacing >= least_spacing_2d,
            refusals::close_switches, {{"minimo", least_spacing_2d}});
    require(int64_t{section.density} * section.spacing <= 100 * whole, refusals::too_dense,
            {{"densidad", decimal(section.density)},
             {"separacion", section.spacing},
             {"maximo", decimal(100 * whole / section.spacing)}});
  }
  if (uses_time(recipe.method)) {
    const RideLimits rides(recipe);
    const int ticks = rides.longest * rides.pace;
    const int most = share(ticks, ticks + std::max(section.gap, rides.lead + rides.tail));
    require(section.ride <= most, refusals::too_much_riding,
            {{"pausa", section.gap}, {"periodo", recipe.period}, {"maximo", decimal(most)}});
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
  throw Refusal(bad_knobs,
                Reason(refusals::not_whole, {{"perilla", name}, {"minimo", min}, {"maximo", max}}));
}

void set_knob(Knobs& knobs, const KnobField& field, double value) {
  if (field.scale == 1) {
    knobs.*field.member = whole_knob(field.name, value, field.min, field.max);
  } else if (value >= field.min && value <= field.max) {
    knobs.*field.member = (static_cast<int>(value * 2 * field.scale) + 1) / 2;
  } else {
    throw Refusal(bad_knobs,
                  Reason(refusals::out_of_range,
                         {{"perilla", field.name}, {"minimo", field.min}, {"maximo", field.max}}));
  }
}

Profile make_profile(double speed, double jump, double reach) {
  Profile profile{0, whole_knob("salto", jump, 1, 4), whole_knob("alcance", reach, 3, 6)};
  for (const int frames : {15, 12, 10, 8, 6}) {
    if (speed * frames == limit::frames_per_second) profile.tick_frames = frames;
  }
  if (profile.tick_frames == 0) throw Refusal(bad_knobs, refusals::uneven_speed);
  require(profile.air_frames() >= least_air_frames, refusals::brief_jump,
          {{"segundos", double{least_air_frames} / limit::frames_per_second}});
  require(profile.jump <= profile.reach, refusals::steep_jump);
  return profile;
}

Size make_size(double width, double height, double depth) {
  if (std::max({width, height, depth}) > limit::level_side ||
      width * height * depth > limit::level_cells) {
    throw Refusal(too_large, Reason(refusals::too_many_cells, {{"lado", limit::level_side},
                                                               {"celdas", limit::level_cells},
                                                               {"cubo", cube_edge}}));
  }
  return {whole_knob("ancho", width, 1, limit::level_side),
          whole_knob("alto", height, 1, limit::level_side),
          whole_knob("fondo", depth, 1, limit::level_side)};
}

void complete(Recipe& recipe) {
  complete_mechanic(recipe);
  complete_period(recipe);
  check_room(recipe);
  require(count_of(recipe.sections) <= limit::level_sections, refusals::too_many_sections,
          {{"maximo", limit::level_sections}});
  if (recipe.sections.empty()) recipe.sections.emplace_back();
  bool switches = !uses_layers(recipe.method);
  bool rides = !uses_time(recipe.method);
  for (Knobs& section : recipe.sections) {
    complete_section(recipe, section);
    check_section(recipe, section);
    switches = switches || section.density > 0;
    rides = rides || section.ride > 0;
  }
  require(switches, refusals::no_switches);
  require(rides, refusals::no_rides);
}

std::string decimal(int64_t parts) {
  std::string text =
      std::to_string(parts / whole) + "." + std::to_string(whole + (parts % whole)).substr(1);
  while (text.back() == '0') text.pop_back();
  if (text.back() == '.') text.pop_back();
  return text;
}

}  // namespace gg::levels

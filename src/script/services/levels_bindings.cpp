#include "base/refusal.hpp"
#include "levels/format/level_text.hpp"
#include "script/calls/options.hpp"
#include "script/services/bindings.hpp"
#include "world/misuse.hpp"

namespace gg {
namespace {

constexpr int usual_height = 18;
constexpr Range seed_range{.min = 0, .max = UINT32_MAX, .whole = true};
/// The generator knows each knob's own range, and says it.
constexpr Range any_knob = range::coordinate;

class RoomMeter final : public levels::Meter {
 public:
  explicit RoomMeter(const Room& room) : room_(&room) {}

  void charge(Operations work) override { room_->budget.charge(work); }

 private:
  const Room* room_;
};

levels::Knobs take_knobs(Options& options) {
  levels::Knobs knobs;
  for (const levels::KnobField& field : levels::knob_fields) {
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the names are whole literals
    const Argument value = options.take(field.name.data());
    if (value.given()) levels::set_knob(knobs, field, value.number(any_knob));
  }
  return knobs;
}

levels::Profile read_profile(const Argument& argument) {
  const levels::Profile usual;
  Options options(argument);
  const double speed = options.take("velocidad").number_or(usual.speed(), any_knob);
  const double jump = options.take("salto").number_or(usual.jump, any_knob);
  const double reach = options.take("alcance").number_or(usual.reach, any_knob);
  options.finish();
  return levels::make_profile(speed, jump, reach);
}

Vector<levels::Knobs> read_sections(const Argument& list) {
  Vector<levels::Knobs> sections(list.given() ? list.size(0, limit::level_sections) : 0);
  for (size_t i = 0; i < sections.size(); ++i) {
    Options options(list.at(i));
    sections[i] = take_knobs(options);
    options.finish();
  }
  return sections;
}

levels::Recipe read_recipe(Call& call) {
  Options options(call.argument(0, "opciones"));
  const auto integer_or = [&](const char* key, int fallback, int min, int max) {
    const Argument value = options.take(key);
    return value.given() ? value.integer(min, max) : fallback;
  };
  levels::Recipe recipe;
  integer_or("version", 1, 1, levels::generator_version);
  recipe.method = levels::method_named(options.take("metodo").text());
  recipe.size.width = options.take("ancho").integer(1, limit::script_level_width);
  recipe.size.height = integer_or("alto", usual_height, 1, limit::script_level_height);
  recipe.period = integer_or("periodo", 0, 1, limit::level_period);
  if (const Argument mechanic = options.take("mecanica"); mechanic.given()) {
    recipe.mechanic = levels::mechanic_named(mechanic.text());
  }
  recipe.profile = read_profile(options.take("perfil"));
  recipe.knobs = take_knobs(options);
  recipe.sections = read_sections(options.take("tramos"));
  const Argument seed = options.take("semilla");
  options.finish();
  levels::complete(recipe);
  recipe.seed = seed.given() ? static_cast<uint32_t>(seed.number(seed_range))
                             : static_cast<uint32_t>(call.room.random().next() >> 32U);
  return recipe;
}

Value generate(Call& call) {
  try {
    const levels::Recipe recipe = read_recipe(call);
    RoomMeter meter(call.room);
    const levels::Generated generated = levels::generate(recipe, levels::side_geometry, meter);
    return call.room.make.parse(levels::level_text(recipe, generated));
  } catch (const Refusal& refusal) {
    throw Misuse(refusal.reason);
  }
}

constexpr std::array levels_members{query("generar", generate)};

}  // namespace

void install_levels(Room& room) {
  room.api.set_global("niveles", room.api.service("niveles", levels_members));
}

}  // namespace gg

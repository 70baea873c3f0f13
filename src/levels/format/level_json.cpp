#include "levels/format/level_json.hpp"

#include <algorithm>
#include <utility>

#include "levels/format/level_text.hpp"
#include "levels/refusals.hpp"

namespace gg::levels {
namespace {

int whole_number(const JsonReader& value, int min, int max) {
  return static_cast<int>(value.integer(min, max));
}

double number_or(const JsonReader& object, std::string_view key, double fallback) {
  const std::optional<JsonReader> value = object.find(key);
  return value ? value->number() : fallback;
}

/// A misspelt key would otherwise drop part of a level without a word.
void allow_keys(const JsonReader& object, std::initializer_list<std::string_view> keys,
                bool and_knobs = false) {
  for (const std::string& key : object.keys()) {
    const bool knob = std::any_of(std::begin(knob_fields), std::end(knob_fields),
                                  [&](const KnobField& field) { return field.name == key; });
    if ((and_knobs && knob) || std::find(keys.begin(), keys.end(), key) != keys.end()) continue;
    object[key].refuse(refusals::unknown_key);
  }
}

Size read_size(const JsonReader& object) {
  return make_size(object["ancho"].number(), object["alto"].number(),
                   number_or(object, "fondo", 1));
}

Profile read_profile(const JsonReader& object) {
  const std::optional<JsonReader> profile = object.find("perfil");
  const Profile usual;
  if (!profile) return usual;
  allow_keys(*profile, {"velocidad", "salto", "alcance"});
  return make_profile(number_or(*profile, "velocidad", usual.speed()),
                      number_or(*profile, "salto", usual.jump),
                      number_or(*profile, "alcance", usual.reach));
}

Cell read_cell(const JsonReader& cell, const Size& size) {
  allow_keys(cell, {"x", "y", "z"});
  const bool has_z = !size.side_view() || cell.find("z");
  return {whole_number(cell["x"], 0, size.width - 1), whole_number(cell["y"], 0, size.height - 1),
          has_z ? whole_number(cell["z"], 0, size.depth - 1) : 0};
}

void read_terrain(const JsonReader& rows, int layer, Level& level) {
  const auto [width, height, depth] = level.size;
  if (std::cmp_not_equal(rows.size(), height * depth)) {
    rows.refuse(
        Reason(refusals::wrong_rows, {{"filas", rows.size()}, {"esperadas", height * depth}}));
  }
  for (int r = 0; r < height * depth; ++r) {
    const JsonReader row = rows.at(static_cast<size_t>(r));
    const std::string text = row.text();
    const size_t stranger = text.find_first_not_of(".#o^");
    if (stranger != std::string::npos) {
      row.refuse(Reason(refusals::unknown_tile, {{"x", stranger}}));
    }
    if (std::cmp_not_equal(text.size(), width)) {
      row.refuse(Reason(refusals::wrong_cells, {{"celdas", text.size()}, {"esperadas", width}}));
    }
    for (int x = 0; x < width; ++x) {
      level.set({x, height - 1 - (r % height), r / height}, layer,
                static_cast<Tile>(text[static_cast<size_t>(x)]));
    }
  }
}

Mover read_mover(const JsonReader& source, const Level& level, int widest) {
  allow_keys(source, {"capa", "ancho", "paso", "ruta"});
  Mover mover;
  const bool side = level.size.side_view();
  if (const auto layer = source.find("capa"))
    mover.layer = whole_number(*layer, 0, level.layers() - 1);
  if (const auto width = source.find("ancho"))
    mover.width = whole_number(*width, 1, side ? widest : 1);
  if (const auto pace = source.find("paso"))
    mover.pace = whole_number(*pace, 1, side ? limit::level_period : 1);
  const JsonReader track = source["ruta"];
  const size_t cycle = track.size() * static_cast<size_t>(mover.pace);
  if (cycle == 0 || static_cast<size_t>(level.period) % cycle != 0) {
    track.refuse(Reason(refusals::uneven_track, {{"tics", cycle}, {"periodo", level.period}}));
  }
  for (size_t i = 0; i < track.size(); ++i) {
    mover.track.push_back(read_cell(track.at(i), level.size));
    if (mover.track.back().x + mover.width > level.size.width)
      track.at(i).refuse(refusals::track_outside);
  }
  for (size_t i = 0; i < track.size(); ++i) {
    if (manhattan(mover.track[i], mover.track[(i + 1) % track.size()]) > 1) {
      track.at(i).refuse(refusals::track_jumps);
    }
  }
  return mover;
}

Vector<Mover> read_movers(const std::optional<JsonReader>& list, const Level& level, int widest) {
  Vector<Mover> movers;
  if (!list) return movers;
  int ticks = 0;
  for (size_t i = 0; i < list->size(); ++i) {
    movers.push_back(read_mover(list->at(i), level, widest));
    ticks += movers.back().width * level.period;
    if (movers.size() > limit::level_movers || ticks > limit::level_mover_ticks) {
      list->refuse(Reason(refusals::too_many_movers,
                          {{"piezas", limit::level_movers}, {"tics", limit::level_mover_ticks}}));
    }
  }
  return movers;
}

Knobs read_knobs(const JsonReader& object) {
  Knobs knobs;
  for (const KnobField& field : knob_fields) {
    if (const auto value = object.find(field.name)) set_knob(knobs, field, value->number());
  }
  return knobs;
}

/// What a recipe and a level's `generador` have in common.
Recipe read_method_and_knobs(const JsonReader& object) {
  Recipe recipe;
  recipe.method = method_named(object["metodo"].text());
  recipe.seed = static_cast<uint32_t>(object["semilla"].integer(0, UINT32_MAX));
  recipe.knobs = read_knobs(object);
  const std::optional<JsonReader> sections = object.find("tramos");
  for (size_t i = 0; sections && i < sections->size() && i <= limit::level_sections; ++i) {
    allow_keys(sections->at(i), {}, true);
    recipe.sections.push_back(read_knobs(sections->at(i)));
  }
  return recipe;
}

}  // namespace

Level read_level(const JsonReader& document) {
  const JsonReader root = document.as_document("el nivel", bad_level);
  const int64_t format = root["formato"].integer(1, INT32_MAX);
  if (format > level_format) {
    throw Refusal(newer_level,
                  Reason(refusals::newer_format, {{"formato", format}, {"maximo", level_format}}));
  }
  allow_keys(
      root, {"formato", "ancho", "alto", "fondo", "mecanica", "periodo", "perfil", "inicio", "meta",
             "generador", "metricas", "capas", "plataformas", "obstaculos", "testigo"});
  Level level;
  level.size = read_size(root);
  if (const auto mechanic = root.find("mecanica"))
    level.mechanic = mechanic_named(mechanic->text());
  if (level.mechanic == Mechanic::gravity && !level.size.side_view()) {
    root["mecanica"].refuse(refusals::gravity_level_in_3d);
  }
  if (const auto period = root.find("periodo"))
    level.period = whole_number(*period, 1, limit::level_period);
  level.profile = read_profile(root);
  level.start = read_cell(root["inicio"], level.size);
  level.goal = read_cell(root["meta"], level.size);
  if (level.start == level.goal) root["meta"].refuse(refusals::goal_at_start);

  const JsonReader terrains = root["capas"];
  if (std::cmp_not_equal(terrains.size(), level.terrains())) {
    terrains.refuse(refusals::wrong_terrains);
  }
  level.fill(Tile::solid);
  for (int layer = 0; layer < level.terrains(); ++layer) {
    read_terrain(terrains.at(static_cast<size_t>(layer)), layer, level);
  }
  level.platforms = read_movers(root.find("plataformas"), level, limit::level_platform_width);
  level.obstacles = read_movers(root.find("obstaculos"), level, 1);
  return level;
}

std::optional<Recipe> read_origin(const JsonReader& document, const Level& level) {
  const std::optional<JsonReader> origin =
      document.as_document("el nivel", bad_level).find("generador");
  if (!origin) return std::nullopt;
  Recipe recipe = read_method_and_knobs(*origin);
  recipe.size = level.size;
  recipe.mechanic = level.mechanic;
  recipe.period = level.period;
  recipe.profile = level.profile;
  try {
    complete(recipe);
  } catch (const Refusal&) {
    // It has been edited into something that its method does not make. It is still a level.
    return std::nullopt;
  }
  return recipe;
}

Recipe read_recipe(const JsonReader& options) {
  const JsonReader root = options.as_document("la receta", bad_knobs);
  allow_keys(root,
             {"metodo", "semilla", "ancho", "alto", "fondo", "mecanica", "periodo", "perfil",
              "tramos", "desvio"},
             true);
  Recipe recipe = read_method_and_knobs(root);
  recipe.size = read_size(root);
  recipe.profile = read_profile(root);
  if (root.find("perfil") && !recipe.size.side_view()) {
    throw Refusal(unmet_knobs, refusals::profile_in_3d);
  }
  if (const auto mechanic = root.find("mecanica"))
    recipe.mechanic = mechanic_named(mechanic->text());
  if (const auto period = root.find("periodo")) {
    recipe.period = whole_knob("periodo", period->number(), 1, limit::level_period);
  }
  const double detour = number_or(root, "desvio", 0);
  if (detour < 0 || detour > 1) {
    throw Refusal(bad_knobs, Reason(refusals::out_of_range,
                                    {{"perilla", "desvio"}, {"minimo", 0}, {"maximo", 1}}));
  }
  recipe.tuning.detour = (static_cast<int>(detour * 200) + 1) / 2;
  complete(recipe);
  return recipe;
}

}  // namespace gg::levels

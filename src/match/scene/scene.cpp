#include "match/scene/scene.hpp"

#include "base/hash.hpp"
#include "match/requests/report.hpp"
#include "world/text/phrase.hpp"
#include "world/text/text_size.hpp"

namespace gg {
namespace {

Json to_json(double value) { return json_number(value); }
Json to_json(bool value) { return value; }
Json to_json(const String& value) { return std::string(value); }
Json to_json(uint32_t value) { return value; }

template <class T>
Json to_json(const Vector<T>& values) {
  Json list = Json::array();
  for (const T& value : values) list.push_back(to_json(value));
  return list;
}

Json usual_json(const Field<Traits>& field) {
  if (field.format == Format::seats) return Json::array();
  if (std::holds_alternative<double Traits::*>(field.member)) return to_json(field.usual.number);
  if (std::holds_alternative<bool Traits::*>(field.member)) return field.usual.flag;
  if (std::holds_alternative<String Traits::*>(field.member)) return field.usual.text;
  return Json::array();
}

void add_unusual(Json& json, const Field<Traits>& field, const auto& value) {
  using Value = std::decay_t<decltype(value)>;
  if (field.usual.is(value)) return;
  if constexpr (std::is_same_v<Value, String>) {
    if (field.format == Format::phrase && phrase::translated(value)) {
      json[field.name] = phrase::first(value);
      json["traducciones"] = phrase_json(value);
      return;
    }
  } else if constexpr (std::is_same_v<Value, double>) {
    if (field.format == Format::seats) {
      json[field.name] = seats_json(static_cast<uint32_t>(value));
      return;
    }
  }
  json[field.name] = to_json(value);
}

/// Nothing for a text that is one run in every language.
void add_lines(Json& json, const Piece& piece, const Rules& rules) {
  Json by_language;
  bool breaks = false;
  phrase::each(piece.traits().text, [&](std::string_view language, std::string_view words) {
    const std::vector<Runs> lines = lines_to_draw(piece, words, rules);
    breaks = breaks || lines.size() > 1 || lines[0].size() > 1;
    Json& list = by_language[std::string(language)];
    for (const Runs& runs : lines) {
      Json& line = list.emplace_back(Json::array());
      for (const std::string_view run : runs) line.push_back(std::string(run));
    }
  });
  if (breaks) json["renglones"] = std::move(by_language);
}

void add_fields(Json& json, const Effect& effect, const Edition& edition) {
  for (const Field<Effect>& field : effect_fields(effect.kind)) {
    if (!edition.includes(field.since)) continue;
    json[field.name] = field.with_member([&](auto member) { return to_json(effect.*member); });
  }
}

Json music_json(const Screen& screen) {
  if (screen.music.file.empty()) return nullptr;
  Json json;
  json["archivo"] = to_json(screen.music.file);
  json["volumen"] = screen.music.volume;
  return json;
}

/// Those of the common camera, and then of each seat's.
std::array<std::array<double, 4>, 1 + max_players> camera_limits(const Screen& screen) {
  std::array<std::array<double, 4>, 1 + max_players> limits{};
  for (size_t seat = 0; seat < limits.size(); ++seat) {
    const Camera& camera = seat == 0 ? screen.camera : screen.camera_of(seat - 1);
    limits[seat] = {camera.left, camera.right, camera.bottom, camera.top};
  }
  return limits;
}

Json moves_json(const Turn& turn) {
  Json moves = Json::array();
  for (const Turn::Action& action : turn.actions) {
    Json& entry = moves.emplace_back();
    entry["accion"] = published_json(action.json);
    entry["etiqueta"] = to_json(action.label);
  }
  return moves;
}

}  // namespace

Json usual_look_json(uint8_t groups) {
  Json json;
  for (const char* key : {"espacio", "forma", "cuerpo"}) json[key] = "";
  for (const Field<Traits>& field : trait_fields()) {
    if ((field.group & groups) != 0) json[field.name] = usual_json(field);
  }
  return json;
}

Json look_json(const Piece& piece, const Rules& rules) {
  const Traits& traits = piece.traits();
  const uint8_t groups = piece.groups();
  Json json;
  json["espacio"] = name_of(space_names, piece.space);
  json["forma"] = name_of(shape_names, piece.shape);
  json["cuerpo"] = name_of(body_names, piece.body_kind());
  for (const Field<Traits>& field : trait_fields()) {
    if ((field.group & groups) == 0 || field.lively) continue;
    field.with_member([&](auto member) { add_unusual(json, field, traits.*member); });
  }
  if ((groups & group::letters) != 0) add_lines(json, piece, rules);
  if (piece.shape != Shape::grid) return json;
  json["solidas"] = to_json(traits.solids);
  json["plataformas"] = to_json(traits.platforms);
  for (const TileShape& shape : traits.tile_shapes) {
    Json& corners = json["formas"][std::to_string(shape.value)].emplace_back();
    for (const Point& corner : shape.corners) {
      corners.push_back(corner.x);
      corners.push_back(-corner.y);
    }
  }
  return json;
}

Json effect_json(const Effect& effect, const Edition& edition) {
  Json json;
  json["tipo"] = name_of(effect_names, effect.kind);
  if (effect.kind == EffectKind::particles) json["espacio"] = name_of(space_names, effect.space);
  if (effect.seat != 0) json["jugador"] = effect.seat;
  add_fields(json, effect, edition);
  return json;
}

Json effects_json(const State& state) {
  Json effects = Json::array();
  for (const Effect& effect : state.screen.effects) {
    effects.push_back(effect_json(effect, state.rules->edition));
  }
  return effects;
}

Json surroundings_json(const State& state) {
  const Screen& screen = state.screen;
  Json json;
  json["fondo"] = to_json(screen.background);
  json["ambiente"] = to_json(screen.ambient);
  json["musica"] = music_json(screen);
  json["fundido"] = screen.music_fade;
  json["bucles"] = Json::array();
  for (const Loop& loop : screen.loops) {
    Json& entry = json["bucles"].emplace_back();
    entry["id"] = loop.id;
    if (loop.sound.seat != 0) entry["jugador"] = loop.sound.seat;
    add_fields(entry, loop.sound, state.rules->edition);
  }
  json["cameraLimits"] = camera_limits(screen);
  json["jointColors"] = Json::array();
  for (const Joint* joint : state.world.joints()) {
    json["jointColors"].push_back(to_json(joint->spec.color));
  }
  if (state.turn.declared) json["jugadas"] = moves_json(state.turn);
  return json;
}

uint64_t surroundings_digest(const State& state) {
  const Screen& screen = state.screen;
  Hasher hasher;
  const auto add_sound = [&](const Effect& sound) {
    hasher.add(sound.file);
    for (const double value : {sound.volume, sound.pitch, sound.pan}) hasher.add(value);
  };
  hasher.add(screen.background);
  hasher.add(screen.ambient);
  add_sound(screen.music);
  hasher.add(screen.music_fade);
  hasher.add(static_cast<uint32_t>(screen.loops.size()));
  for (const Loop& loop : screen.loops) {
    hasher.add(loop.id);
    add_sound(loop.sound);
  }
  hasher.add(static_cast<uint32_t>(state.world.joints().size()));
  for (const Joint* joint : state.world.joints()) hasher.add(joint->spec.color);
  for (const auto& sides : camera_limits(screen)) {
    for (const double side : sides) hasher.add(side);
  }
  hasher.add(state.turn.declared);
  for (const Turn::Action& action : state.turn.actions) {
    hasher.add(action.json);
    hasher.add(action.label);
  }
  return hasher.finish();
}

}  // namespace gg

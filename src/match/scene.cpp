#include "match/scene.hpp"

#include "match/fingerprint.hpp"
#include "match/report.hpp"
#include "world/phrase.hpp"

namespace gg {
namespace {

Json to_json(double value) { return json_number(value); }
Json to_json(bool value) { return value; }
Json to_json(const String& value) { return std::string(value); }
Json to_json(Point value) { return Json::array({value.x, value.y}); }
Json to_json(uint32_t value) { return value; }

template <class T>
Json to_json(const Vector<T>& values) {
  Json list = Json::array();
  for (const T& value : values) list.push_back(to_json(value));
  return list;
}

template <class Owner>
void add_fields(Json& json, const Owner& owner, Fields<Owner> fields,
                uint8_t groups = group::common) {
  for (const Field<Owner>& field : fields) {
    if ((field.group & groups) == 0) continue;
    if (field.format == Format::phrase) {
      json[field.name] = std::string(phrase::first(owner.*std::get<2>(field.member)));
    } else if (field.format == Format::seats) {
      json[field.name] = seats_json(static_cast<uint32_t>(owner.*std::get<0>(field.member)));
    } else {
      json[field.name] =
          std::visit([&](auto member) { return to_json(owner.*member); }, field.member);
    }
  }
}

Json joint_json(const Joint& joint) {
  Json json;
  json["id"] = joint.id;
  const auto [a, b] = joint.ends();
  json["a"] = to_json(a);
  json["b"] = to_json(b);
  json["color"] = to_json(joint.spec.color);
  json["grosor"] = joint.spec.thickness;
  return json;
}

}  // namespace

Json effect_json(const Effect& effect) {
  Json json;
  json["tipo"] = name_of(effect_names, effect.kind);
  if (effect.kind == EffectKind::particles) json["espacio"] = name_of(space_names, effect.space);
  add_fields(json, effect, effect_fields(effect.kind));
  return json;
}

void write_poses(const State& state, std::vector<double>& poses) {
  poses.clear();
  for (const Piece* piece : state.world.pieces()) {
    const uint64_t digest = (traits_digest(*piece, state.rules->edition) >> 12) +
                            static_cast<uint64_t>(piece->body_kind());
    const Pose pose = piece->pose();
    poses.insert(poses.end(),
                 {static_cast<double>(piece->id), pose.at.x, pose.at.y, pose.angle,
                  piece->cut_frame == state.frame ? 1.0 : 0.0, static_cast<double>(digest)});
  }
}

std::string look_text(const Piece& piece) {
  const Traits& traits = piece.traits();
  Json json;
  json["espacio"] = name_of(space_names, piece.space);
  json["forma"] = name_of(shape_names, piece.shape);
  json["cuerpo"] = name_of(body_names, piece.body_kind());
  add_fields(json, traits, trait_fields(), piece.groups());
  for (const Point& point : traits.points) {
    json["puntos"].push_back(point.x);
    json["puntos"].push_back(point.y);
  }
  if (piece.shape == Shape::grid) {
    json["solidas"] = to_json(traits.solids);
    json["plataformas"] = to_json(traits.platforms);
  }
  std::string text = json_text(json);
  if (piece.shape != Shape::grid) return text;
  // Not in the tree, whose destructor takes memory in proportion and so cannot unwind without it.
  text.back() = ',';
  text += "\"celdas\":[";
  for (const uint32_t cell : traits.cells) text.append(std::to_string(cell)).append(",");
  text.back() = ']';
  return text + "}";
}

Json scene_json(const State& state) {
  const Screen& screen = state.screen;
  Json json;
  json["cuadro"] = state.frame;
  json["puntaje"] = state.score;
  json["fondo"] = to_json(screen.background);
  json["camara"]["x"] = screen.camera.x;
  json["camara"]["y"] = screen.camera.y;
  json["camara"]["zoom"] = screen.camera.zoom;
  json["camara"]["corte"] = screen.camera.cut_frame == state.frame;
  json["uniones"] = Json::array();
  for (const Joint* joint : state.world.joints()) json["uniones"].push_back(joint_json(*joint));
  json["efectos"] = Json::array();
  for (const Effect& effect : screen.effects) json["efectos"].push_back(effect_json(effect));
  json["musica"] = nullptr;
  if (!screen.music.file.empty()) {
    json["musica"]["archivo"] = to_json(screen.music.file);
    json["musica"]["volumen"] = screen.music.volume;
  }
  if (!state.turn.declared) return json;
  Json& actions = json["jugadas"] = Json::array();
  for (const Turn::Action& action : state.turn.actions) {
    Json& entry = actions.emplace_back();
    entry["accion"] = published_json(action.json);
    entry["etiqueta"] = to_json(action.label);
  }
  return json;
}

}  // namespace gg

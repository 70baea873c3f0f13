#include "script/console/members.hpp"

#include "script/calls/call.hpp"

namespace gg {
namespace {

/// Those that say which it is and where. They are listed here, and not asked of the object, so that
/// a new member of the API changes the cost of no match.
Strings member_names(const Room& room, JSValueConst object) {
  if (const Piece* piece = room.state->world.pieces().find(id_behind(object, Handle::piece))) {
    Strings names{"id", "nombre", "etiquetas", "forma", "texto",
                  "x",  "y",      "ancho",     "alto",  "angulo"};
    if (piece->body != nullptr) names.insert(names.end(), {"cuerpo", "vx", "vy"});
    return names;
  }
  if (JS_PeekKind(object) == JS_KIND_HANDLE) return {"id", "existe"};
  return {"x", "y", "ancho", "alto", "zoom", "angulo", "mantenido"};
}

bool says_nothing(JSValueConst value) {
  if (JS_IsString(value) != 0) return JS_PeekLength(value) == 0;
  if (JS_IsObject(value) == 0) return JS_IsUndefined(value) != 0;
  return JS_PeekKind(value) == JS_KIND_ARRAY && JS_PeekItems(value) == 0;
}

}  // namespace

Vector<std::pair<String, Value>> members_shown(const Room& room, const Value& object) {
  Vector<std::pair<String, Value>> members;
  for (const String& name : member_names(room, object.get())) {
    members.emplace_back(name, object[name.c_str()]);
  }
  // Its getter would give an empty object to a piece that has none.
  members.emplace_back("datos",
                       Value::copy(room.context, JS_PeekOwn(object.get(), room.kept.data)));
  std::erase_if(members, [](const auto& member) { return says_nothing(member.second.get()); });
  return members;
}

}  // namespace gg

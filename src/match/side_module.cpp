#include "match/side_module.hpp"

#include "script/calls/call.hpp"

namespace gg {

SideModule::SideModule(const char* culprit, const char* file, const std::string& code,
                       const std::function<Room*(Log&)>& make_room)
    : culprit_(culprit) {
  furnish(arena_, [&] { room_ = make_room(log_); });
  run([&](Room& room) {
    room.program.load(code, file);
    room.program.start();
  });
}

Strings keys_of(Room& room, const Value& object, const char* name) {
  const Value keys = room.make.wrap(JS_GetGlobalObject(room.context))["Object"]["keys"];
  return Argument(room, room.call(keys, {object.get()}), name).texts();
}

}  // namespace gg

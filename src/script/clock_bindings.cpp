#include <algorithm>

#include "script/bindings.hpp"
#include "script/listeners.hpp"

namespace gg {
namespace {

Frame frames_argument(const Call& call) {
  return frames_for(call.argument(0, "segundos").number(range::seconds));
}

template <bool repeats>
Value schedule(Call& call) {
  const Frame frames = frames_argument(call);
  return cancellable(call.room,
                     start_timer(call.room, frames, repeats, call.argument(1, "fn").function()));
}

Value wait(Call& call) {
  const Frame frames = frames_argument(call);
  Value resolve;
  Value promise = call.room.promise(resolve);
  start_timer(call.room, frames, false, std::move(resolve));
  return promise;
}

/// As on the web, the delay is coerced, and one that is not positive means as soon as possible.
template <bool repeats>
Value set_timer(Call& call) {
  Value function = call.argument(0, "fn").function();
  double ms = 0;
  checked(JS_ToFloat64(call.room.context, &ms, call.argument(1, "ms").value().get()));
  Vector<Value> arguments;
  for (size_t i = 2; i < call.count(); ++i) arguments.push_back(call.argument(i, "valor").value());
  const Frame frames = frames_for(ms > 0 ? std::min(ms / 1000, range::seconds.max) : 0);
  return call.room.number(
      start_timer(call.room, frames, repeats, std::move(function), std::move(arguments)));
}

Value clear_timer(Call& call) {
  Id id = 0;
  checked(JS_ToUint32(call.room.context, &id, call.argument(0, "id").value().get()));
  if (call.room.clock().pending(id)) forget(call.room, id);
  return {};
}

constexpr std::array clock_members{
    property("ahora",
             [](Call& call) {
               return call.room.number(static_cast<double>(call.state.frame) / frames_per_second);
             }),
    property("cuadro", [](Call& call) { return call.room.number(call.state.frame); }),
    query("despues", schedule<false>),
    query("cada", schedule<true>),
    query("esperar", wait),
};

constexpr std::array globals{
    query("setTimeout", set_timer<false>),
    query("setInterval", set_timer<true>),
    query("clearTimeout", clear_timer),
    query("clearInterval", clear_timer),
};

}  // namespace

void install_clock(Room& room) {
  room.set_global("reloj", room.service("reloj", clock_members));
  room.define(room.wrap(JS_GetGlobalObject(room.context)), "", globals);
}

}  // namespace gg

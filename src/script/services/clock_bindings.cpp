#include <algorithm>

#include "script/listeners.hpp"
#include "script/services/bindings.hpp"

namespace gg {
namespace {

// `Call::data` is the `Space` by whose time a clock goes.

template <bool repeats>
Id start_on_clock(const Call& call, double seconds, Value function) {
  return start_timer(
      call.room, seconds, repeats,
      {.function = std::move(function), .in_world = static_cast<Space>(call.data) == Space::world});
}

double frames_so_far(const Call& call) {
  return call.state.world.time_in(static_cast<Space>(call.data));
}

template <bool repeats>
Value schedule(Call& call) {
  const double seconds = call.argument(0, "segundos").number(range::seconds);
  return cancellable(call.room,
                     start_on_clock<repeats>(call, seconds, call.argument(1, "fn").function()));
}

Value wait(Call& call) {
  const double seconds = call.argument(0, "segundos").number(range::seconds);
  Value resolve;
  Value promise = call.room.make.promise(resolve);
  start_on_clock<false>(call, seconds, std::move(resolve));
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
  const double seconds = ms > 0 ? std::min(ms / 1000, range::seconds.max) : 0;
  return call.room.make.number(
      start_timer(call.room, seconds, repeats,
                  {.function = std::move(function), .arguments = std::move(arguments)}));
}

Value clear_timer(Call& call) {
  Id id = 0;
  checked(JS_ToUint32(call.room.context, &id, call.argument(0, "id").value().get()));
  if (call.room.clock().pending(id)) forget(call.room, id);
  return {};
}

constexpr std::array clock_members{
    property(
        "ahora",
        [](Call& call) { return call.room.make.number(frames_so_far(call) / frames_per_second); }),
    property("cuadro", [](Call& call) { return call.room.make.number(frames_so_far(call)); }),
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

Value world_clock(Call& call) {
  Value& clock = call.room.kept.world_clock;
  if (clock.undefined()) {
    clock = call.room.api.service("reloj", clock_members, static_cast<int>(Space::world));
  }
  return clock;
}

void install_clock(Room& room) {
  room.api.set_global("reloj",
                      room.api.service("reloj", clock_members, static_cast<int>(Space::screen)));
  room.api.define(room.make.wrap(JS_GetGlobalObject(room.context)), "", globals);
}

}  // namespace gg

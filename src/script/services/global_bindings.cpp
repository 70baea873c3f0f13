#include "script/calls/call.hpp"
#include "script/services/bindings.hpp"

namespace gg {
namespace {

Value elapsed_ms(Call& call) {
  const State& state = call.state;
  if (call.room.role == Role::game && state.rules->wall_clock) {
    return call.room.make.number(call.room.now_ms() - static_cast<double>(state.first_wall_ms));
  }
  return call.room.make.number(state.frame * 1000.0 / frames_per_second);
}

Value queue_microtask(Call& call) {
  const Value function = call.argument(0, "fn").function();
  JSValueConst job = function.get();
  checked(JS_EnqueueJob(
      call.room.context,
      [](JSContext* context, int /*count*/, JSValueConst* arguments) {
        return JS_Call(context, arguments[0], JS_UNDEFINED, 0, nullptr);
      },
      1, &job));
  return {};
}

}  // namespace

void install_globals(Room& room) {
  static constexpr std::array performance{query("now", elapsed_ms)};
  room.api.set_global("performance", room.api.service("performance", performance));
  room.api.define(room.make.wrap(JS_GetGlobalObject(room.context)), "",
                  query("queueMicrotask", queue_microtask), 0);
}

}  // namespace gg

#include "script/room/room.hpp"

#include "base/text.hpp"
#include "script/room/engine.hpp"
#include "script/room/errors.hpp"

namespace gg {
namespace {

/// 2000-01-01T00:00:00Z, where `Date` starts unless the game asks for the wall clock.
constexpr double epoch_ms = 946'684'800'000;
constexpr size_t max_report_bytes = 2'000;

/// Some packages seed themselves from the clock, so it starts in the twenty years after that.
double first_ms(const State& state) {
  if (!state.rules->edition.seeded_date) return epoch_ms;
  constexpr uint64_t date_stream = 2;
  constexpr uint64_t span_ms = uint64_t{20} * 365 * 86'400'000;
  return epoch_ms + static_cast<double>(Random(state.seed, date_stream).below(span_ms));
}

}  // namespace

Room::Room(Role room_role, State& match, Log& room_log)
    : role(room_role),
      state(&match),
      log(&room_log),
      runtime(make_runtime()),
      context(make_context(runtime, edition())),
      budget(context, edition()),
      make(context, budget),
      api(*this),
      program(*this) {
  JS_SetContextOpaque(context, this);
  JS_SetBudgetHandler(runtime, out_of_operations, this);
  JS_SetClosedObserver(runtime, note_unknown_property);
  JS_SetHostClock(runtime, [](void* room) { return static_cast<Room*>(room)->now_ms(); }, this);
  JS_SetHostRandom(runtime, [](void* room) { return static_cast<Room*>(room)->chance(); }, this);
}

void Room::out_of_operations(JSContext* context, void* room) {
  Room& self = *static_cast<Room*>(room);
  self.budget.allow(limit::frame_operations);
  if (!self.fault) self.fault.stack = self.make.wrap(JS_NewErrorWithStack(context))["stack"].text();
  Arena::leave(Fatal::operations);
}

void Room::guard(void (*work)(void*), void* closure) {
  if (fault) return;
  const Misuse* misuse = nullptr;
  try {
    work(closure);
    return;
  } catch (const ScriptThrew&) {  // NOLINT(bugprone-empty-catch): handled outside the block
  } catch (Misuse& error) {
    misuse = set_aside(std::move(error));
  }
  if (misuse != nullptr) {
    fail(FaultCode::exception, explain(misuse->reason));
  } else {
    fail_with(FaultCode::exception, make.wrap(JS_GetException(context)));
  }
}

void Room::fail(FaultCode code, const Explanation& explanation) {
  if (fault) return;
  fault.message = clip(explanation.words, max_report_bytes);
  fault.reason = explanation.reason;
  fault.code = code;
  fault.frame = state->frame;
}

void Room::fail_with(FaultCode code, const Value& thrown) {
  if (fault.stack.empty()) fault.stack = stack_of(context, JS_GetThrowSite(context, thrown.get()));
  Explanation explanation = explain(faults::unprintable);
  try {
    explanation = explain(*this, thrown);
    if (JS_IsError(context, thrown.get()) != 0) {
      const Value stack = thrown["stack"];
      if (!stack.undefined()) fault.stack = clip(stack.text(), max_report_bytes);
    }
  } catch (const ScriptThrew&) {  // NOLINT(bugprone-empty-catch): the first exception is the fault
  }
  fail(code, explanation);
}

Value Room::call(const Value& function, std::initializer_list<JSValueConst> arguments,
                 JSValueConst self) const {
  // NOLINTNEXTLINE(*-const-cast): JS_Call copies the arguments before anything writes to them
  auto* list = const_cast<JSValueConst*>(arguments.begin());
  return make.wrap(
      JS_Call(context, function.get(), self, static_cast<int>(arguments.size()), list));
}

double Room::chance() {
  looked_outside = true;
  return random().unit();
}

double Room::now_ms() {
  looked_outside = true;
  if (role != Role::game || !state->rules->wall_clock) {
    return first_ms(*state) + (state->frame * 1000.0 / frames_per_second);
  }
  state->read_wall_clock = true;
  return static_cast<double>(state->input.wall_ms);
}

}  // namespace gg

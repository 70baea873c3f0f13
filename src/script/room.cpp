#include "script/room.hpp"

#include <algorithm>

#include "base/flatten.hpp"
#include "base/text.hpp"
#include "script/calls/call.hpp"
#include "script/engine.hpp"
#include "script/errors.hpp"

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
    : role(room_role), state(&match), log(&room_log), runtime_(make_runtime()) {
  JS_SetBudgetHandler(runtime_, out_of_operations, this);
  JS_SetClosedObserver(runtime_, note_unknown_property);
  JS_SetHostPromiseRejectionTracker(runtime_, track_rejection, this);
  JS_SetHostClock(runtime_, [](void* room) { return static_cast<Room*>(room)->now_ms(); }, this);
  JS_SetHostRandom(
      runtime_, [](void* room) { return static_cast<Room*>(room)->random().unit(); }, this);
  for (const Handle kind :
       {Handle::piece, Handle::joint, Handle::listener, Handle::group, Handle::loop}) {
    JSClassDef definition{};
    definition.class_name = "Object";
    JS_NewClass(runtime_, static_cast<JSClassID>(kind), &definition);
  }
  context = make_context(runtime_, match.rules->edition);
  JS_SetContextOpaque(context, this);
  kept.freeze = wrap(JS_GetGlobalObject(context))["Object"]["freeze"];
}

void Room::load(const std::string& code, const char* file) {
  // Installing the API is no part of what compiling may cost.
  if (state->rules->edition.charge_script_engine) JS_SetBudget(runtime_, limit::start_operations);
  module_ = JS_Eval(context, code.c_str(), code.size(), file,
                    JS_EVAL_TYPE_MODULE | JS_EVAL_FLAG_COMPILE_ONLY);
  if (JS_IsException(module_) != 0) fail_with(FaultCode::syntax, wrap(JS_GetException(context)));
}

void Room::start() {
  guard([&] { module_result_ = wrap(JS_EvalFunction(context, module_)); });
}

void Room::settle() {
  guard([&] {
    JSContext* job_context = nullptr;
    while (checked(JS_ExecutePendingJob(runtime_, &job_context)) > 0) charge(Cost::promise_job);
  });
  if (fault || rejections_.empty()) return;
  // To the engine, an exception at the top of a module is one more rejection.
  if (JS_PromiseState(context, module_result_.get()) == JS_PROMISE_REJECTED) {
    fail_with(FaultCode::exception, wrap(JS_PromiseResult(context, module_result_.get())));
  } else {
    fault.stack = stack_of(context, rejections_.front().site);
    fail_with(FaultCode::rejection, Value(rejections_.front().reason));
  }
}

void Room::track_rejection(JSContext* context, JSValueConst promise, JSValueConst reason,
                           JS_BOOL handled, void* room) {
  Room& self = *static_cast<Room*>(room);
  Vector<Rejection>& rejections = self.rejections_;
  if (handled == 0) {
    rejections.push_back({.promise = Value::copy(context, promise),
                          .reason = Value::copy(context, reason),
                          .site = JS_GetThrowSite(context, reason)});
    return;
  }
  self.charge(Cost::pending_rejections.times(rejections));
  std::erase_if(rejections, [&](const Rejection& rejection) {
    return JS_VALUE_GET_PTR(rejection.promise.get()) == JS_VALUE_GET_PTR(promise);
  });
}

void Room::allow(int64_t operations) {
  if (allowance_ > 0) {
    const int64_t spent = allowance_ - JS_GetBudget(runtime_);
    total_operations += spent;
    peak_operations =
        std::max(peak_operations, static_cast<double>(spent) / static_cast<double>(allowance_));
  }
  allowance_ = operations;
  JS_SetBudget(runtime_, operations);
}

void Room::out_of_operations(JSContext* context, void* room) {
  Room& self = *static_cast<Room*>(room);
  self.allow(limit::frame_operations);
  if (!self.fault) self.fault.stack = self.wrap(JS_NewErrorWithStack(context))["stack"].text();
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
    fail_with(FaultCode::exception, wrap(JS_GetException(context)));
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
  return wrap(JS_Call(context, function.get(), self, static_cast<int>(arguments.size()), list));
}

/// `slot` is twice the binding's index, plus one for its setter.
GG_FLATTEN JSValue Room::dispatch(JSContext* context, JSValueConst self, int count,
                                  JSValueConst* arguments, int slot) {
  Room& room = *static_cast<Room*>(JS_GetContextOpaque(context));
  // A copy, because a member may define more.
  const Binding binding = room.bindings_[static_cast<size_t>(slot / 2)];
  const Member& member = binding.member;
  const bool sets = slot % 2 != 0;
  const Misuse* misuse = nullptr;
  try {
    if (room.role != Role::game && (sets || member.kind == Member::Kind::command)) {
      throw Misuse(slip::bot_only_reads);
    }
    Call call(room, self, {arguments, static_cast<size_t>(count)}, binding.data);
    Value result = (sets ? member.set : member.call)(call);
    if (room.role == Role::game) {
      const Operations work = room.state->world.take_work();
      if (work != Operations()) room.charge(work);
    }
    return result.release();
  } catch (const ScriptThrew&) {
    return JS_EXCEPTION;
  } catch (Misuse& error) {
    misuse = set_aside(std::move(error));
  }
  return throw_misuse(room, binding.owner, member.name, *misuse);
}

/// The flag for a member of the API on `object`.
int Room::listing_of(const Value& object) const {
  if (!edition().hidden_members) return JS_PROP_ENUMERABLE;
  JS_HideMembers(object.get());
  return 0;
}

void Room::define(const Value& object, const char* owner, const Member& member, int data) {
  if (!edition().includes(member.since)) return;
  const Uncharged uncharged(runtime_, state->rules->edition);
  const int slot = 2 * static_cast<int>(bindings_.size());
  bindings_.push_back({.member = member, .owner = owner, .data = data});
  const auto function = [&](int which) {
    return JS_NewCFunctionMagic(context, dispatch, member.name, 0, JS_CFUNC_generic_magic, which);
  };
  const int listed = listing_of(object);
  const JSAtom name = JS_NewAtom(context, member.name);
  if (member.kind == Member::Kind::property) {
    JS_DefinePropertyGetSet(context, object.get(), name, function(slot),
                            member.set != nullptr ? function(slot + 1) : JS_UNDEFINED, listed);
  } else {
    JS_DefinePropertyValue(context, object.get(), name, function(slot),
                           JS_PROP_CONFIGURABLE | JS_PROP_WRITABLE | listed);
  }
  JS_FreeAtom(context, name);
}

void Room::define(const Value& object, const char* owner, std::span<const Member> members,
                  int data) {
  for (const Member& member : members) define(object, owner, member, data);
}

Value Room::service(const char* name, std::span<const Member> members, int data) {
  Value result = object();
  define(result, name, members, data);
  return result;
}

void Room::close(const char* name, const Value& object) {
  JS_PreventExtensions(context, object.get());
  closed_.push_back({.name = name, .object = object});
}

void Room::set_global(const char* name, Value value) {
  close(name, value);
  const Value global = wrap(JS_GetGlobalObject(context));
  JS_DefinePropertyValueStr(context, global.get(), name, value.release(),
                            JS_PROP_CONFIGURABLE | JS_PROP_WRITABLE | listing_of(global));
}

const char* Room::name_of_service(JSValueConst object) const {
  for (const Closed& closed : closed_) {
    if (JS_VALUE_GET_PTR(closed.object.get()) == JS_VALUE_GET_PTR(object)) return closed.name;
  }
  return nullptr;
}

std::string Room::name_of_member(JSValueConst function) const {
  const int slot = JS_PeekMagic(function, dispatch);
  if (slot < 0) return "";
  const Binding& binding = bindings_[static_cast<size_t>(slot / 2)];
  const std::string owner = binding.owner == nullptr ? "" : binding.owner;
  return (owner.empty() ? "" : owner + ".") + binding.member.name;
}

Reason::Texts Room::members_of(std::string_view service) const {
  Reason::Texts names;
  for (const Binding& binding : bindings_) {
    if (binding.owner == service) names.emplace_back(binding.member.name);
  }
  return names;
}

Value Room::text(std::string_view value) const {
  charge(Cost::text + Cost::text_bytes.times(value));
  return wrap(JS_NewStringLen(context, value.data(), value.size()));
}

Value Room::point(Point value) const {
  return object().set("x", number(value.x)).set("y", number(value.y));
}

Value Room::frozen(Value value) const {
  call(kept.freeze, {value.get()});
  return value;
}

Value Room::parse(const String& json) const {
  charge(Cost::json_byte.times(json));
  return wrap(JS_ParseJSON(context, json.c_str(), json.size(), "json"));
}

Value Room::handle(Handle kind, const Value& prototype, Id id) const {
  Value result =
      wrap(JS_NewObjectProtoClass(context, prototype.get(), static_cast<JSClassID>(kind)));
  JS_SetOpaque(result.get(), reinterpret_cast<void*>(uintptr_t{id}));  // NOLINT(*-no-int-to-ptr)
  return result;
}

Value Room::promise(Value& resolve) const {
  std::array<JSValue, 2> functions{};
  Value result = wrap(JS_NewPromiseCapability(context, functions.data()));
  resolve = wrap(functions[0]);
  JS_FreeValue(context, functions[1]);
  return result;
}

double Room::now_ms() {
  if (role != Role::game || !state->rules->wall_clock) {
    return first_ms(*state) + (state->frame * 1000.0 / frames_per_second);
  }
  state->read_wall_clock = true;
  return static_cast<double>(state->input.wall_ms);
}

}  // namespace gg

#include "script/room/program.hpp"

#include "script/room/engine.hpp"
#include "script/room/room.hpp"

namespace gg {

Program::Program(Room& room) : room_(&room) {
  JS_SetHostPromiseRejectionTracker(room.runtime, track_rejection, this);
}

void Program::load(const std::string& code, const char* file) {
  Room& room = *room_;
  // Installing the API is no part of what compiling may cost.
  if (room.edition().charge_script_engine) JS_SetBudget(room.runtime, limit::start_operations);
  module_ = JS_Eval(room.context, code.c_str(), code.size(), file,
                    JS_EVAL_TYPE_MODULE | JS_EVAL_FLAG_COMPILE_ONLY);
  if (JS_IsException(module_) == 0) return;
  room.fail_with(FaultCode::syntax, room.make.wrap(JS_GetException(room.context)));
}

void Program::start() {
  room_->guard([&] { result_ = room_->make.wrap(JS_EvalFunction(room_->context, module_)); });
}

void Program::settle() {
  Room& room = *room_;
  room.guard([&] {
    JSContext* job_context = nullptr;
    while (checked(JS_ExecutePendingJob(room.runtime, &job_context)) > 0) {
      room.budget.charge(Cost::promise_job);
    }
  });
  if (room.fault || rejections_.empty()) return;
  // To the engine, an exception at the top of a module is one more rejection.
  if (JS_PromiseState(room.context, result_.get()) == JS_PROMISE_REJECTED) {
    room.fail_with(FaultCode::exception,
                   room.make.wrap(JS_PromiseResult(room.context, result_.get())));
  } else {
    room.fault.stack = stack_of(room.context, rejections_.front().site);
    room.fail_with(FaultCode::rejection, Value(rejections_.front().reason));
  }
}

Value Program::exports() const {
  auto* module = static_cast<JSModuleDef*>(JS_VALUE_GET_PTR(module_));
  return room_->make.wrap(JS_GetModuleNamespace(room_->context, module));
}

void Program::track_rejection(JSContext* context, JSValueConst promise, JSValueConst reason,
                              JS_BOOL handled, void* program) {
  Program& self = *static_cast<Program*>(program);
  Vector<Rejection>& rejections = self.rejections_;
  if (handled == 0) {
    rejections.push_back({.promise = Value::copy(context, promise),
                          .reason = Value::copy(context, reason),
                          .site = JS_GetThrowSite(context, reason)});
    return;
  }
  self.room_->budget.charge(Cost::pending_rejections.times(rejections));
  std::erase_if(rejections, [&](const Rejection& rejection) {
    return JS_VALUE_GET_PTR(rejection.promise.get()) == JS_VALUE_GET_PTR(promise);
  });
}

}  // namespace gg

#include "debugger/time/tracer.hpp"

namespace gg::debugger {
namespace {

/// More than any budget.
constexpr int64_t ample_operations = int64_t{1} << 32;

class Visit : public Tracer {
 public:
  Visit(Timeline& match, const Moment& target, const std::function<void(const Tracer&)>& work)
      : Tracer(match), target_(target), work_(&work) {}

 private:
  bool follows(Side side) override {
    return target_.function != Moment::no_function && side == side_at(target_);
  }
  bool enters(const Function& entered, JSActivation* /*call*/, bool /*resumed*/) override {
    return std::cmp_equal(entered.number, target_.function);
  }
  void visit() override {
    if (moment() < target_) return;
    (*work_)(*this);
    finish();
  }

  Moment target_;
  const std::function<void(const Tracer&)>* work_;
};

}  // namespace

Tracer::Tracer(Timeline& match)
    : JSHook{.enters = [](JSHook* hook, JSActivation* call, void* tag, uint32_t pc) -> JS_BOOL {
               auto& self = *static_cast<Tracer*>(hook);
               self.leave_if_finished();
               self.has_entered_ = true;
               return tag != nullptr && self.enters(*static_cast<Function*>(tag), call, pc != 0);
             },
             .stops =
                 [](JSHook* hook, JSActivation* call, uint32_t pc, JS_BOOL jumped,
                    const JSValue* top) {
                   static_cast<Tracer*>(hook)->on_instruction(call, pc, jumped != 0, top);
                 },
             .throws = [](JSHook* hook, JSActivation* /*call*/,
                          JSValueConst thrown) { static_cast<Tracer*>(hook)->threw(thrown); }},
      timeline(match) {}

bool Tracer::trace(Frame last) {
  const std::function<void(Phase)> tell = [this](Phase phase) { on_phase(phase); };
  finished_ = false;
  while (!finished_ && timeline.next() <= last && !timeline.over()) {
    frame_ = timeline.next();
    for (const Side each : sides) {
      if (timeline.has(each) && follows(each)) set_hook(each);
    }
    timeline.play(tell);
  }
  return finished_;
}

void Tracer::set_hook(Side side) {
  JSHooking hooking{.hook = this};
  if (const std::vector<bool>* wanted = only_functions()) {
    std::vector<uint32_t> held;
    for (const Function& each : timeline.outline().functions()) {
      if (each.side == side && (*wanted)[each.number]) held.push_back(each.compiled_number);
    }
    hooking.compiler = &sieves_[static_cast<size_t>(side)].emplace(timeline.compiler(side), held);
  }
  JS_SetHook(timeline.room(side).runtime, hooking);
}

Moment Tracer::moment() const {
  if (call_ == nullptr) return {.frame = frame_, .phase = phase_};
  return {.frame = frame_,
          .phase = phase_,
          .operations = ample_operations - JS_GetBudget(JS_GetRuntime(context_)),
          .pc = pc_,
          .step = step_,
          .function = static_cast<int32_t>(function_->number)};
}

void Tracer::finish() {
  finished_ = true;
  // At the end of a frame nothing is lost, and play can go on from there.
  if (phase_ != Phase::end) timeline.abandon();
}

void Tracer::leave_if_finished() const {
  if (finished_) Arena::leave(Fatal::operations);
}

void Tracer::on_phase(Phase phase) {
  phase_ = phase;
  call_ = nullptr;
  mark_ = nullptr;
  context_ = timeline.room(phase == Phase::bot && timeline.has(Side::bot) ? Side::bot : Side::game)
                 .context;
  // No image may hold the hook. A frame that is given up is never saved.
  for (const Side each : sides) {
    if (phase == Phase::end && timeline.has(each)) JS_SetHook(timeline.room(each).runtime, {});
  }
  visit();
}

void Tracer::on_instruction(JSActivation* call, uint32_t pc, bool jumped, const JSValue* top) {
  if (call != call_ || has_entered_) {
    call_ = call;
    function_ = function_of(call);
    has_entered_ = false;
  }
  pc_ = pc;
  if (function_->bytes[pc].crossing != 0) cross(jumped, top);
  if (!wants_instructions) return;
  step_ = Moment::instruction;
  visit();
  leave_if_finished();
}

void Tracer::cross(bool jumped, const JSValue* top) {
  using When = Crossing::When;
  const std::span here =
      std::span(function_->crossings).subspan(function_->bytes[pc_].crossing - 1);
  for (step_ = 0; step_ < here.size() && here[step_].pc == pc_; ++step_) {
    const When when = here[step_].when;
    if (when == When::fell_in && jumped) continue;
    if (when >= When::truthy && (JS_ToBool(context_, top[-1]) != 0) != (when == When::truthy)) {
      continue;
    }
    mark_ = &function_->marks[here[step_].mark];
    visit();
    mark_ = nullptr;
    leave_if_finished();
  }
}

bool visit_moment(Timeline& timeline, const Moment& moment,
                  const std::function<void(const Tracer&)>& work) {
  return timeline.go_to(moment.frame) && Visit(timeline, moment, work).trace(moment.frame);
}

}  // namespace gg::debugger

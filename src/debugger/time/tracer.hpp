#pragma once

#include "compiler/sieve.hpp"
#include "debugger/time/timeline.hpp"

namespace gg::debugger {

/// Plays the timeline on with the hook set, and hears of each moment in the calls that it asks for.
/// Every search is one of these. None ever resumes from a moment: it plays up to it again.
class Tracer : private JSHook {
 public:
  explicit Tracer(Timeline& match);
  Tracer(const Tracer&) = delete;
  Tracer& operator=(const Tracer&) = delete;
  Tracer(Tracer&&) = delete;
  Tracer& operator=(Tracer&&) = delete;
  virtual ~Tracer() = default;

  /// Plays to the end of the frame `last`, or of the match. True if `finish` cut that short.
  bool trace(Frame last);

  [[nodiscard]] Moment moment() const;
  /// The innermost call. Null at the start of a phase.
  [[nodiscard]] JSActivation* call() const { return call_; }
  [[nodiscard]] uint32_t pc() const { return pc_; }
  /// The one being passed, or null.
  [[nodiscard]] const Mark* mark() const { return mark_; }
  [[nodiscard]] Side side() const {
    return phase_ == Phase::bot && call_ != nullptr ? Side::bot : Side::game;
  }

  Timeline& timeline;

 protected:
  /// Whether a script has the hook in the frame that is about to be played. One that does not may
  /// run compiled.
  [[nodiscard]] virtual bool follows(Side side) = 0;
  /// By function, those that `enters` may ask for in that frame, if it cares for no other call. The
  /// rest then run compiled, and their variables cannot be read.
  [[nodiscard]] virtual const std::vector<bool>* only_functions() const { return nullptr; }
  /// Whether to hear of the marks and the instructions of a call that begins, or is `resumed`.
  [[nodiscard]] virtual bool enters(const Function& function, JSActivation* call, bool resumed) = 0;
  /// Called at each moment.
  virtual void visit() = 0;
  /// The last instruction, or something that it called, has thrown.
  virtual void threw(JSValueConst /*thrown*/) {}

  /// Gives up the frame, once `visit` has returned.
  void finish();
  [[nodiscard]] const Function& function() const { return *function_; }
  [[nodiscard]] Phase phase() const { return phase_; }
  [[nodiscard]] Frame frame() const { return frame_; }

  /// If false, `visit` is not called for instructions.
  bool wants_instructions = true;

 private:
  void set_hook(Side side);
  void on_phase(Phase phase);
  void on_instruction(JSActivation* call, uint32_t pc, bool jumped, const JSValue* top);
  void cross(bool jumped, const JSValue* top);
  void leave_if_finished() const;

  Frame frame_ = 0;
  Phase phase_ = Phase::bot;
  JSActivation* call_ = nullptr;
  const Function* function_ = nullptr;
  /// Whether a call has begun since `function_` was read. It may have the address of one that
  /// ended.
  bool has_entered_ = false;
  uint32_t pc_ = 0;
  uint32_t step_ = 0;
  const Mark* mark_ = nullptr;
  JSContext* context_ = nullptr;
  bool finished_ = false;
  std::array<std::optional<compiler::Sieve>, sides.size()> sieves_;
};

/// The side whose script runs at a moment, or last ran.
[[nodiscard]] inline Side side_at(const Moment& moment) {
  return moment.phase == Phase::bot && moment.operations != 0 ? Side::bot : Side::game;
}

/// Plays up to a moment and calls `work` there. False if the match ends before it.
bool visit_moment(Timeline& timeline, const Moment& moment,
                  const std::function<void(const Tracer&)>& work);

}  // namespace gg::debugger

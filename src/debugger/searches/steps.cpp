#include "debugger/searches/steps.hpp"

#include <algorithm>
#include <unordered_map>

#include "debugger/searches/faults.hpp"
#include "debugger/searches/writes.hpp"

namespace gg::debugger {
namespace {

bool is_own(const JSActivation* call) {
  const Function* function = function_of(call);
  return function != nullptr && function->is_own;
}

/// `call` or the nearest of its callers that runs the author's code, or null.
JSActivation* own_from(JSActivation* call) {
  while (call != nullptr && !is_own(call)) call = JS_CallerOf(call);
  return call;
}

JSActivation* own_caller(const JSActivation* call) { return own_from(JS_CallerOf(call)); }

/// A search that starts or ends at a moment. It must hear of the calls that are on the stack then,
/// and which those are is known only on getting there.
class StepSearch : public Tracer {
 public:
  StepSearch(Timeline& match, const Moment& from)
      : Tracer(match), origin(from), wanted(match.outline().functions().size()) {
    visit_moment(match, from, [&](const Tracer& here) {
      for (const Level& level : stack_at(here, SIZE_MAX)) wanted[level.function->number] = true;
    });
  }

 protected:
  [[nodiscard]] bool is_at_statement() const { return mark() != nullptr && mark()->is_own; }

  Moment origin;
  /// By function.
  std::vector<bool> wanted;
};

class StepAhead : public StepSearch {
 public:
  StepAhead(Timeline& match, Points points, const Moment& from, Step step)
      : StepSearch(match, from), points_(points), step_(step) {
    for (const Point& point : points) wanted[match.outline().owner_of(point.mark).number] = true;
  }

  std::optional<Moment> found;
  bool passed_point = false;

 private:
  bool follows(Side side) override {
    return side == side_at(origin) || std::ranges::any_of(points_, [&](const Point& point) {
             return timeline.outline().owner_of(point.mark).side == side;
           });
  }

  bool enters(const Function& entered, JSActivation* call, bool /*resumed*/) override {
    if (!has_left_) return wanted[entered.number];
    if (is_waiting()) {
      if (call != own_) forget(call);
      return wanted[entered.number];
    }
    // It has the place of a call that has ended.
    forget(call);
    if (!entered.is_own || entered.side != side_at(origin)) return wanted[entered.number];
    const bool is_next_turn =
        step_ == Step::over && &entered == own_function_ && JS_CallerOf(call) == own_caller_;
    if (step_ != Step::in && !is_next_turn && is_within_origin(call)) return wanted[entered.number];
    fresh_.push_back(call);
    return true;
  }

  void visit() override {
    if (!has_left_) {
      if (moment() >= origin) leave_origin();
      return;
    }
    if (call() == nullptr) return;
    if (mark() != nullptr) {
      passed_point |= std::ranges::find(points_, mark()->number, &Point::mark) != points_.end();
    }
    if (!stops_here()) return;
    found = moment();
    finish();
  }

  [[nodiscard]] bool stops_here() const {
    if (is_waiting()) return call() == own_ && is_at_statement();
    if (has(callers_, call()) && step_ == Step::out) return true;
    return is_at_statement() && (has(callers_, call()) || has(fresh_, call()));
  }

  void leave_origin() {
    has_left_ = true;
    wants_instructions = step_ == Step::out;
    own_ = own_from(call());
    if (own_ == nullptr) return;
    own_function_ = function_of(own_);
    own_caller_ = JS_CallerOf(own_);
    if (step_ != Step::out || own_ != call()) callers_.push_back(own_);
    for (JSActivation* above = own_; (above = own_caller(above)) != nullptr;) {
      callers_.push_back(above);
    }
    awaited_ = step_ == Step::over ? JS_LocalOf(own_, 0).holder : nullptr;
    if (awaited_ == nullptr) return;
    timeline.soil();
    JS_Hold(awaited_);
  }

  /// Whether the step began in an async function or a generator that has yet to end.
  [[nodiscard]] bool is_waiting() const {
    return awaited_ != nullptr && JS_HasEnded(awaited_) == 0;
  }

  [[nodiscard]] bool is_within_origin(JSActivation* call) const {
    while ((call = own_caller(call)) != nullptr) {
      if (has(callers_, call)) return true;
    }
    return false;
  }

  static bool has(const std::vector<JSActivation*>& calls, const JSActivation* call) {
    return std::ranges::find(calls, call) != calls.end();
  }
  void forget(JSActivation* call) {
    std::erase(callers_, call);
    std::erase(fresh_, call);
  }

  Points points_;
  Step step_;
  bool has_left_ = false;
  /// The innermost of the author's calls at the origin.
  JSActivation* own_ = nullptr;
  const Function* own_function_ = nullptr;
  const JSActivation* own_caller_ = nullptr;
  JSHolder* awaited_ = nullptr;
  /// The calls that it may stop in: those of the origin, and those begun since.
  std::vector<JSActivation*> callers_;
  std::vector<JSActivation*> fresh_;
};

/// Notes the last statement of each call, up to the origin.
class StepBack : public StepSearch {
 public:
  using StepSearch::StepSearch;

  /// The calls, by their level on the stack, whose last statement may be in an earlier frame.
  std::vector<size_t> resumed_levels;
  /// Where to go if none of them has one.
  std::optional<Moment> found;

  /// The last statement in some frames of a call that the engine made.
  void search_outermost(Frame first, Frame last) {
    wants_instructions = false;
    wanted.assign(wanted.size(), false);
    timeline.rewind(first);
    trace(last);
    found = outermost_;
  }

 private:
  struct Seen {
    const Function* function = nullptr;
    const JSActivation* caller = nullptr;
    bool is_outermost = false;
    bool began_earlier = false;
    std::optional<Moment> statement;
    /// The last statement of the turn before, if it is a callback.
    std::optional<Moment> previous_turn;
  };

  bool follows(Side side) override { return side == side_at(origin); }

  bool enters(const Function& entered, JSActivation* call, bool resumed) override {
    if (!entered.is_own) return wanted[entered.number];
    const bool is_outermost = own_caller(call) == nullptr;
    if (!is_outermost && !wanted[entered.number]) return false;
    Seen& seen = calls_[call];
    const bool is_alike = seen.function == &entered;
    if (!resumed || !is_alike) {
      const bool is_turn = is_alike && seen.caller == JS_CallerOf(call);
      seen = {.function = &entered,
              .began_earlier = resumed,
              .previous_turn = is_turn ? seen.statement : std::nullopt};
    }
    seen.caller = JS_CallerOf(call);
    seen.is_outermost = is_outermost;
    return true;
  }

  void visit() override {
    if (moment() >= origin) return arrive();
    if (!is_at_statement()) return;
    Seen& seen = calls_[call()];
    seen.statement = moment();
    if (seen.is_outermost) outermost_ = seen.statement;
  }

  void arrive() {
    std::optional<Moment> previous_turn;
    const std::vector<Level> stack = stack_at(*this, SIZE_MAX);
    for (size_t level = 0; level < stack.size() && !found; ++level) {
      if (!stack[level].function->is_own) continue;
      const Seen& seen = calls_[stack[level].call];
      if (seen.statement) found = std::max(seen.statement, previous_turn);
      if (!seen.statement && seen.began_earlier) resumed_levels.push_back(level);
      if (level == 0) previous_turn = seen.previous_turn;
    }
    if (!found) found = outermost_;
    finish();
  }

  /// Looked up by address, and never iterated.
  std::unordered_map<const JSActivation*, Seen> calls_;
  std::optional<Moment> outermost_;
};

Stop step_back(Timeline& timeline, const Moment& from) {
  StepBack search(timeline, from);
  timeline.go_to(from.frame);
  search.trace(from.frame);
  for (const size_t level : search.resumed_levels) {
    if (const std::optional<Moment> found = last_statement(timeline, from, level)) return {*found};
  }
  for (Frame end = from.frame; !search.found && end > 0;) {
    const Frame first = timeline.image_before(end);
    search.search_outermost(first, std::exchange(end, first) - 1);
  }
  return search.found ? Stop{*search.found} : Stop{.reason = Stop::Reason::start};
}

}  // namespace

Stop take_step(Timeline& timeline, Points points, const Moment& from, Step step) {
  if (step == Step::back) return step_back(timeline, from);
  StepAhead search(timeline, points, from, step);
  timeline.go_to(from.frame);
  search.trace(UINT32_MAX);
  const Stop stop = search.found ? Stop{*search.found}
                                 : Stop{Moment::end_of(timeline.next() - 1), Stop::Reason::end};
  if (search.passed_point) {
    Stop sooner = run_ahead(timeline, points, from, stop.at.frame, [] { return false; });
    if (sooner.at < stop.at) return sooner;
  }
  const std::optional<Moment> fault = fault_between(timeline, from, stop.at, false);
  return fault ? Stop{*fault, Stop::Reason::fault} : stop;
}

}  // namespace gg::debugger

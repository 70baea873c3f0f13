#include "debugger/searches/faults.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "debugger/time/tracer.hpp"
#include "script/values/parts.hpp"

namespace gg::debugger {
namespace {

/// The first place of a stack that is in the script, or line 0.
Position first_position(const std::string& stack) {
  Position position;
  const size_t at = stack.find(".js:");
  if (at == std::string::npos) return position;
  char* rest = nullptr;
  position.line = static_cast<int>(std::strtol(&stack[at + 4], &rest, 10));
  if (*rest == ':') position.column = static_cast<int>(std::strtol(rest + 1, nullptr, 10));
  return position;
}

/// A promise may be rejected long before the frame ends, and other throws be caught after it. So
/// the throw is told by the place in the fault's stack.
class ThrowSearch : public Tracer {
 public:
  ThrowSearch(Timeline& match, Side side, Position named)
      : Tracer(match), side_(side), named_(named) {}

  std::optional<Moment> named_throw;
  std::optional<Moment> named_line;
  std::optional<Moment> last_instruction;

 private:
  bool follows(Side side) override { return side == side_; }
  bool enters(const Function& /*entered*/, JSActivation* /*call*/, bool /*resumed*/) override {
    return true;
  }

  void visit() override {
    if (mark() != nullptr && mark()->position.line == named_.line) named_line = moment();
    if (call() == nullptr || mark() != nullptr) return;
    last_instruction = moment();
    last_code_ = JS_PeekCode(JS_FunctionOf(call()));
  }

  void threw(JSValueConst thrown) override {
    JSContext* context = timeline.room(side_).context;
    if (!last_instruction) return;
    Position position;
    if (JS_IsError(context, thrown) == 0) {
      position.line = JS_LineAt(context, last_code_, last_instruction->pc, &position.column);
    } else {
      // An Error is thrown again by each `await` and `finally` on its way. It is kept, so that no
      // other takes its address.
      if (std::ranges::find(errors_, JS_VALUE_GET_PTR(thrown)) != errors_.end()) return;
      errors_.push_back(JS_VALUE_GET_PTR(JS_DupValue(context, thrown)));
      position = first_position(stack_of_error(context, thrown));
    }
    if (position == named_) named_throw = last_instruction;
  }

  static std::string stack_of_error(JSContext* context, JSValueConst error) {
    std::array<uint16_t, 512> units{};
    std::array<char, 3 * units.size()> bytes{};
    size_t count = 0;
    each_part(context, error, JS_PART_HIDDEN | JS_PART_FIELD, [&](const JSPart& part) {
      if (JS_IsString(part.value) == 0 || JS_IsString(part.key) == 0) return true;
      if (start_of(part.key) != "stack") return true;
      count = static_cast<size_t>(JS_PeekText(part.value, units.data(), units.size()));
      return false;
    });
    return {bytes.data(), put_units({units.data(), count}, bytes.data())};
  }

  Side side_;
  Position named_;
  const void* last_code_ = nullptr;
  std::vector<const void*> errors_;
};

Moment search_fault(Timeline& timeline, Side side, const Timeline::Faulted& faulted) {
  const Moment end = Moment::end_of(faulted.frame);
  if (faulted.fault[wire::Fallo::codigo] == name_of(fault_names, FaultCode::physics)) {
    return {.frame = faulted.frame, .phase = Phase::physics};
  }
  ThrowSearch search(timeline, side, first_position(faulted.fault[wire::Fallo::pila]));
  timeline.go_to(faulted.frame);
  timeline.soil();
  search.trace(faulted.frame);
  if (faulted.cut_short) return search.last_instruction.value_or(Moment{.frame = faulted.frame});
  return search.named_throw.value_or(
      search.named_line.value_or(search.last_instruction.value_or(end)));
}

}  // namespace

Moment moment_of_fault(Timeline& timeline, Side side) {
  Timeline::Faulted& faulted = *timeline.fault(side);
  if (!faulted.moment) faulted.moment = search_fault(timeline, side, faulted);
  return *faulted.moment;
}

std::optional<Moment> fault_between(Timeline& timeline, const Moment& after, const Moment& until,
                                    bool last) {
  std::optional<Moment> found;
  for (const Side side : sides) {
    const std::optional<Timeline::Faulted>& faulted = timeline.fault(side);
    if (!faulted || faulted->frame < after.frame || faulted->frame > until.frame) continue;
    const Moment moment = moment_of_fault(timeline, side);
    if (moment > after && moment <= until && (!found || (moment > *found) == last)) found = moment;
  }
  return found;
}

}  // namespace gg::debugger

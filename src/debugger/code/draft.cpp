#include "debugger/code/draft.hpp"

#include <algorithm>

namespace gg::debugger {
namespace {

using When = Crossing::When;

bool is_conditional(JSFlow flow) { return flow == JS_FLOW_IF_TRUE || flow == JS_FLOW_IF_FALSE; }

}  // namespace

void Draft::mark(JSMarkKind kind, uint32_t at, uint32_t source, int scope) {
  parsed_.push_back({.kind = kind, .at = at, .source = source, .scope = scope});
}

void Draft::resolve(const JSDraft* draft, uint32_t from, uint32_t to) {
  has_this_ = JS_DraftHasThis(draft) != 0;
  is_constructor_ = JS_DraftIsConstructor(draft) != 0;
  for (; next_parsed_ < parsed_.size() && parsed_[next_parsed_].at <= from; ++next_parsed_) {
    Pending mark = parsed_[next_parsed_];
    // The pass skips what cannot be reached.
    if (mark.at < from || JS_DraftInstruction(draft, from).flow == JS_FLOW_ERASED) continue;
    mark.at = to;
    mark.scope = JS_DraftScope(draft, mark.scope);
    marks_.push_back(mark);
  }
}

void Draft::lay(const JSDraft* draft, uint32_t from, uint32_t to) {
  if (groups_.empty()) {
    JSInstruction next;
    for (uint32_t at = 0; (next = JS_DraftInstruction(draft, at)).size != 0; at += next.size) {
      items_.push_back({.at = at, .instruction = next});
    }
  }
  groups_.push_back({.from = from, .pc = to});
}

void Draft::shrink(uint32_t at, uint32_t bytes) {
  for (auto group = groups_.rbegin(); group != groups_.rend() && group->pc > at; ++group) {
    group->pc -= bytes;
  }
}

void Draft::measure_groups(const void* code) {
  for (size_t i = 0; i < groups_.size(); ++i) {
    Group& group = groups_[i];
    const bool is_last = i + 1 == groups_.size();
    group.first_item = item_at(group.from);
    group.end_item = is_last ? items_.size() : item_at(groups_[i + 1].from);
    for (size_t item = group.first_item; item < group.end_item; ++item) items_[item].group = i;
    for (group.end_pc = group.pc; is_last || group.end_pc < groups_[i + 1].pc;) {
      const JSInstruction instruction = JS_CodeInstruction(code, group.end_pc);
      if (instruction.size == 0) break;
      group.last_pc = std::exchange(group.end_pc, group.end_pc + instruction.size);
      group.last_flow = instruction.flow;
    }
  }
}

size_t Draft::item_at(uint32_t at) const {
  return static_cast<size_t>(std::ranges::lower_bound(items_, at, {}, &Item::at) - items_.begin());
}

bool Draft::is_passed(size_t item) const {
  const JSFlow flow = items_[item].instruction.flow;
  return flow == JS_FLOW_LABEL || flow == JS_FLOW_LINE || flow == JS_FLOW_JUMP ||
         groups_[items_[item].group].is_empty();
}

void Draft::place_on_instructions() {
  for (size_t i = 0; i < marks_.size(); ++i) {
    const auto is_straight = [&](size_t item) {
      const JSFlow flow = items_[item].instruction.flow;
      return flow != JS_FLOW_LABEL && flow != JS_FLOW_JUMP;
    };
    size_t item = item_at(marks_[i].at);
    while (item < items_.size() && is_straight(item) && is_passed(item)) ++item;
    if (item == items_.size() || !is_straight(item)) continue;
    const Group& group = groups_[items_[item].group];
    marks_[i].has_instruction = group.first_item == item;
    if (!marks_[i].has_instruction) continue;
    crossings_.push_back({.pc = group.pc, .when = When::always, .mark = static_cast<uint32_t>(i)});
  }
}

void Draft::cross(uint32_t at, uint32_t pc, When when, bool with_instruction) {
  for (const Pending& mark : std::ranges::equal_range(marks_, at, {}, &Pending::at)) {
    if (mark.has_instruction && !with_instruction) continue;
    crossings_.push_back(
        {.pc = pc, .when = when, .mark = static_cast<uint32_t>(&mark - marks_.data())});
  }
}

void Draft::walk(size_t item, uint32_t pc, When when, bool jumped) {
  // A jump to a `return` becomes a copy of it.
  bool is_copied = false;
  std::vector<size_t> jumps;
  while (item < items_.size()) {
    cross(items_[item].at, pc, when, is_copied);
    if (!is_passed(item)) return;
    const JSInstruction& instruction = items_[item].instruction;
    if (instruction.flow != JS_FLOW_JUMP) {
      ++item;
      continue;
    }
    if (std::ranges::find(jumps, item) != jumps.end()) return;
    jumps.push_back(item);
    const Group& group = groups_[items_[item].group];
    if (!jumped && !group.is_empty()) {
      jumped = true;
      is_copied = group.last_flow == JS_FLOW_END;
    }
    item = item_at(instruction.target);
  }
}

void Draft::leave(const Group& group) {
  for (size_t item = group.first_item; item < group.end_item; ++item) {
    const JSInstruction& instruction = items_[item].instruction;
    const size_t target = item_at(instruction.target);
    if (instruction.flow == JS_FLOW_END) return;
    // A test of a constant may be left as a plain jump.
    const bool is_test = is_conditional(instruction.flow);
    const bool is_alone = item == group.first_item;
    if (instruction.flow == JS_FLOW_SUBROUTINE ||
        (is_test && !is_alone && !is_conditional(group.last_flow))) {
      return walk(target, group.last_pc, When::always, true);
    }
    if (is_test) {
      // Joined to what follows, it tests the same value. Joined to what precedes, it jumps alike.
      const bool on_truth = (is_alone ? instruction.flow : group.last_flow) == JS_FLOW_IF_TRUE;
      walk(target, group.last_pc, on_truth ? When::truthy : When::falsy, true);
      return walk(item + 1, group.last_pc, on_truth ? When::falsy : When::truthy, false);
    }
    if (!is_alone) cross(items_[item].at, group.end_pc, When::fell_in, false);
  }
  walk(group.end_item, group.end_pc, When::fell_in, false);
}

void Draft::finish(Function& function, const void* code,
                   const std::function<Position(uint32_t)>& position_of) {
  measure_groups(code);
  place_on_instructions();
  walk(0, groups_.front().pc, When::fell_in, false);
  for (const Group& group : groups_) {
    if (!is_passed(group.first_item)) leave(group);
  }
  std::erase_if(crossings_, [&](const Crossing& each) { return each.pc >= groups_.back().end_pc; });
  std::ranges::stable_sort(crossings_, {},
                           [](const Crossing& each) { return std::pair(each.pc, each.when); });

  std::vector<std::optional<uint32_t>> places(marks_.size());
  for (const Crossing& crossing : crossings_) places[crossing.mark] = 0;
  for (size_t i = 0; i < marks_.size(); ++i) {
    if (!places[i]) continue;
    const Pending& mark = marks_[i];
    const Item& item = items_[std::min(item_at(mark.at), items_.size() - 1)];
    const Group& group = groups_[item.group];
    places[i] = static_cast<uint32_t>(function.marks.size());
    function.marks.push_back({.kind = mark.kind,
                              .position = position_of(mark.source),
                              .pc = group.from == item.at ? group.pc : group.end_pc,
                              .scope = mark.scope});
  }
  for (Crossing& crossing : crossings_) crossing.mark = *places[crossing.mark];
  function.crossings = std::move(crossings_);
  function.has_this = has_this_;
  function.is_constructor = is_constructor_;
}

}  // namespace gg::debugger

#include "compiler/wasm/schedule.hpp"

#include <algorithm>
#include <utility>

namespace gg::compiler {
namespace {

using Use = Schedule::Use;
using Nest = Schedule::Nest;

/// Of an expression, which is written by recursion.
constexpr uint8_t max_height = 24;

bool takes_exit(Op op) { return op == Op::guard || op == Op::leave; }
bool is_jump(Op op) { return op == Op::jump || op == Op::jump_if; }

const std::vector<Node>& saved_by(const Ir& ir, const Instruction& instruction) {
  return ir.exits[static_cast<size_t>(instruction.immediate)].saved;
}

/// How often each result is used, up to 2. An exit and a count of references need theirs in a
/// local, so they count twice. A statement that must stay counts once.
std::vector<uint8_t> count_uses(const Ir& ir, std::vector<size_t>& exits) {
  std::vector<uint8_t> counts(ir.size());
  std::vector<bool> visited(ir.size());
  std::vector<bool> taken(ir.exits.size());
  // A variable is found to be needed at its loop's head, after the jump back has been passed over.
  for (bool again = true; std::exchange(again, false);) {
    for (size_t node = ir.size(); node-- > 1;) {
      const Instruction& instruction = ir.at(node);
      const Op op = instruction.op;
      const bool needed = op == Op::assign ? counts[instruction.nodes[0]] > 0
                          : instruction.is_pure() || op == Op::variable ? counts[node] > 0
                                                                        : true;
      if (!needed || visited[node]) continue;
      visited[node] = true;
      again = true;
      const int weight = op == Op::retain || op == Op::release ? 2 : 1;
      for (const Node operand : instruction.operands()) {
        counts[operand] = static_cast<uint8_t>(std::min(counts[operand] + weight, 2));
      }
      if (!takes_exit(op) || taken[static_cast<size_t>(instruction.immediate)]) continue;
      taken[static_cast<size_t>(instruction.immediate)] = true;
      exits.push_back(static_cast<size_t>(instruction.immediate));
      for (const Node saved : saved_by(ir, instruction)) counts[saved] = 2;
    }
  }
  for (size_t node = 1; node < ir.size(); ++node) {
    if (visited[node] && ir.at(node).type == Type::none) counts[node] = 1;
  }
  return counts;
}

/// A value that is used once moves to its use, if no effect or label lies between. Gives the place
/// where each instruction is then written.
std::vector<size_t> place_expressions(const Ir& ir, const std::vector<uint8_t>& counts,
                                      std::vector<Use>& uses) {
  std::vector<size_t> stretches(ir.size());
  size_t stretch = 0;
  for (size_t node = 1; node < ir.size(); ++node) {
    const Instruction& instruction = ir.at(node);
    stretches[node] = stretch;
    const bool needed = counts[node] > 0 || instruction.op == Op::call;
    uses[node] = instruction.op <= Op::parameter ? Use::inside : needed ? Use::alone : Use::dropped;
    if (needed && !instruction.is_pure() && instruction.op != Op::guard) ++stretch;
  }
  std::vector<size_t> places(ir.size());
  std::vector<uint8_t> heights(ir.size());
  for (size_t node = ir.size(); node-- > 1;) {
    if (uses[node] == Use::dropped) continue;
    if (uses[node] == Use::alone) places[node] = node;
    for (const Node operand : ir.at(node).operands()) {
      if (counts[operand] != 1 || !ir.at(operand).is_pure() ||
          stretches[operand] != stretches[node] || heights[node] == max_height) {
        continue;
      }
      uses[operand] = Use::inside;
      places[operand] = places[node];
      heights[operand] = heights[node] + 1;
    }
  }
  return places;
}

/// A block starts at its first jump, or earlier where it would cut through another.
std::vector<Nest> find_nests(const Ir& ir) {
  std::vector<size_t> placed(ir.label_count());
  std::vector<size_t> first_jump(ir.label_count());
  std::vector<size_t> last_jump(ir.label_count());
  for (size_t node = 1; node < ir.size(); ++node) {
    const auto label = static_cast<size_t>(ir.at(node).immediate);
    if (ir.at(node).op == Op::label) placed[label] = node;
    if (!is_jump(ir.at(node).op)) continue;
    if (first_jump[label] == 0) first_jump[label] = node;
    last_jump[label] = node;
  }
  // They are found in the order in which they end.
  std::vector<Nest> nests;
  std::vector<Nest> outermost;
  const auto add = [&](Nest nest) {
    for (; !outermost.empty() && outermost.back().end > nest.start; outermost.pop_back()) {
      nest.start = std::min(nest.start, outermost.back().start);
    }
    outermost.push_back(nest);
    nests.push_back(nest);
  };
  for (size_t node = 1; node < ir.size(); ++node) {
    const Op op = ir.at(node).op;
    const auto label = static_cast<size_t>(ir.at(node).immediate);
    if (op == Op::label && first_jump[label] != 0 && first_jump[label] < node) {
      add({.start = first_jump[label], .end = node, .label = label, .is_loop = false});
    } else if (is_jump(op) && last_jump[label] == node && placed[label] < node) {
      add({.start = placed[label], .end = node + 1, .label = label, .is_loop = true});
    }
  }
  std::ranges::reverse(nests);
  std::ranges::stable_sort(nests, {}, &Nest::start);
  return nests;
}

/// The last place where each value is needed. One from before a loop is needed to the loop's end.
std::vector<size_t> find_last_uses(const Ir& ir, const Schedule& schedule,
                                   const std::vector<size_t>& places) {
  std::vector<size_t> last(ir.size());
  std::vector<size_t> last_taken(ir.exits.size());
  for (size_t node = 1; node < ir.size(); ++node) {
    if (schedule.uses[node] == Use::dropped) continue;
    const Instruction& instruction = ir.at(node);
    for (const Node used : instruction.operands()) last[used] = std::max(last[used], places[node]);
    if (takes_exit(instruction.op)) last_taken[static_cast<size_t>(instruction.immediate)] = node;
  }
  for (const size_t exit : schedule.exits) {
    for (const Node used : ir.exits[exit].saved)
      last[used] = std::max(last[used], last_taken[exit]);
  }
  for (const Nest& nest : schedule.nests) {
    for (size_t node = 1; nest.is_loop && node < nest.start; ++node) {
      if (last[node] >= nest.start) last[node] = std::max(last[node], nest.end - 1);
    }
  }
  return last;
}

}  // namespace

Schedule::Schedule(const Ir& ir) : uses(ir.size()), locals(ir.size()), nests(find_nests(ir)) {
  const std::vector<size_t> places = place_expressions(ir, count_uses(ir, exits), uses);
  const std::vector<size_t> last = find_last_uses(ir, *this, places);

  // For each type, the place at which each of its locals is next free.
  std::array<std::vector<size_t>, 4> free_at;
  for (size_t node = 1; node < ir.size(); ++node) {
    const auto type = static_cast<size_t>(ir.at(node).type);
    if (uses[node] != Use::alone || ir.at(node).type == Type::none) continue;
    std::vector<size_t>& ends = free_at[type];
    const auto free = std::ranges::find_if(ends, [&](size_t end) { return end <= node; });
    locals[node] = static_cast<uint16_t>(free - ends.begin());
    if (free == ends.end()) ends.emplace_back();
    ends[locals[node]] = last[node];
    local_counts[type] = static_cast<uint16_t>(ends.size());
  }
}

}  // namespace gg::compiler

#include "compiler/bytecode/flow_graph.hpp"

#include <algorithm>
#include <utility>

namespace gg::compiler {
namespace {

constexpr size_t no_loop = SIZE_MAX;
constexpr int max_loop_depth = 12;
using Links = std::vector<std::vector<size_t>>;

/// Reverse post-order from block 0. The last successor of a block comes first.
std::vector<size_t> forward_order(const Links& successors) {
  std::vector<size_t> order;
  std::vector<bool> seen(successors.size());
  std::vector<std::pair<size_t, size_t>> path{{0, 0}};
  seen[0] = true;
  while (!path.empty()) {
    auto& [block, tried] = path.back();
    if (tried == successors[block].size()) {
      order.push_back(block);
      path.pop_back();
      continue;
    }
    const size_t next = successors[block][tried++];
    if (seen[next]) continue;
    seen[next] = true;
    path.emplace_back(next, 0);
  }
  std::ranges::reverse(order);
  return order;
}

}  // namespace

FlowGraph::FlowGraph(const Function& function, size_t first, size_t last) {
  const std::vector<Bytecode>& code = function.code;
  for (size_t i = first; i <= last; ++i) {
    if (i == first || code[i].is_target || code[i - 1].jumps() || !code[i - 1].falls_through()) {
      blocks.push_back({.first = i});
    }
    blocks.back().end = i + 1;
    if (code[i].writes_local()) blocks.back().written.set(static_cast<size_t>(code[i].operand));
  }

  Links successors(blocks.size());
  for (size_t block = 0; block < blocks.size(); ++block) {
    const Bytecode& end = code[blocks[block].end - 1];
    const auto target = end.jumps() ? block_at(static_cast<size_t>(end.operand)) : std::nullopt;
    if (target) successors[block].push_back(*target);
    if (end.falls_through() && block + 1 < blocks.size()) successors[block].push_back(block + 1);
  }
  const std::vector<size_t> order = forward_order(successors);
  std::vector<size_t> rank(blocks.size());
  Links predecessors(blocks.size());
  for (size_t i = 0; i < order.size(); ++i) {
    rank[order[i]] = i;
    for (const size_t next : successors[order[i]]) predecessors[next].push_back(order[i]);
  }

  // Outer loops come first, so each block ends up marked with its innermost.
  std::vector<size_t> loop_of(blocks.size(), no_loop);
  std::vector<int> depth(blocks.size());
  for (const size_t head : order) {
    const size_t outer = loop_of[head];
    (outer == no_loop ? outermost : blocks[outer].members).push_back(head);
    std::vector<size_t> pending;
    for (const size_t from : predecessors[head]) {
      if (rank[from] >= rank[head]) pending.push_back(from);
    }
    if (pending.empty()) continue;
    blocks[head].heads_loop = true;
    depth[head] = outer == no_loop ? 1 : depth[outer] + 1;
    if (depth[head] > max_loop_depth) throw GiveUp{Obstacle::too_large};
    loop_of[head] = head;
    while (!pending.empty()) {
      const size_t block = pending.back();
      pending.pop_back();
      if (std::exchange(loop_of[block], head) == head) continue;
      if (rank[block] < rank[head]) throw GiveUp{Obstacle::rare_instruction};
      blocks[head].written |= blocks[block].written;
      pending.insert(pending.end(), predecessors[block].begin(), predecessors[block].end());
    }
  }
}

std::optional<size_t> FlowGraph::block_at(size_t instruction) const {
  const auto found = std::ranges::lower_bound(blocks, instruction, {}, &Block::first);
  if (found == blocks.end() || found->first != instruction) return std::nullopt;
  return found - blocks.begin();
}

}  // namespace gg::compiler

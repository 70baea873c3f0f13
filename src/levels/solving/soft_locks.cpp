#include "levels/solving/soft_locks.hpp"

namespace gg::levels {
namespace {

constexpr size_t max_edges = size_t{1} << 24U;

/// The edges into each state, as linked lists in one array. Entry 0 ends a list.
struct Predecessors {
  struct Edge {
    uint32_t from;
    uint32_t next;
  };

  Vector<uint32_t> first;
  Vector<Edge> edges{{0, 0}};

  /// Walks backward from `open`, going on through each state for which `enter` is true.
  template <class Enter>
  void spread(Vector<uint32_t> open, Enter enter) const {
    while (!open.empty()) {
      const uint32_t state = open.back();
      open.pop_back();
      for (uint32_t e = first[state]; e != 0; e = edges[e].next) {
        if (enter(edges[e].from)) open.push_back(edges[e].from);
      }
    }
  }
};

}  // namespace

std::optional<SoftLocks> find_soft_locks(const Level& level, const Rules& rules,
                                         const Search& search, Meter& meter) {
  if (!search.complete()) return std::nullopt;
  const Vector<Search::Node>& nodes = search.nodes();
  Predecessors graph{Vector<uint32_t>(nodes.size())};
  Vector<uint32_t> goals;
  Vector<uint32_t> dead_ends;
  Vector<int> ways_on(nodes.size());
  Vector<bool> wins(nodes.size());
  Path moves;
  for (uint32_t i = 0; i < nodes.size(); ++i) {
    if (nodes[i].state.at == level.goal) {
      goals.push_back(i);
      wins[i] = true;
      continue;
    }
    moves.clear();
    rules.moves(nodes[i].state, moves);
    meter.charge(Cost::level_state + Cost::level_move.times(moves));
    ways_on[i] = count_of(moves);
    if (moves.empty()) dead_ends.push_back(i);
    if (graph.edges.size() + moves.size() > max_edges) return std::nullopt;
    for (const Move& move : moves) {
      uint32_t& first = graph.first[search.index_of(move.to)];
      graph.edges.push_back({i, first});
      first = static_cast<uint32_t>(graph.edges.size() - 1);
    }
  }
  graph.spread(goals, [&](uint32_t state) {
    const bool fresh = !wins[state];
    wins[state] = true;
    return fresh;
  });
  graph.spread(dead_ends, [&](uint32_t state) { return --ways_on[state] == 0; });

  SoftLocks locks;
  locks.reachable = count_of(nodes);
  StateTable listed;
  for (size_t i = 0; i < nodes.size(); ++i) {
    if (wins[i]) continue;
    ++locks.locked;
    const State& state = nodes[i].state;
    // Without time there are no obstacles, and a hero with no move is just stuck.
    if (ways_on[i] == 0 && level.period > 1) {
      ++locks.doomed;
    } else if (listed[state_key(level.size, state.at, state.layer, 0)]++ == 0) {
      locks.traps.push_back(state);
    }
  }
  return locks;
}

}  // namespace gg::levels

#pragma once

#include <algorithm>

#include "base/arena_containers.hpp"

namespace gg {

/// The open list of Dijkstra's search, where steps have few different costs. Places are settled in
/// order, so those reached by steps of one cost arrive in order too, and need only a queue: a lane.
/// The heap is then of the lanes, and not of the places.
class Frontier {
 public:
  struct Entry {
    double distance;
    int place;
  };

  explicit Frontier(size_t lanes) : lanes_(lanes) {}

  [[nodiscard]] bool empty() const { return heap_.empty(); }

  /// It must be no nearer than the last entry of that lane.
  void push(size_t lane_index, Entry entry) {
    Lane& lane = lanes_[lane_index];
    lane.entries.push_back(entry);
    if (lane.entries.size() - lane.taken > 1) return;
    size_t at = heap_.size();
    heap_.emplace_back();
    for (; at > 0 && entry.distance < heap_[(at - 1) / 2].distance; at = (at - 1) / 2) {
      heap_[at] = heap_[(at - 1) / 2];
    }
    heap_[at] = {.distance = entry.distance, .lane = &lane};
  }

  /// One of the nearest.
  [[nodiscard]] Entry pop() {
    Lane& lane = *heap_.front().lane;
    const Entry entry = lane.take();
    if (lane.taken < lane.entries.size()) {
      sink({.distance = lane.entries[lane.taken].distance, .lane = &lane});
    } else {
      const Head last = heap_.back();
      heap_.pop_back();
      if (!heap_.empty()) sink(last);
    }
    return entry;
  }

 private:
  struct Lane {
    Vector<Entry> entries;
    size_t taken = 0;

    [[nodiscard]] Entry take() {
      constexpr size_t least_dropped = 256;
      const Entry entry = entries[taken++];
      if (taken >= least_dropped && 2 * taken >= entries.size()) {
        entries.erase(entries.begin(), entries.begin() + static_cast<ptrdiff_t>(taken));
        taken = 0;
      }
      return entry;
    }
  };
  /// A lane that is not empty, by the distance of its first entry.
  struct Head {
    double distance;
    Lane* lane;
  };

  /// Puts a head in the place of the top one.
  void sink(Head head) {
    size_t at = 0;
    for (size_t child = 1; child < heap_.size(); child = (2 * at) + 1) {
      const size_t sibling = std::min(child + 1, heap_.size() - 1);
      child += static_cast<size_t>(heap_[sibling].distance < heap_[child].distance);
      if (head.distance <= heap_[child].distance) break;
      heap_[at] = heap_[child];
      at = child;
    }
    heap_[at] = head;
  }

  Vector<Lane> lanes_;
  Vector<Head> heap_;
};

}  // namespace gg

#pragma once

#include <algorithm>
#include <cstdint>

#include "base/arena_containers.hpp"

namespace gg::levels {

/// The open list of a search. Equal costs leave in order of node, so the order is total and no
/// standard library's heap can change it.
class Frontier {
 public:
  struct Entry {
    int64_t cost;
    uint32_t node;
  };

  [[nodiscard]] bool empty() const { return heap_.empty(); }

  void push(int64_t cost, uint32_t node) {
    heap_.push_back({cost, node});
    std::push_heap(heap_.begin(), heap_.end(), Later{});
  }

  Entry pop() {
    std::pop_heap(heap_.begin(), heap_.end(), Later{});
    const Entry first = heap_.back();
    heap_.pop_back();
    return first;
  }

 private:
  struct Later {
    bool operator()(const Entry& a, const Entry& b) const {
      return a.cost != b.cost ? a.cost > b.cost : a.node > b.node;
    }
  };

  Vector<Entry> heap_;
};

}  // namespace gg::levels

#pragma once

#include <cstdint>

#include "base/arena_containers.hpp"
#include "levels/level.hpp"

namespace gg::levels {

/// A cell of the expanded graph as one number. `phase` is the tick within the period.
[[nodiscard]] inline uint64_t state_key(const Size& size, Cell at, int layer, int phase) {
  return (static_cast<uint64_t>(size.index(at)) << 16U) | (static_cast<uint64_t>(phase) << 1U) |
         static_cast<uint64_t>(layer);
}

/// A hash map from states to numbers, in which 0 means absent. Levels are mostly rock, so memory
/// follows the states that a search meets, not width x height x depth x layers x period.
/// It cannot be iterated, so its order can never reach a result.
class StateTable {
 public:
  [[nodiscard]] uint32_t find(uint64_t key) const { return slots_[position(key)].value; }

  /// The reference lasts until the next call.
  uint32_t& operator[](uint64_t key) {
    if (used_ * 3 >= slots_.size() * 2) grow();
    Slot& slot = slots_[position(key)];
    if (slot.key == vacant) {
      slot.key = key;
      ++used_;
    }
    return slot.value;
  }

 private:
  static constexpr uint64_t vacant = UINT64_MAX;

  struct Slot {
    uint64_t key = vacant;
    uint32_t value = 0;
  };

  [[nodiscard]] size_t position(uint64_t key) const {
    const size_t mask = slots_.size() - 1;
    size_t i = static_cast<size_t>((key * 0x9e3779b97f4a7c15) >> 38U) & mask;
    while (slots_[i].key != key && slots_[i].key != vacant) i = (i + 1) & mask;
    return i;
  }

  void grow() {
    Vector<Slot> old(slots_.size() * 2);
    old.swap(slots_);
    for (const Slot& slot : old) {
      if (slot.key != vacant) slots_[position(slot.key)] = slot;
    }
  }

  Vector<Slot> slots_ = Vector<Slot>(256);
  size_t used_ = 0;
};

}  // namespace gg::levels

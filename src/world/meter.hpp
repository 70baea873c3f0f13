#pragma once

#include <cstdint>
#include <limits>
#include <utility>

namespace gg {

/// Counts the world's own work, Box2D's included, in steps that are the same on every engine. A
/// step is about as long as looking at one node of a tree or a list.
class Meter {
 public:
  static constexpr int64_t steps_per_operation = 4;

  /// Past the allowance it does not return: the match ends, out of operations.
  void spend(int64_t steps) {
    steps_ += steps;
    if (steps_ > allowance_) stop();
  }
  /// How much may be spent before the next `take_operations`.
  void allow(int64_t operations) { allowance_ = operations * steps_per_operation; }
  [[nodiscard]] int64_t take_operations() { return std::exchange(steps_, 0) / steps_per_operation; }

 private:
  [[noreturn]] static void stop();

  int64_t steps_ = 0;
  int64_t allowance_ = std::numeric_limits<int64_t>::max();
};

}  // namespace gg

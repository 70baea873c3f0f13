#pragma once

#include <utility>

#include "base/costs.hpp"

namespace gg {

/// Holds what the world has done until the room takes it, since the world knows no script.
class Meter {
 public:
  /// Steps cost nothing until this is first called. It sets how many operations' worth of them may
  /// be charged before each `take`.
  void allow(int64_t operations) { allowance_ = operations * Cost::steps_per_operation; }

  /// Past the allowance it does not return: the match ends, out of operations.
  void charge(Steps steps) {
    if (allowance_ == 0) return;
    steps_ += steps;
    if (steps_.count() > allowance_) stop();
  }
  void charge(Operations operations) { operations_ += operations; }

  [[nodiscard]] Operations take() {
    return std::exchange(operations_, {}) + Cost::of(std::exchange(steps_, {}));
  }

 private:
  [[noreturn]] static void stop();

  Steps steps_;
  Operations operations_;
  int64_t allowance_ = 0;
};

}  // namespace gg

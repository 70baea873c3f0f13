#pragma once

#include <quickjs.h>

#include "base/costs.hpp"
#include "base/edition.hpp"

namespace gg {

/// The operations that a room's script may spend, and those that it has.
class Budget {
 public:
  Budget(JSContext* context, const Edition& edition)
      : context_(context), charges_world_(edition.charge_world_work) {}

  /// Gives the script `operations` more to spend, and books what it spent since the last call.
  void allow(int64_t operations) {
    JSRuntime* runtime = JS_GetRuntime(context_);
    if (allowance_ > 0) {
      const int64_t spent = allowance_ - JS_GetBudget(runtime);
      total_ += spent;
      peak_ = std::max(peak_, static_cast<double>(spent) / static_cast<double>(allowance_));
    }
    allowance_ = operations;
    JS_SetBudget(runtime, operations);
  }

  /// Past the allowance these do not return. The prices are in `Cost`.
  void charge(Operations operations) const { JS_Charge(context_, operations.count()); }
  void charge(Overhead overhead) const {
    if (charges_world_) JS_Charge(context_, overhead.count());
  }
  /// For a reading of the world, which cannot use its `Meter`: a bot must leave no trace.
  void charge(Steps steps) const {
    if (charges_world_) charge(std::min(Cost::of(steps), Cost::longest_reading));
  }

  /// Whether nothing has been spent of the last allowance.
  [[nodiscard]] bool is_whole() const {
    return JS_GetBudget(JS_GetRuntime(context_)) == allowance_;
  }
  /// Of what is booked: the sum, and the greatest share of one allowance.
  [[nodiscard]] int64_t total() const { return total_; }
  [[nodiscard]] double peak() const { return peak_; }

 private:
  JSContext* context_;
  bool charges_world_;
  int64_t allowance_ = 0;
  int64_t total_ = 0;
  double peak_ = 0;
};

}  // namespace gg

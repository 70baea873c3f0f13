#pragma once

#include <compare>
#include <cstdint>
#include <tuple>

#include "world/limits.hpp"

namespace gg::debugger {

/// The parts of a frame, in order. Script runs only in `bot`, `script` and `contacts`.
enum class Phase : uint8_t { bot, opening, script, physics, contacts, closing, end };

/// A point in a match: the start of a phase, a mark being passed, or an instruction about to run.
/// Every jump, call and return is charged, so no instruction runs twice on one count of operations.
/// That makes a moment the same on every replay, whichever functions the hook stops in.
struct Moment {
  /// The `step` of an instruction, which comes after the marks that are crossed at its `pc`.
  static constexpr uint32_t instruction = 0xffff;
  static constexpr int32_t no_function = -1;

  Frame frame = 0;
  Phase phase = Phase::bot;
  /// It grows as the budget is spent, and is 0 only at the start of the phase.
  int64_t operations = 0;
  uint32_t pc = 0;
  uint32_t step = 0;
  /// Only that one need stop for the hook, to find the moment again.
  int32_t function = no_function;

  [[nodiscard]] static Moment end_of(Frame frame) { return {.frame = frame, .phase = Phase::end}; }
  [[nodiscard]] auto order() const { return std::tie(frame, phase, operations, pc, step); }

  friend std::strong_ordering operator<=>(const Moment& a, const Moment& b) {
    return a.order() <=> b.order();
  }
  friend bool operator==(const Moment& a, const Moment& b) { return a.order() == b.order(); }
};

}  // namespace gg::debugger

#pragma once

#include "debugger/values/aside.hpp"

namespace gg::debugger {

/// Where a step or a run ends, and why.
struct Stop {
  enum class Reason : uint8_t { step, point, fault, start, end, pause };

  Moment at;
  Reason reason = Reason::step;
  /// Of a breakpoint: which, and what its condition met.
  size_t point = 0;
  std::optional<Trouble> trouble;
};

}  // namespace gg::debugger

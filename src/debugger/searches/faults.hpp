#pragma once

#include "debugger/time/timeline.hpp"

namespace gg::debugger {

/// The instruction that threw what a script's known fault is about. For a fault with no throw, it
/// is the place that the fault names, or else the last instruction that ran.
[[nodiscard]] Moment moment_of_fault(Timeline& timeline, Side side);

/// The first or the last known fault after `after`, up to and with `until`.
[[nodiscard]] std::optional<Moment> fault_between(Timeline& timeline, const Moment& after,
                                                  const Moment& until, bool last);

}  // namespace gg::debugger

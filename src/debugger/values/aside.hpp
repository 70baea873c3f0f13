#pragma once

#include "debugger/time/timeline.hpp"

namespace gg::debugger {

/// Why an expression gave no value. It is `Trouble` of runtime/host/contract/debugging.ts, and is
/// thrown by work that is done aside.
struct Trouble {
  enum class Kind : uint8_t { thrown, unset, endless, no_place, impure };

  Kind kind;
  /// The words of what was thrown, or the name of the variable.
  std::string text;
  /// As `Fault::reason`.
  std::string reason;
};

struct AsideOutcome {
  std::optional<Trouble> trouble;
  /// Whether it may have changed what the script can see. The frame cannot go on then.
  bool changed = false;
};

/// Runs `work` in a room, in the middle of a frame, on a budget of its own. It may run script, and
/// throw ScriptThrew or Trouble. Unless it is `guarded`, it is taken to have changed something.
///
/// The guard lets script read, and write to what it has itself made. That covers most conditions
/// and log lines, which then cost no replay.
[[nodiscard]] AsideOutcome aside(Timeline& timeline, Side side, bool guarded,
                                 const std::function<void(Room&)>& work);

}  // namespace gg::debugger

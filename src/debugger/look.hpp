#pragma once

#include "debugger/values/reference.hpp"

namespace gg::debugger {

struct Question {
  Reference reference;
  /// The first of its children to list.
  std::optional<size_t> list_from;
};

/// `Look` (runtime/host/contract/debugging.ts): the stack at a moment of the match, and the values
/// asked for. The log is left out unless it has `log_from`.
[[nodiscard]] Json look(Timeline& timeline, const Moment& at, std::span<const Question> questions,
                        std::optional<size_t> log_from);

}  // namespace gg::debugger

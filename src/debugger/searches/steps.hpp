#pragma once

#include "debugger/searches/passes.hpp"

namespace gg::debugger {

enum class Step : uint8_t { in, over, out, back };

/// Goes to another of the author's statements, in the same script.
///
/// - `in` takes the next one, wherever it is.
/// - `over` stays in its call, also across an `await`. After that it takes the next turn of a
///   callback, or the caller's next statement, or whatever the engine next calls.
/// - `out` stops in the caller, as soon as that goes on.
/// - `back` undoes `over`.
///
/// On the way ahead, a breakpoint or a fault stops it sooner.
[[nodiscard]] Stop take_step(Timeline& timeline, Points points, const Moment& from, Step step);

}  // namespace gg::debugger

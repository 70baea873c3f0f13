#pragma once

#include "debugger/searches/place.hpp"

namespace gg::debugger {

/// A write that changed a value, or first gave it.
struct Write {
  /// The instruction that made it, or the start of the phase in which the engine did.
  Moment at;
  /// As `Reader::describe` gives them.
  Json before;
  Json after;
};

/// The last write before `from` or the first after it, of the place that a reference leads to at
/// `at`. It is the place that is followed, under whatever name it was written. Throws Trouble.
[[nodiscard]] std::optional<Write> find_write(Timeline& timeline, const Moment& at,
                                              const Reference& reference, const Moment& from,
                                              bool backwards);

/// The last statement before `at` of the generator or the async function at a level of the stack.
[[nodiscard]] std::optional<Moment> last_statement(Timeline& timeline, const Moment& at,
                                                   size_t level);

}  // namespace gg::debugger

#pragma once

#include "debugger/searches/stop.hpp"
#include "debugger/values/scope.hpp"

// Breakpoints and log lines, which are both a search for the passes over some marks.

namespace gg::debugger {

struct Point {
  uint32_t mark = 0;
  /// A breakpoint's condition, or what a log line shows.
  std::optional<Expression> expression;
};
using Points = std::span<const Point>;

/// A pass goes by how many came before it in its frame, and not by its moment. An expression can
/// fill a cache that the script would have paid for, which shifts the operations that follow.
struct Pass {
  Frame frame = 0;
  uint32_t ordinal = 0;

  friend auto operator<=>(const Pass&, const Pass&) = default;
};

/// The first pass that comes after a moment or, `with_it`, is at it.
[[nodiscard]] Pass pass_after(Timeline& timeline, Points points, const Moment& moment,
                              bool with_it);
/// The end of its frame, if that has no such pass.
[[nodiscard]] Moment moment_of_pass(Timeline& timeline, Points points, Pass pass);

/// The next breakpoint whose condition holds or fails, or the next fault, or else the match's end.
/// It pauses at the end of the frame `last`, or of one that it plays when `is_late`.
[[nodiscard]] Stop run_ahead(Timeline& timeline, Points points, const Moment& from, Frame last,
                             const std::function<bool()>& is_late);
/// The same, towards the start.
[[nodiscard]] Stop run_back(Timeline& timeline, Points points, const Moment& from,
                            const std::function<bool()>& is_late);

struct Sample {
  Pass pass;
  size_t point = 0;
  /// As the script's log would count it.
  Frame frame = 0;
  std::string text;
  Json data;
  std::optional<Trouble> trouble;
};

/// The value of each point's expression at each pass from `first` until `end`, for as long as
/// `take` returns true. Each is evaluated on the match as it was, whatever the others did.
void each_sample(Timeline& timeline, Points points, Pass first, Pass end,
                 const std::function<bool(Sample)>& take);

}  // namespace gg::debugger

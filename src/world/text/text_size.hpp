#pragma once

#include <string_view>
#include <vector>

#include "world/pieces/piece.hpp"
#include "world/rules.hpp"

namespace gg {

struct TextSize {
  double width = 0;
  double height = 0;
  uint32_t lines = 0;
};

/// The room that a text or a button's letters take before any scale: the most of any of its
/// languages. Throws Misuse if the bundle has no metrics for its font.
[[nodiscard]] TextSize measure_text(const Piece& piece, const Rules& rules);

/// Runs of letters, between which a page may start a new line if they do not fit.
using Runs = std::vector<std::string_view>;

/// The lines in which a page draws one of a piece's languages. In a game that measures they are
/// those that were measured, of one run each. Any other bundle has no widths, and the page's own
/// serve.
[[nodiscard]] std::vector<Runs> lines_to_draw(const Piece& piece, std::string_view words,
                                              const Rules& rules);

}  // namespace gg

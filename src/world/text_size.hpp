#pragma once

#include "world/piece.hpp"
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

}  // namespace gg

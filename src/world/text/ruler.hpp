#pragma once

#include <optional>
#include <string_view>

#include "world/rules.hpp"

namespace gg {

/// How wide letters are, in thousandths of their size. Kerning and ligatures are left out.
struct Ruler {
  /// Null for the system's monospaced font.
  const FontMetrics* font = nullptr;
  bool bold = false;

  /// If the font has the letter.
  [[nodiscard]] std::optional<uint32_t> in_font(uint32_t letter) const;
  /// What the font lacks is taken to be as wide as in the fonts that a browser falls back on.
  [[nodiscard]] double width(std::string_view text) const;
};

}  // namespace gg

#include "world/text/ruler.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "world/text/fallback_widths.hpp"
#include "world/text/unicode.hpp"

namespace gg {
namespace {

/// Noto Color Emoji's.
constexpr uint32_t emoji_width = 1245;
constexpr uint32_t full_width = 1000;
/// Menlo's and DejaVu Sans Mono's; Courier's is 600. It also stands for a letter of no known width.
constexpr uint32_t typewriter_width = 602;
/// Below this, a font's own glyph is a digit or a sign, and not its drawing of an emoji.
constexpr uint32_t first_pictograph = 0x2600;

/// 0 if it is not in the table.
uint32_t fallback_width(uint32_t letter, bool bold) {
  size_t start = 0;
  for (const auto& [first, count] : fallback::blocks) {
    if (letter >= first && letter - first < count) {
      return (bold ? fallback::bold : fallback::regular)[start + (letter - first)];
    }
    start += count;
  }
  return 0;
}

uint32_t grapheme_width(const Ruler& ruler, std::string_view grapheme) {
  std::string_view marks = grapheme;
  const uint32_t letter = grapheme == "\t" ? ' ' : take_letter(marks);
  const std::optional<uint32_t> own = ruler.in_font(letter);
  if (is_emoji(grapheme)) return own && letter >= first_pictograph ? *own : emoji_width;
  const Breadth breadth = breadth_of(letter);
  if (breadth == Breadth::none) return 0;
  if (own) return *own;
  if (const uint32_t known = fallback_width(letter, ruler.bold); known != 0) {
    return ruler.font == nullptr ? typewriter_width : known;
  }
  if (breadth == Breadth::full) return full_width;
  if (breadth == Breadth::half) return full_width / 2;
  return breadth == Breadth::picture && letter > 0xff ? emoji_width : typewriter_width;
}

}  // namespace

std::optional<uint32_t> Ruler::in_font(uint32_t letter) const {
  if (font == nullptr) return {};
  const auto found = std::ranges::lower_bound(font->letters, letter);
  if (found == font->letters.end() || *found != letter) return {};
  return (bold ? font->bold : font->regular)[static_cast<size_t>(found - font->letters.begin())];
}

double Ruler::width(std::string_view text) const {
  double sum = 0;
  while (!text.empty()) sum += grapheme_width(*this, take_grapheme(text));
  return sum;
}

}  // namespace gg

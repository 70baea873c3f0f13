#include "world/text_size.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "world/misuse.hpp"
#include "world/phrase.hpp"

namespace gg {
namespace {

/// In sizes. web/draw/letters.ts draws with the same.
constexpr double line_height = 1.25;
/// For a letter that the font lacks, and that the page takes from another.
constexpr uint32_t unknown_width = 1000;

struct Ruler {
  const FontMetrics* font;
  bool bold;
  /// In thousandths of the size. 0 never wraps.
  double room;

  [[nodiscard]] double width(uint32_t letter) const {
    const auto found = std::ranges::lower_bound(font->letters, letter);
    if (found == font->letters.end() || *found != letter) return unknown_width;
    return (bold ? font->bold : font->regular)[static_cast<size_t>(found - font->letters.begin())];
  }

  /// Lines break at spaces, and a word that is wider than the room sticks out.
  [[nodiscard]] TextSize lay_out(std::string_view text) const {
    TextSize size{.lines = 1};
    double line = 0;
    double gap = 0;
    double word = 0;
    const auto end_word = [&] {
      if (word == 0) return;
      if (room > 0 && line > 0 && line + gap + word > room) {
        ++size.lines;
        line = gap = 0;
      }
      line += std::exchange(gap, 0) + std::exchange(word, 0);
      size.width = std::max(size.width, line);
    };
    while (!text.empty()) {
      const uint32_t letter = take_letter(text);
      if (letter == ' ' || letter == '\n') end_word();
      if (letter == '\n') {
        ++size.lines;
        line = gap = 0;
      } else {
        (letter == ' ' ? gap : word) += width(letter);
      }
    }
    end_word();
    return size;
  }
};

}  // namespace

TextSize measure_text(const Piece& piece, const Rules& rules) {
  const Traits& traits = piece.traits();
  auto font = rules.fonts.find(std::string_view(traits.font));
  // A family of the player's system is not known in advance.
  if (font == rules.fonts.end()) font = rules.fonts.find("");
  if (font == rules.fonts.end()) throw Misuse(slip::no_metrics, {{"nombre", traits.font}});
  const double size = traits.text_size;
  const double margin = piece.shape == Shape::button ? std::min(size, traits.width / 8) : 0;
  const Ruler ruler{.font = &font->second,
                    .bold = traits.bold,
                    .room = size > 0 ? 1000 * (traits.width - margin) / size : 0};
  TextSize most;
  phrase::each(traits.text, [&](std::string_view /*language*/, std::string_view words) {
    const TextSize one = ruler.lay_out(words);
    most.width = std::max(most.width, one.width * size / 1000);
    most.lines = std::max(most.lines, one.lines);
  });
  most.height = most.lines * line_height * size;
  return most;
}

}  // namespace gg

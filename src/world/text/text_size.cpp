#include "world/text/text_size.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "world/misuse.hpp"
#include "world/text/phrase.hpp"
#include "world/text/ruler.hpp"
#include "world/text/unicode.hpp"

namespace gg {
namespace {

/// In sizes. web/draw/letters.ts draws with the same.
constexpr double line_height = 1.25;
/// In thousandths of a size, where widths are whole. Rounding in a script or here is far less.
constexpr double rounding_slack = 1e-3;

struct TextLine {
  std::string_view text;
  /// In thousandths of the size.
  double width = 0;
};

/// Whether a list of CSS families ends in `monospace` or `ui-monospace`.
bool is_monospace(std::string_view families) {
  constexpr std::string_view name = "monospace";
  families = families.substr(0, families.find_last_not_of(' ') + 1);
  return families.size() >= name.size() &&
         std::ranges::equal(families.substr(families.size() - name.size()), name,
                            [](char given, char wanted) { return (given | 0x20) == wanted; });
}

std::optional<Ruler> ruler_for(const Traits& traits, const Rules& rules) {
  auto font = rules.fonts.find(std::string_view(traits.font));
  // Any other family of the player's system is not known in advance.
  if (font == rules.fonts.end()) font = rules.fonts.find("");
  if (font == rules.fonts.end()) return {};
  if (rules.edition.unicode_text && is_monospace(traits.font)) return Ruler{};
  return Ruler{.font = &font->second, .bold = traits.bold};
}

double in_thousandths(double width, const Traits& traits) {
  return traits.text_size > 0 ? 1000 * width / traits.text_size : 0;
}

/// The width at which lines wrap, in thousandths of the size. 0 never wraps.
double room_in(const Piece& piece) {
  const Traits& traits = piece.traits();
  const bool is_button = piece.shape == Shape::button;
  const double margin = is_button ? std::min(traits.text_size, traits.width / 8) : 0;
  return in_thousandths(traits.width - margin, traits);
}

double widest(const std::vector<TextLine>& lines) {
  return std::ranges::max(lines, {}, &TextLine::width).width;
}

/// A word that is wider than the room sticks out. Spaces at the end of a line count only if the
/// author ended it there and they fit.
std::vector<TextLine> wrap_lines(std::string_view text, const Ruler& ruler, double room) {
  const auto fits = [&](double width) { return room <= 0 || width <= room + rounding_slack; };
  const auto extend = [](TextLine& line, std::string_view last, double width) {
    line = {.text = {line.text.begin(), last.end()}, .width = width};
  };
  std::vector<TextLine> lines{{.text = text.substr(0, 0)}};
  double gap = 0;
  while (!text.empty()) {
    const Word word = take_word(text);
    const double width = ruler.width(word.letters);
    if (lines.back().width > 0 && width > 0 && !fits(lines.back().width + gap + width)) {
      lines.push_back({.text = word.letters, .width = width});
    } else {
      extend(lines.back(), word.letters, lines.back().width + gap + width);
    }
    gap = ruler.width(word.gap);
    if ((word.ends_line || text.empty()) && fits(lines.back().width + gap)) {
      extend(lines.back(), word.gap, lines.back().width + gap);
    }
    if (word.ends_line) {
      lines.push_back({.text = text.substr(0, 0)});
      gap = 0;
    }
  }
  return lines;
}

std::vector<TextLine> lay_out(const Piece& piece, std::string_view text, const Ruler& ruler) {
  std::vector<TextLine> lines = wrap_lines(text, ruler, room_in(piece));
  if (piece.shape != Shape::button) return lines;
  // A button gives up its margin where that saves a line.
  const Traits& traits = piece.traits();
  std::vector<TextLine> tight = wrap_lines(text, ruler, in_thousandths(traits.width, traits));
  return tight.size() < lines.size() ? tight : lines;
}

/// Before `unicode_text`: lines break at spaces alone, and each code point has a width.
TextSize size_by_spaces(std::string_view text, const Ruler& ruler, double room) {
  constexpr uint32_t unknown_width = 1000;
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
      (letter == ' ' ? gap : word) += ruler.in_font(letter).value_or(unknown_width);
    }
  }
  end_word();
  return size;
}

TextSize size_of(const std::vector<TextLine>& lines) {
  return {.width = widest(lines), .lines = static_cast<uint32_t>(lines.size())};
}

}  // namespace

TextSize measure_text(const Piece& piece, const Rules& rules) {
  const Traits& traits = piece.traits();
  const std::optional<Ruler> ruler = ruler_for(traits, rules);
  if (!ruler) throw Misuse(slip::no_metrics, {{"nombre", traits.font}});
  TextSize most;
  phrase::each(traits.text, [&](std::string_view /*language*/, std::string_view words) {
    const TextSize one = rules.edition.unicode_text ? size_of(lay_out(piece, words, *ruler))
                                                    : size_by_spaces(words, *ruler, room_in(piece));
    most.width = std::max(most.width, one.width * traits.text_size / 1000);
    most.lines = std::max(most.lines, one.lines);
  });
  most.height = most.lines * line_height * traits.text_size;
  return most;
}

std::vector<Runs> lines_to_draw(const Piece& piece, std::string_view words, const Rules& rules) {
  std::vector<Runs> lines;
  const std::optional<Ruler> ruler = ruler_for(piece.traits(), rules);
  if (ruler && rules.edition.unicode_text) {
    for (const TextLine& line : lay_out(piece, words, *ruler)) lines.push_back({line.text});
    return lines;
  }
  const bool wraps = room_in(piece) > 0;
  lines.emplace_back();
  while (!words.empty()) {
    const Word word = take_word(words);
    Runs& runs = lines.back();
    if (wraps || runs.empty()) runs.push_back(word.letters);
    runs.back() = {runs.back().begin(), word.gap.end()};
    if (word.ends_line) lines.emplace_back();
  }
  return lines;
}

}  // namespace gg

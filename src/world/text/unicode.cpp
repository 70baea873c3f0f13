#include "world/text/unicode.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"

extern "C" {
#include <eastasianwidthdef.h>
#include <emojidef.h>
#include <graphemebreak.h>
#include <linebreak.h>
#include <linebreakdef.h>
}

namespace gg {
namespace {

constexpr size_t longest_grapheme = 32;
constexpr uint32_t soft_hyphen = 0xad;
constexpr uint32_t emoji_joiner = 0x200d;
constexpr uint32_t keycap = 0x20e3;
constexpr uint32_t as_text = 0xfe0e;
constexpr uint32_t as_emoji = 0xfe0f;

LineBreakClass break_class(uint32_t letter) {
  static constexpr LineBreakContext no_language{};
  return lb_get_char_class(&no_language, letter);
}

bool is_newline(uint32_t letter) {
  const LineBreakClass kind = break_class(letter);
  return kind == LBP_BK || kind == LBP_CR || kind == LBP_LF || kind == LBP_NL;
}

/// The bytes of the first grapheme, or 0 if it goes on past `window` code points.
size_t grapheme_bytes(std::string_view text, size_t window) {
  std::array<utf32_t, longest_grapheme> letters{};
  std::array<size_t, longest_grapheme> ends{};
  std::array<char, longest_grapheme> breaks{};
  size_t count = 0;
  for (std::string_view rest = text; !rest.empty() && count < window; ++count) {
    letters[count] = take_letter(rest);
    ends[count] = text.size() - rest.size();
  }
  set_graphemebreaks_utf32(letters.data(), count, nullptr, breaks.data());
  for (size_t i = 0; i + 1 < count; ++i) {
    if (breaks[i] == GRAPHEMEBREAK_BREAK) return ends[i];
  }
  return count < window || window == longest_grapheme ? ends[count - 1] : 0;
}

}  // namespace

std::string_view take_grapheme(std::string_view& text) {
  const auto is_plain = [](char byte) { return byte >= ' ' && byte <= '~'; };
  size_t bytes = std::ranges::all_of(text.substr(0, 2), is_plain) ? 1 : 0;
  for (size_t window = 2; bytes == 0; window *= 2) bytes = grapheme_bytes(text, window);
  const std::string_view grapheme = text.substr(0, bytes);
  text.remove_prefix(bytes);
  return grapheme;
}

std::string_view take_character(std::string_view& text, const Edition& edition) {
  if (edition.unicode_text) return take_grapheme(text);
  const std::string_view whole = text;
  (void)take_letter(text);
  return whole.substr(0, whole.size() - text.size());
}

Word take_word(std::string_view& text) {
  const std::string_view whole = text;
  LineBreakContext context{};
  size_t bytes = 0;
  bool ends_line = false;
  while (!text.empty() && !ends_line) {
    std::string_view rest = text;
    std::string_view grapheme = take_grapheme(rest);
    const uint32_t first = take_letter(grapheme);
    ends_line = is_newline(first);
    if (bytes == 0) {
      lb_init_break_context(&context, first, nullptr);
    } else if (lb_process_next_char(&context, first) == LINEBREAK_ALLOWBREAK && !ends_line) {
      break;
    }
    while (!grapheme.empty()) lb_process_next_char(&context, take_letter(grapheme));
    text = rest;
    if (!ends_line) bytes = whole.size() - text.size();
  }
  const std::string_view word = whole.substr(0, bytes);
  const size_t letters = word.find_last_not_of(" \t") + 1;
  return {.letters = word.substr(0, letters), .gap = word.substr(letters), .ends_line = ends_line};
}

bool is_emoji_part(uint32_t letter) {
  return letter == emoji_joiner || letter == as_emoji || letter == keycap ||
         break_class(letter) == LBP_EM;
}

bool is_emoji(std::string_view grapheme) {
  const uint32_t first = take_letter(grapheme);
  const uint32_t second = grapheme.empty() ? 0 : take_letter(grapheme);
  if (break_class(first) == LBP_RI || break_class(first) == LBP_EM) return true;
  const bool is_key = first == '#' || first == '*' || (first >= '0' && first <= '9');
  if (is_key) return second == as_emoji || second == keycap;
  if (second == as_text || !ub_is_extended_pictographic(first)) return false;
  // The wide ones are those that need no selector.
  return is_emoji_part(second) || ub_get_char_eaw_class(first) == EAW_W;
}

Breadth breadth_of(uint32_t letter) {
  const LineBreakClass kind = break_class(letter);
  if (kind == LBP_CM || kind == LBP_ZW || kind == LBP_ZWJ || kind == LBP_WJ ||
      letter == soft_hyphen) {
    return Breadth::none;
  }
  if (ub_is_extended_pictographic(letter)) return Breadth::picture;
  const EastAsianWidthClass width = ub_get_char_eaw_class(letter);
  if (width == EAW_W || width == EAW_F) return Breadth::full;
  return width == EAW_H ? Breadth::half : Breadth::usual;
}

}  // namespace gg

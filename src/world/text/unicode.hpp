#pragma once

#include <cstdint>
#include <string_view>

#include "base/edition.hpp"

// Unicode's rules for graphemes (UAX #29) and lines (UAX #14), over UTF-8. Nothing here allocates.
// They are libunibreak's, so its version is part of the rules.

namespace gg {

/// Takes what a reader sees as one letter off a text, which must not be empty. One of over 32 code
/// points is cut there.
[[nodiscard]] std::string_view take_grapheme(std::string_view& text);

/// A grapheme or, before `unicode_text`, a code point.
[[nodiscard]] std::string_view take_character(std::string_view& text, const Edition& edition);

/// A stretch of text in which no line may break.
struct Word {
  std::string_view letters;
  /// The spaces that follow them.
  std::string_view gap;
  /// Whether a line must end after it. The character that says so is in neither part.
  bool ends_line = false;
};

[[nodiscard]] Word take_word(std::string_view& text);

/// Whether a browser draws this grapheme as one picture.
[[nodiscard]] bool is_emoji(std::string_view grapheme);
/// A skin tone, a joiner or the like, which only means something inside an emoji.
[[nodiscard]] bool is_emoji_part(uint32_t letter);

enum class Breadth : uint8_t { none, usual, half, full, picture };

/// What Unicode says of a letter's width, whatever the font.
[[nodiscard]] Breadth breadth_of(uint32_t letter);

}  // namespace gg

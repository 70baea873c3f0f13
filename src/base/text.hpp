#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace gg {

/// Digits that read back as the same value, alike on every platform. Whole numbers have no ".0".
[[nodiscard]] std::string number_text(double value);
[[nodiscard]] std::string number_text(float value);

/// Text from a user, between quotes and cut to a length that suits a message.
[[nodiscard]] std::string quote(std::string_view text);

/// `a, b, c`, or `ninguno`.
template <class Names>
[[nodiscard]] std::string listed(const Names& names) {
  std::string text;
  for (const auto& name : names) text.append(text.empty() ? "" : ", ").append(name);
  return text.empty() ? "ninguno" : text;
}

/// The longest start of UTF-8 `text` that has at most `size` bytes and splits no character.
[[nodiscard]] std::string_view clip(std::string_view text, size_t size);

/// Takes the first code point off a text of UTF-8, which must not be empty.
[[nodiscard]] uint32_t take_letter(std::string_view& text);
/// Writes a code point, or a lone surrogate, as up to four bytes. Returns where they end.
char* put_letter(uint32_t letter, char* out);

}  // namespace gg

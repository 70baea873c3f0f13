#include "base/text.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <nlohmann/json.hpp>

namespace gg {
namespace {

// The JSON library's printer is linked anyway; std::to_chars would add its tables to the wasm.
template <class Float>
std::string shortest(Float value) {
  if (std::isnan(value)) return "NaN";
  if (std::isinf(value)) return value > 0 ? "Infinity" : "-Infinity";
  std::array<char, 64> digits{};
  char* end = nlohmann::detail::to_chars(digits.data(), digits.data() + digits.size(), value);
  std::string text(digits.data(), end);
  if (text.ends_with(".0")) text.resize(text.size() - 2);
  return text;
}

}  // namespace

std::string number_text(double value) { return shortest(value); }
std::string number_text(float value) { return shortest(value); }

std::string_view clip(std::string_view text, size_t size) {
  if (text.size() <= size) return text;
  while (size > 0 && (static_cast<unsigned char>(text[size]) & 0xc0) == 0x80) --size;
  return text.substr(0, size);
}

std::string quote(std::string_view text) {
  const std::string_view start = clip(text, 60);
  return '"' + std::string(start) + (start.size() < text.size() ? "...\"" : "\"");
}

uint32_t take_letter(std::string_view& text) {
  const auto lead = static_cast<uint8_t>(text[0]);
  const auto ones = static_cast<size_t>(std::countl_one(lead));
  const size_t length = std::clamp<size_t>(ones, 1, text.size());
  uint32_t letter = lead & (0xffU >> ones);
  for (const char byte : text.substr(1, length - 1)) {
    letter = (letter << 6) | (static_cast<uint8_t>(byte) & 0x3fU);
  }
  text.remove_prefix(length);
  return letter;
}

char* put_letter(uint32_t letter, char* out) {
  if (letter < 0x80) {
    *out = static_cast<char>(letter);
    return out + 1;
  }
  int rest = letter < 0x800 ? 1 : letter < 0x10000 ? 2 : 3;
  *out++ = static_cast<char>((0xff80U >> rest) | (letter >> (6 * rest)));
  while (rest-- > 0) *out++ = static_cast<char>(0x80 | ((letter >> (6 * rest)) & 0x3f));
  return out;
}

}  // namespace gg

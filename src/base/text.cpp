#include "base/text.hpp"

#include <array>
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

}  // namespace gg

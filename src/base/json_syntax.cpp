#include "base/json_syntax.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdlib>

#include "base/json_refusals.hpp"

#include "base/text.hpp"

namespace gg {
namespace {

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
/// The letters that may follow a backslash, but `u`, and what each stands for.
constexpr std::string_view escape_letters = "\"\\/bfnrt";
constexpr std::string_view escaped = "\"\\/\b\f\n\r\t";

bool is_space(int c) { return c == ' ' || c == '\n' || c == '\r' || c == '\t'; }
bool is_digit(int c) { return c >= '0' && c <= '9'; }
bool is_hex(int c) { return is_digit(c) || ((c | 0x20) >= 'a' && (c | 0x20) <= 'f'); }
bool is_high_surrogate(uint32_t unit) { return unit >> 10 == 0x36; }
bool is_low_surrogate(uint32_t unit) { return unit >> 10 == 0x37; }

uint32_t hex_unit(const char* digits) {
  uint32_t unit = 0;
  std::from_chars(digits, digits + 4, unit, 16);
  return unit;
}

/// RFC 8259. Each step answers false at the first fault, and `read` then counts up to that byte.
class Checker {
 public:
  explicit Checker(std::string_view text)
      : read(text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0), text_(text) {}

  bool document() { return value(token()) && token() == Token::end; }

  size_t read;
  bool overflowed = false;

 private:
  /// Punctuation stands for itself.
  struct Token {
    static constexpr int end = -1;
    static constexpr int broken = -2;
    static constexpr int string = -3;
    static constexpr int scalar = -4;
    static constexpr int huge_number = -5;
  };

  [[nodiscard]] int peek() const {
    return read < text_.size() ? static_cast<unsigned char>(text_[read]) : Token::end;
  }
  int take() {
    const int c = peek();
    ++read;
    return c;
  }
  bool take_if(char wanted) { return peek() == wanted && take() == wanted; }
  bool take_between(int min, int max) {
    const int c = take();
    return c >= min && c <= max;
  }

  bool value(int first) {
    if (first == '[') return items(']', &Checker::value);
    if (first == '{') return items('}', &Checker::member);
    overflowed = first == Token::huge_number;
    return first == Token::string || first == Token::scalar;
  }
  bool member(int first) { return first == Token::string && token() == ':' && value(token()); }
  bool items(char close, bool (Checker::*item)(int)) {
    int next = token();
    if (next == close) return true;
    while ((this->*item)(next)) {
      next = token();
      if (next != ',') return next == close;
      next = token();
    }
    return false;
  }

  int token() {
    while (is_space(peek())) ++read;
    if (peek() == '-' || is_digit(peek())) return number();
    switch (const int c = take()) {
      case '"': return rest_of_string() ? Token::string : Token::broken;
      case 't': return word("rue") ? Token::scalar : Token::broken;
      case 'f': return word("alse") ? Token::scalar : Token::broken;
      case 'n': return word("ull") ? Token::scalar : Token::broken;
      default: return c;
    }
  }
  bool word(std::string_view letters) {
    return std::all_of(letters.begin(), letters.end(), [this](char c) { return take() == c; });
  }

  bool digits() {
    if (!is_digit(take())) return false;
    while (is_digit(peek())) ++read;
    return true;
  }
  int number() {
    const size_t start = read;
    take_if('-');
    if (!take_if('0') && !digits()) return Token::broken;
    if (take_if('.') && !digits()) return Token::broken;
    const size_t mantissa_end = read;
    if (take_if('e') || take_if('E')) {
      if (!take_if('+')) take_if('-');
      if (!digits()) return Token::broken;
    }
    // 200 digits times 10^99 still fit.
    const bool small = mantissa_end - start <= 200 && read - mantissa_end <= 3;
    return small || std::isfinite(number_value(text_.substr(start, read - start)))
               ? Token::scalar
               : Token::huge_number;
  }

  bool rest_of_string() {
    for (int c = take(); c != '"'; c = take()) {
      if (c < ' ' || (c == '\\' && !escape()) || (c >= 0x80 && !rest_of_character(c))) return false;
    }
    return true;
  }
  /// Table 3-7 of the Unicode standard: no overlong form, no surrogate, nothing past U+10FFFF.
  bool rest_of_character(int lead) {
    if (lead < 0xc2 || lead > 0xf4) return false;
    const int min = lead == 0xe0 ? 0xa0 : lead == 0xf0 ? 0x90 : 0x80;
    const int max = lead == 0xed ? 0x9f : lead == 0xf4 ? 0x8f : 0xbf;
    return take_between(min, max) && (lead < 0xe0 || take_between(0x80, 0xbf)) &&
           (lead < 0xf0 || take_between(0x80, 0xbf));
  }
  bool escape() {
    const int letter = take();
    if (letter != 'u') return escape_letters.find(static_cast<char>(letter)) != std::string::npos;
    const std::optional<uint32_t> first = unit();
    if (!first || !is_high_surrogate(*first)) return first && !is_low_surrogate(*first);
    return word("\\u") && is_low_surrogate(unit().value_or(0));
  }
  std::optional<uint32_t> unit() {
    for (int i = 0; i < 4; ++i) {
      if (!is_hex(take())) return {};
    }
    return hex_unit(&text_[read - 4]);
  }

  std::string_view text_;
};

/// Where the string that opens at `at` closes.
size_t closing_quote(std::string_view text, size_t at) {
  for (;;) {
    at = text.find('"', at + 1);
    const size_t backslashes = at - 1 - text.find_last_not_of('\\', at - 1);
    if (backslashes % 2 == 0) return at;
  }
}

}  // namespace

std::optional<Reason> json_syntax_problem(std::string_view text) {
  Checker checker(text);
  if (checker.document()) return {};
  if (checker.overflowed) return json_refusals::huge_number;
  if (checker.read > text.size()) return json_refusals::cut_short;
  const std::string_view read = text.substr(0, checker.read);
  const auto line = 1 + std::count(read.begin(), read.end(), '\n');
  return Reason(json_refusals::broken, {{"linea", line}, {"byte", read.size()}});
}

std::string_view skip_to_value(std::string_view text) {
  size_t at = text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0;
  while (is_space(text[at]) || text[at] == ',' || text[at] == ':') ++at;
  return text.substr(at);
}

std::string_view first_value(std::string_view text) {
  if (text[0] == '"') return text.substr(0, closing_quote(text, 0) + 1);
  if (text[0] != '[' && text[0] != '{') return text.substr(0, text.find_first_of(",]} \n\r\t"));
  size_t at = 1;
  for (int depth = 1; depth > 0; ++at) {
    const char c = text[at];
    if (c == '"') at = closing_quote(text, at);
    if (c == '[' || c == '{') ++depth;
    if (c == ']' || c == '}') --depth;
  }
  return text.substr(0, at);
}

std::string string_value(std::string_view token) {
  std::string text;
  text.reserve(token.size() - 2);
  for (size_t at = 1; at < token.size() - 1; ++at) {
    if (token[at] != '\\') {
      const std::string_view plain =
          token.substr(at, std::min(token.find('\\', at), token.size() - 1) - at);
      text += plain;
      at += plain.size() - 1;
    } else if (token[++at] != 'u') {
      text += escaped[escape_letters.find(token[at])];
    } else {
      uint32_t point = hex_unit(&token[at + 1]);
      at += 4;
      if (is_high_surrogate(point)) {
        point = 0x10000 + ((point & 0x3ff) << 10) + (hex_unit(&token[at + 3]) & 0x3ff);
        at += 6;
      }
      std::array<char, 4> bytes{};
      text.append(bytes.data(), put_letter(point, bytes.data()));
    }
  }
  return text;
}

double number_value(std::string_view token) {
  int64_t whole = 0;
  const char* start = token.data();
  const char* end = start + token.size();
  const auto [stop, error] = std::from_chars(start, end, whole);
  if (stop == end && error == std::errc{}) return static_cast<double>(whole);
  // The core never leaves the "C" locale.
  return std::strtod(std::string(token).c_str(), nullptr);
}

}  // namespace gg

#include "script/values/parts.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace gg {

std::optional<JSValue> slot_of(JSContext* context, JSValueConst object, std::string_view name) {
  std::optional<JSValue> found;
  each_part(context, object, JS_PART_SLOT, [&](const JSPart& part) {
    if (part.slot == name) found = part.value;
    return !found;
  });
  return found;
}

char* put_units(std::span<const uint16_t> units, char* out) {
  for (size_t i = 0; i < units.size(); ++i) {
    uint32_t letter = units[i];
    if ((letter & 0xfc00) == 0xd800 && i + 1 < units.size() && (units[i + 1] & 0xfc00) == 0xdc00) {
      letter = 0x10000 + ((letter & 0x3ff) << 10) + (units[++i] & 0x3ffU);
    }
    out = put_letter(letter, out);
  }
  return out;
}

std::string start_of(JSValueConst text) {
  std::array<uint16_t, shown_units> units{};
  std::array<char, size_t{3} * shown_units> bytes{};
  const auto count = static_cast<size_t>(JS_PeekText(text, units.data(), shown_units));
  const std::string start(bytes.data(), put_units({units.data(), count}, bytes.data()));
  return JS_PeekLength(text) > count ? start + "..." : start;
}

bool is_identifier(std::string_view name) {
  const auto is_digit = [](char c) { return c >= '0' && c <= '9'; };
  return !name.empty() && !is_digit(name[0]) && std::ranges::all_of(name, [&](char c) {
    return is_digit(c) || c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
  });
}

std::string access_text(JSValueConst key) {
  if (JS_IsNumber(key) != 0) return "[" + number_text(number_of(key)) + "]";
  const std::string name = start_of(key);
  if (JS_IsSymbol(key) != 0 && JS_PeekIsPrivate(key) == 0) return "[Symbol(" + name + ")]";
  return JS_IsSymbol(key) != 0 || is_identifier(name) ? "." + name : "[\"" + name + "\"]";
}

}  // namespace gg

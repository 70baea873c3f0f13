#pragma once

#include "script/room/room.hpp"

// What Node's console calls an object, before its entries. These may run script, such as a getter
// of `Symbol.toStringTag`.

namespace gg {

/// At most so many UTF-16 units of a string are ever shown.
inline constexpr uint32_t longest_shown_text = 10'000;
/// The start of a string, or of a symbol's description. It is charged.
[[nodiscard]] String shown_text(const Room& room, JSValueConst text);

struct ClassNames {
  /// That of the nearest constructor, unless it has no prototype.
  std::optional<String> constructor;
  /// `Symbol.toStringTag`, if it says something else.
  String tag;

  /// Such as `Point`, `Map(2)`, `Object [Generator]` or `[Object: null prototype]`.
  [[nodiscard]] String heading(std::string_view fallback, std::string_view size = "") const;
};
[[nodiscard]] ClassNames class_names(const Room& room, const Value& object);

/// All that is shown of a function, an error, a date, a regular expression or a boxed value, but
/// for the properties that it was given. Empty for other objects.
[[nodiscard]] String summary_of(Room& room, const Value& object, const ClassNames& names);

/// `-0`, `1n` or `Symbol(a)`. Not for a string or an object.
[[nodiscard]] String primitive_text(const Room& room, const Value& value);

}  // namespace gg

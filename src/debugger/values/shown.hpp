#pragma once

#include "base/json.hpp"
#include "script/room/room.hpp"

// How a value is shown. All of it is for work that is done `aside`.

namespace gg::debugger {

/// On one line, as the console writes it. Empty for a variable that has no value yet.
[[nodiscard]] std::string text_of(Room& room, JSValueConst value);

/// The nearest that JSON comes to it. A Map is its pairs, a Set its members, and a piece what the
/// console shows of it. What JSON lacks is a text, such as "NaN", but `undefined` is null.
[[nodiscard]] Json data_of(Room& room, JSValueConst value);

/// What opening a value shows.
struct Child {
  enum class Kind : uint8_t {
    variable,
    property,
    /// A property that must be read to have its value.
    getter,
    /// What a Map holds for a key.
    entry,
    /// Anything else, such as a member of a Set.
    inner
  };

  Kind kind = Kind::inner;
  /// If empty, it is named by its key. Both values are borrowed.
  std::string_view name;
  JSValue key = JS_UNDEFINED;
  JSValue value = JS_UNDEFINED;
  JSValue* slot = nullptr;
};

/// In an order that is the same on every replay. It runs no script.
[[nodiscard]] std::vector<Child> children_of(Room& room, JSValueConst value);
[[nodiscard]] std::string name_of_child(Room& room, const Child& child);
/// This runs a getter.
[[nodiscard]] Value value_of_child(Room& room, JSValueConst parent, const Child& child);

}  // namespace gg::debugger

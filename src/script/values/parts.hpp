#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "script/room/value.hpp"

// peek.h, for C++. As there, nothing runs script or is charged, and values are borrowed.

namespace gg {

/// Calls `visit` with each part of these `kinds`, for as long as it returns true.
template <class Visit>
void each_part(JSContext* context, JSValueConst object, int kinds, Visit visit) {
  JS_EachPart(
      context, object, kinds,
      [](void* closure, const JSPart* part) -> JS_BOOL {
        return (*static_cast<Visit*>(closure))(*part) ? 1 : 0;
      },
      &visit);
}

/// Nothing if the object has no slot of that name.
[[nodiscard]] std::optional<JSValue> slot_of(JSContext* context, JSValueConst object,
                                             std::string_view name);

/// Of a value that `JS_IsNumber`.
[[nodiscard]] inline double number_of(JSValueConst value) {
  return JS_VALUE_GET_TAG(value) == JS_TAG_INT ? JS_VALUE_GET_INT(value)
                                               : JS_VALUE_GET_FLOAT64(value);
}

/// Writes UTF-16 as UTF-8, in at most three bytes for each unit. Returns where they end.
char* put_units(std::span<const uint16_t> units, char* out);

inline constexpr uint32_t shown_units = 60;
/// The first `shown_units` of a string or of a symbol's description, and "..." if there is more.
[[nodiscard]] std::string start_of(JSValueConst text);

/// Whether it can be written after a dot.
[[nodiscard]] bool is_identifier(std::string_view name);

/// How script would reach a property from its object: `.name`, `[3]`, `["a b"]` or `.#secret`.
[[nodiscard]] std::string access_text(JSValueConst key);

}  // namespace gg

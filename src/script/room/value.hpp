#pragma once

#include <string_view>
#include <utility>

#include "base/arena_containers.hpp"
#include "script/quickjs/peek.h"

namespace gg {

/// Thrown when the script engine holds an exception, to unwind a binding back to it.
struct ScriptThrew {};

/// Owns one reference to a script value.
class Value {
 public:
  Value() = default;
  /// Takes over a reference. Throws ScriptThrew if it is the engine's mark for an exception.
  Value(JSContext* context, JSValue value) : context_(context), value_(value) {
    if (JS_IsException(value) != 0) throw ScriptThrew{};
  }
  [[nodiscard]] static Value copy(JSContext* context, JSValueConst value) {
    return {context, JS_DupValue(context, value)};
  }

  Value(const Value& other) : Value(copy(other.context_, other.value_)) {}
  Value(Value&& other) noexcept : context_(other.context_), value_(other.release()) {}
  Value& operator=(Value other) noexcept {  // NOLINT(*-special-member-functions): copy and swap
    std::swap(context_, other.context_);
    std::swap(value_, other.value_);
    return *this;
  }
  ~Value() {
    if (JS_VALUE_HAS_REF_COUNT(value_) && !Arena::leaving()) JS_FreeValue(context_, value_);
  }

  [[nodiscard]] JSValueConst get() const { return value_; }
  [[nodiscard]] JSValue release() { return std::exchange(value_, JS_UNDEFINED); }
  [[nodiscard]] bool undefined() const { return JS_IsUndefined(value_) != 0; }

  /// These may run script: getters, `toString`.
  [[nodiscard]] Value operator[](const char* key) const {
    return {context_, JS_GetPropertyStr(context_, value_, key)};
  }
  [[nodiscard]] String text() const;

  /// For building results. They define properties, so no setter on a prototype can interfere.
  const Value& set(const char* key, Value value) const;
  void set(size_t index, Value value) const;

 private:
  JSContext* context_ = nullptr;
  JSValue value_ = JS_UNDEFINED;
};

/// Throws ScriptThrew for the negative results by which the engine reports an exception.
inline int checked(int result) {
  if (result < 0) throw ScriptThrew{};
  return result;
}

}  // namespace gg

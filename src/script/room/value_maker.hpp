#pragma once

#include "script/room/budget.hpp"
#include "script/room/value.hpp"
#include "world/state.hpp"

namespace gg {

/// The classes of the objects that stand for something of the engine. Each holds only an id.
enum class Handle : uint8_t { piece = 100, joint, listener, group, loop, flow };

/// Makes values for a room's script, and charges for those whose size varies.
class ValueMaker {
 public:
  ValueMaker(JSContext* context, const Budget& budget);

  [[nodiscard]] Value wrap(JSValue value) const { return {context_, value}; }
  [[nodiscard]] Value object() const { return wrap(JS_NewObject(context_)); }
  [[nodiscard]] Value array() const { return wrap(JS_NewArray(context_)); }
  [[nodiscard]] Value null() const { return wrap(JS_NULL); }
  [[nodiscard]] Value number(double value) const { return wrap(JS_NewFloat64(context_, value)); }
  [[nodiscard]] Value boolean(bool value) const {
    return wrap(JS_NewBool(context_, value ? 1 : 0));
  }
  [[nodiscard]] Value text(std::string_view value) const;
  [[nodiscard]] Value point(Point value) const;
  [[nodiscard]] Value frozen(Value value) const;
  [[nodiscard]] Value parse(const String& json) const;
  [[nodiscard]] Value handle(Handle kind, const Value& prototype, Id id) const;
  /// A pending promise; `resolve` receives the function that fulfils it.
  [[nodiscard]] Value promise(Value& resolve) const;

 private:
  JSContext* context_;
  const Budget* budget_;
  /// `Object.freeze`, as it was before any script ran.
  Value freeze_;
};

}  // namespace gg

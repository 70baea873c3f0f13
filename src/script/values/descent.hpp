#pragma once

#include "script/room/room.hpp"
#include "script/values/parts.hpp"
#include "world/misuse.hpp"

// For code that writes a value out as part of a match, and so may run script and is charged.

namespace gg {

/// An object's own keys, in the order of `Reflect.ownKeys`. For a Proxy it runs script.
class Keys {
 public:
  /// `flags` are those of `JS_GetOwnPropertyNames`.
  Keys(const Room& room, const Value& object, int flags) : context_(room.context) {
    checked(JS_GetOwnPropertyNames(context_, &list_, &count_, object.get(), flags));
  }
  Keys(const Keys&) = delete;
  Keys& operator=(const Keys&) = delete;
  Keys(Keys&&) = delete;
  Keys& operator=(Keys&&) = delete;
  ~Keys() {
    if (Arena::leaving()) return;
    for (const JSPropertyEnum& key : all()) JS_FreeAtom(context_, key.atom);
    js_free(context_, list_);
  }

  [[nodiscard]] std::span<const JSPropertyEnum> all() const { return {list_, count_}; }

 private:
  JSContext* context_;
  JSPropertyEnum* list_ = nullptr;
  uint32_t count_ = 0;
};

/// One level into a value that is being written. Each writer has its own limit, but a getter may
/// start another, so the room counts them all together to keep the real stack small.
class Nesting {
 public:
  explicit Nesting(Room& room) : levels_(&room.value_levels) {
    if (*levels_ == most) throw Misuse(slip::writers_nested);
    ++*levels_;
  }
  Nesting(const Nesting&) = delete;
  Nesting& operator=(const Nesting&) = delete;
  Nesting(Nesting&&) = delete;
  Nesting& operator=(Nesting&&) = delete;
  ~Nesting() { --*levels_; }

 private:
  static constexpr uint32_t most = 128;
  uint32_t* levels_;
};

/// What a Proxy stands for, however many there are between. Any other object is itself, and so is
/// a Proxy that was revoked.
[[nodiscard]] inline Value unwrapped(const Room& room, JSValueConst object) {
  while (JS_PeekKind(object) == JS_KIND_PROXY) {
    const std::optional<JSValue> target = slot_of(room.context, object, "target");
    if (!target) break;
    room.budget.charge(Cost::chain_link);
    object = *target;
  }
  return Value::copy(room.context, object);
}

}  // namespace gg

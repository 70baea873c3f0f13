#pragma once

#include <optional>
#include <string>

#include "base/flatten.hpp"
#include "script/room/room.hpp"
#include "script/values/json.hpp"
#include "script/values/parts.hpp"
#include "world/slips.hpp"

namespace gg {

/// A value from the script, read with no coercion. What is wrong throws Misuse, naming it.
/// Reading an object or a list can run script, so read all arguments before finding any piece.
class Argument {
 public:
  Argument(Room& room, Value value, const char* name)
      : room_(&room), value_(std::move(value)), name_(name) {}

  [[nodiscard]] Room& room() const { return *room_; }
  [[nodiscard]] const Value& value() const { return value_; }
  [[nodiscard]] bool given() const { return !value_.undefined(); }
  [[nodiscard]] bool is_null() const { return JS_IsNull(value_.get()) != 0; }
  [[nodiscard]] bool is_object() const { return JS_IsObject(value_.get()) != 0; }
  [[nodiscard]] bool is_text() const { return JS_IsString(value_.get()) != 0; }
  [[nodiscard]] bool is_boolean() const { return JS_IsBool(value_.get()) != 0; }
  [[nodiscard]] bool is_list() const {
    return checked(JS_IsArray(room_->context, value_.get())) != 0;
  }

  [[nodiscard]] double number(Range range) const;
  [[nodiscard]] double number_or(double fallback, Range range) const {
    return given() ? number(range) : fallback;
  }
  [[nodiscard]] int integer(int min, int max) const;
  [[nodiscard]] bool boolean() const;
  [[nodiscard]] bool boolean_or(bool fallback) const { return given() ? boolean() : fallback; }
  [[nodiscard]] String text(Format format = Format::plain) const;
  [[nodiscard]] Strings texts(Format format = Format::plain) const;
  /// Its index among `names`.
  [[nodiscard]] size_t choice(std::span<const char* const> names) const;
  [[nodiscard]] Value function() const;
  /// Anything with `x` and `y`, a piece too.
  [[nodiscard]] Point point(Range range = range::coordinate) const;
  /// The id behind a handle, which may be stale.
  [[nodiscard]] Id handle(Handle kind, const Wording& expected) const;
  /// The length of a list.
  [[nodiscard]] size_t size(size_t min, size_t max) const;
  [[nodiscard]] Argument at(size_t index) const;
  /// A property of an object.
  [[nodiscard]] Argument operator[](const char* key) const;
  /// As JSON text within the limits of size and nesting. `label` names it if part would be lost.
  [[nodiscard]] String json(JsonUse use = JsonUse::read, const char* label = nullptr) const;
  /// A player's number, or a list of them, as one bit for each.
  [[nodiscard]] uint32_t seats() const;

  /// `expected` follows "debe ser".
  [[noreturn]] void refuse(const Wording& expected,
                           std::initializer_list<Reason::Detail> details = {}) const;

 private:
  [[noreturn]] void reject(const Reason& problem) const;
  [[nodiscard]] String translations() const;

  Room* room_;
  Value value_;
  const char* name_;
};

/// One call from the script to a member.
class Call {
 public:
  Call(Room& calling_room, JSValueConst self, std::span<JSValueConst> arguments, int member_data)
      : room(calling_room),
        state(*calling_room.state),
        data(static_cast<size_t>(member_data)),
        self_(self),
        arguments_(arguments) {}

  [[nodiscard]] size_t count() const { return arguments_.size(); }
  [[nodiscard]] Argument argument(size_t index, const char* name) const {
    return {room, index < count() ? Value::copy(room.context, arguments_[index]) : Value(), name};
  }
  /// What a setter was given.
  [[nodiscard]] GG_FLATTEN Argument assigned() const { return argument(0, nullptr); }
  /// As `assigned().number(range)`, which it spares a value that is in range.
  [[nodiscard]] double assigned_number(const Range& range) const {
    const bool is_number = count() > 0 && JS_IsNumber(arguments_[0]) != 0;
    const double value = is_number ? number_of(arguments_[0]) : NAN;
    return range.holds(value) ? value : assigned().number(range);
  }
  /// The id behind `this`.
  [[nodiscard]] Id self(Handle kind) const;
  [[nodiscard]] Value self_object() const { return Value::copy(room.context, self_); }

  // NOLINTBEGIN(*-avoid-const-or-ref-data-members): it lasts for one call
  Room& room;
  State& state;
  // NOLINTEND(*-avoid-const-or-ref-data-members)
  /// What `Api::define` was given: a player, or the index of a field.
  size_t data;

 private:
  JSValueConst self_;
  std::span<JSValueConst> arguments_;
};

[[nodiscard]] constexpr Member query(const char* name, Member::Function call) {
  return {.name = name, .kind = Member::Kind::query, .call = call};
}
[[nodiscard]] constexpr Member command(const char* name, Member::Function call) {
  return {.name = name, .kind = Member::Kind::command, .call = call};
}
[[nodiscard]] constexpr Member property(const char* name, Member::Function get,
                                        Member::Function set = nullptr) {
  return {.name = name, .kind = Member::Kind::property, .call = get, .set = set};
}

/// The same member, for games of an edition or a later one.
[[nodiscard]] constexpr Member since(int edition, Member member) {
  member.since = edition;
  return member;
}

/// The id behind a handle of this kind, or 0.
[[nodiscard]] inline Id id_behind(JSValueConst value, Handle kind) {
  return static_cast<Id>(
      reinterpret_cast<uintptr_t>(JS_GetOpaque(value, static_cast<JSClassID>(kind))));
}

/// The numbers of the seats whose bits are set.
[[nodiscard]] Value seat_list(const Room& room, uint32_t bits);

/// A thrown value as a fault tells it or, without `faithful_values`, any as the console does.
/// May run script.
[[nodiscard]] String show(Room& room, const Value& value);

}  // namespace gg

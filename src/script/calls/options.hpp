#pragma once

#include "script/calls/call.hpp"
#include "world/text/phrase.hpp"

namespace gg {

/// An object of options, read once. A key that nobody takes is a misspelling, and an error.
class Options {
 public:
  /// An argument that was not given has no options.
  explicit Options(const Argument& argument);

  /// Not `given()` if it is missing, or if the game's edition is before the one that brought it.
  [[nodiscard]] Argument take(const char* key, int since = Edition::first);
  /// Whether it is given, and not null.
  [[nodiscard]] bool has(std::string_view key, int since) const;
  /// Throws Misuse if a key is left.
  void finish() const;

  /// Takes those of an object's fields that scripts of this edition may give.
  template <class Owner>
  void fill(Owner& owner, Fields<Owner> fields, uint8_t groups = group::common);

  [[nodiscard]] const auto& entries() const { return entries_; }

 private:
  struct Entry {
    String key;
    Value value;
    bool taken = false;
  };

  Room* room_;
  Vector<Entry> entries_;
  /// Every key that was asked for, to suggest the nearest.
  Vector<const char*> known_;
};

/// A field's value in the script's terms. A list is frozen, because changing it would do nothing.
template <class Owner>
[[nodiscard]] Value read_field(const Room& room, const Owner& owner, const Field<Owner>& field) {
  const auto& member = field.member;
  if (const auto* number = std::get_if<0>(&member)) {
    const double value = owner.**number;
    if (field.format == Format::seats) return seat_list(room, static_cast<uint32_t>(value));
    return room.make.number(value);
  }
  if (const auto* flag = std::get_if<1>(&member)) return room.make.boolean(owner.**flag);
  if (const auto* text = std::get_if<2>(&member))
    return room.make.text(phrase::first(owner.**text));
  const Strings& texts = owner.*std::get<3>(member);
  Value list = room.make.array();
  for (size_t i = 0; i < texts.size(); ++i) list.set(i, room.make.text(texts[i]));
  return room.make.frozen(std::move(list));
}

/// Checks a value for a field, then calls `store(member, value)`. Checking may run script.
template <class Owner, class Store>
void write_field(const Field<Owner>& field, const Argument& argument, Store store) {
  const auto& member = field.member;
  if (const auto* number = std::get_if<0>(&member)) {
    store(*number, field.format == Format::seats ? argument.seats() : argument.number(field.range));
  } else if (const auto* flag = std::get_if<1>(&member)) {
    store(*flag, argument.boolean());
  } else if (const auto* text = std::get_if<2>(&member)) {
    store(*text, argument.text(field.format));
  } else {
    store(std::get<3>(member), argument.texts(field.format));
  }
}

template <class Owner>
void Options::fill(Owner& owner, Fields<Owner> fields, uint8_t groups) {
  for (const Field<Owner>& field : fields) {
    if ((field.group & groups) == 0 || field.access == Access::engine_only) continue;
    const Argument option = take(field.name, field.since);
    if (!option.given()) continue;
    write_field(field, option, [&](auto member, auto value) { owner.*member = std::move(value); });
  }
}

/// Defines one property for each writable field that some groups have in the game's edition.
/// `Call::data` is the field's index, plus `base`.
template <class Owner>
void define_fields(Room& room, const Value& object, const char* owner, Fields<Owner> fields,
                   uint8_t groups, Member::Function get, Member::Function set, size_t base = 0) {
  for (size_t i = 0; i < fields.size(); ++i) {
    if ((fields[i].group & groups) == 0 || fields[i].access != Access::writable) continue;
    room.api.define(object, owner, since(fields[i].since, property(fields[i].name, get, set)),
                    static_cast<int>(base + i));
  }
}

}  // namespace gg

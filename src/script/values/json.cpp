#include "script/values/json.hpp"

#include <cmath>

#include "base/hash.hpp"
#include "script/calls/call.hpp"
#include "script/values/descent.hpp"
#include "script/values/parts.hpp"
#include "script/values/paths.hpp"
#include "script/values/text_layout.hpp"

namespace gg {
namespace {

class Writer {
 public:
  Writer(Room& room, const char* name, JsonUse use)
      : room_(&room), context_(room.context), name_(name), restored_(use == JsonUse::restored) {}

  String write_all(const Value& value) {
    const Place top{.key = JS_UNDEFINED};
    write(as_told(value, top), top);
    return std::move(text_);
  }

 private:
  /// Where a value is: under `key` in `holder`, which is itself at `above`.
  struct Place {
    const Place* above = nullptr;
    JSValue holder = JS_UNDEFINED;
    JSValue key;
    size_t depth = 0;

    [[nodiscard]] Place inside(const Value& object, JSValueConst its_key) const {
      return {.above = this, .holder = object.get(), .key = its_key, .depth = depth + 1};
    }
  };

  [[noreturn]] void refuse(const Place& place, const Reason& what, const Wording& remedy) const {
    std::string path;
    for (const Place* at = &place; at->above != nullptr; at = at->above) {
      path.insert(0, access_text(at->key));
    }
    throw Misuse(slip::lost_in_json,
                 {{"nombre", name_ + path}, {"recibido", what}, {"remedio", Reason(remedy)}});
  }

  [[noreturn]] void refuse_class(const Place& place, JSValueConst object,
                                 const Wording& remedy) const {
    refuse(place, {slip::of_class, {{"clase", start_of(JS_PeekClassName(context_, object))}}},
           remedy);
  }

  /// An object with a `toJSON` has said how it wants to go. A date has not: that is the language's.
  Value as_told(const Value& value, const Place& place) {
    if (JS_IsObject(value.get()) == 0) return value;
    if (JS_PeekKind(value.get()) == JS_KIND_DATE &&
        (restored_ || std::isnan(number_of(*slot_of(context_, value.get(), "value"))))) {
      refuse_class(place, value.get(), slip::use_a_number);
    }
    const Value to_json = value["toJSON"];
    if (JS_IsFunction(context_, to_json.get()) == 0) return value;
    const Value key = place.above == nullptr ? room_->make.text("")
                                             : room_->make.wrap(JS_ToString(context_, place.key));
    return room_->call(to_json, {key.get()}, value.get());
  }

  void write(const Value& value, const Place& place) {
    room_->budget.charge(Cost::json_value);
    const JSValueConst raw = value.get();
    if (JS_IsObject(raw) != 0) return write_object(value, place);
    if (JS_IsString(raw) != 0) return write_text(value, place);
    if (JS_IsSymbol(raw) != 0) refuse(place, slip::a_symbol, slip::use_a_text);
    if (JS_IsBigInt(context_, raw) != 0) refuse(place, slip::a_big_integer, slip::use_a_text);
    const bool is_lost = value.undefined()
                             ? restored_ || place.above == nullptr
                             : JS_IsNumber(raw) != 0 && !std::isfinite(number_of(raw));
    if (is_lost) refuse(place, {slip::this_value, {{"valor", literal_of(raw)}}}, slip::use_null);
    text_ += value.undefined() ? "null" : value.text();
  }

  void write_text(const Value& text, const Place& place) {
    if (JS_PeekLength(text.get()) > limit::json_bytes) {
      room_->budget.charge(Cost::json_byte.times(static_cast<int32_t>(limit::json_bytes)));
      text_.append(limit::json_bytes + 1, ' ');
      return;
    }
    const String bytes = text.text();
    // Hosts read half of a pair as U+FFFD.
    if (restored_ && has_lone_surrogate(bytes))
      refuse(place, slip::a_split_text, slip::use_letters);
    append_json_text(text_, bytes);
  }

  void write_object(const Value& object, const Place& place) {
    for (const Place* at = &place; at->above != nullptr; at = at->above) {
      if (JS_VALUE_GET_PTR(at->holder) != JS_VALUE_GET_PTR(object.get())) continue;
      refuse(place, slip::a_cycle, slip::use_an_id);
    }
    const bool is_list = checked(JS_IsArray(context_, object.get())) != 0;
    check_kind(unwrapped(*room_, object.get()).get(), place);
    text_ += is_list ? '[' : '{';
    if (place.depth == limit::json_depth) {
      too_deep_ = true;
      return;
    }
    const Nesting inside(*room_);
    is_list ? write_items(object, place) : write_fields(object, place);
    text_ += is_list ? ']' : '}';
  }

  void check_kind(JSValueConst object, const Place& place) const {
    switch (JS_PeekKind(object)) {
      case JS_KIND_PLAIN: return check_extras(object, place, false);
      case JS_KIND_ARRAY: return check_extras(object, place, true);
      case JS_KIND_FUNCTION:
      case JS_KIND_CLASS: refuse(place, slip::a_function, slip::use_plain_data);
      case JS_KIND_MAP:
      case JS_KIND_SET:
      case JS_KIND_MAP_ITERATOR:
      case JS_KIND_SET_ITERATOR:
      case JS_KIND_ARGUMENTS:
      case JS_KIND_TYPED_ARRAY: refuse_class(place, object, slip::use_a_list);
      case JS_KIND_HANDLE:
        if (id_behind(object, Handle::piece) != 0) refuse(place, slip::a_piece, slip::use_an_id);
        [[fallthrough]];
      case JS_KIND_SERVICE: refuse(place, slip::of_the_engine, slip::use_plain_data);
      default: refuse_class(place, object, slip::use_plain_data);
    }
  }

  /// What JSON has no place for: a class, private fields, and a list's named properties.
  void check_extras(JSValueConst object, const Place& place, bool is_list) const {
    const int own_prototypes = is_list ? 2 : 1;
    if (restored_ && count_prototypes(object, own_prototypes + 1) > own_prototypes) {
      refuse(place, slip::an_instance, slip::use_plain_data);
    }
    each_part(context_, object, JS_PART_FIELD, [&](const JSPart& part) {
      if (is_list) room_->budget.charge(Cost::json_value);
      const bool has_place = is_list ? JS_IsNumber(part.key) != 0 : JS_IsSymbol(part.key) == 0;
      if (has_place || JS_IsUndefined(part.value) != 0) return true;
      refuse({.above = &place, .key = part.key}, slip::an_unwritten_key, slip::use_plain_data);
    });
  }

  [[nodiscard]] int count_prototypes(JSValueConst object, int most) const {
    for (int count = 0; count < most; ++count) {
      object = *slot_of(context_, object, "prototype");
      if (JS_IsNull(object) != 0) return count;
    }
    return most;
  }

  [[nodiscard]] bool is_full() const { return too_deep_ || text_.size() > limit::json_bytes; }

  void write_items(const Value& list, const Place& place) {
    int64_t length = 0;
    checked(JS_ToInt64(context_, &length, list["length"].get()));
    for (int32_t i = 0; i < length && !is_full(); ++i) {
      if (i > 0) text_ += ',';
      const Place at = place.inside(list, JS_NewInt32(context_, i));
      const JSValue item = JS_GetPropertyUint32(context_, list.get(), static_cast<uint32_t>(i));
      write(as_told(room_->make.wrap(item), at), at);
    }
  }

  /// A property that is undefined is left out, and reads the same when it is missing.
  void write_fields(const Value& object, const Place& place) {
    const Keys keys(*room_, object, JS_GPN_STRING_MASK | JS_GPN_ENUM_ONLY);
    room_->budget.charge(Cost::json_value.times(keys.all()));
    bool is_first = true;
    for (const JSPropertyEnum& entry : keys.all()) {
      if (is_full()) return;
      const Value key = room_->make.wrap(JS_AtomToString(context_, entry.atom));
      const Place at = place.inside(object, key.get());
      const Value field =
          as_told(room_->make.wrap(JS_GetProperty(context_, object.get(), entry.atom)), at);
      if (field.undefined()) continue;
      if (!std::exchange(is_first, false)) text_ += ',';
      write_text(key, at);
      text_ += ':';
      write(field, at);
    }
  }

  Room* room_;
  JSContext* context_;
  const char* name_;
  bool restored_;
  bool too_deep_ = false;
  String text_;
};

/// What `Writer` would give, for the same charge. A game of turns has its moves and its views read
/// in every frame. Not inlined, since the buffer is large and a writer's getters may start another.
[[gnu::noinline]] std::optional<String> plain_json(const Room& room, const Value& value) {
  JSPeekedJson json;  // NOLINT(*-member-init): the text is written before it is read
  if (room.value_levels != 0 || JS_PeekJson(room.runtime, value.get(), &json) == 0) return {};
  room.budget.charge(Cost::json_value.times(static_cast<int32_t>(json.items)));
  JS_Charge(room.context, json.operations);
  return String(std::data(json.text), json.size);
}

/// Not inlined, since a Hasher is large and its caller recurses.
[[gnu::noinline]] uint64_t mixed(uint64_t seed, auto value) {
  Hasher hasher(seed);
  hasher.add(value);
  return hasher.finish();
}

/// Takes one value off the front of `json`.
uint64_t take_identity(std::string_view& json) {
  const char first = json.front();
  if (first != '[' && first != '{') {
    size_t end = 1;
    while (first == '"' && end < json.size() && json[end] != '"') end += json[end] == '\\' ? 2 : 1;
    const std::string_view scalar = json.substr(0, json.find_first_of(",:]}", end));
    json.remove_prefix(scalar.size());
    return mixed(0, scalar);
  }
  auto identity = static_cast<uint64_t>(first);
  for (json.remove_prefix(1); json.front() != ']' && json.front() != '}';) {
    if (json.front() == ',') json.remove_prefix(1);
    const uint64_t next = take_identity(json);
    if (first == '[') {
      identity = mixed(identity, next);
    } else {
      json.remove_prefix(1);
      identity += mixed(next, take_identity(json));
    }
  }
  json.remove_prefix(1);
  return identity;
}

}  // namespace

String faithful_json(Room& room, const Value& value, const char* name, JsonUse use) {
  std::optional<String> json = use == JsonUse::read ? plain_json(room, value) : std::nullopt;
  if (!json) json = Writer(room, name, use).write_all(value);
  room.budget.charge(Cost::text_bytes.times(*json));
  return std::move(*json);
}

uint64_t json_identity(std::string_view json) { return json.empty() ? 0 : take_identity(json); }

}  // namespace gg

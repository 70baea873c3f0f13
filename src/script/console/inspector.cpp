#include "script/console/inspector.hpp"

#include <algorithm>

#include "script/console/entries.hpp"
#include "script/console/members.hpp"
#include "script/values/descent.hpp"

namespace gg {
namespace {

String digits(uint64_t number) { return String(std::to_string(number)); }

/// `1 empty item`, or `2 empty items`.
String counted(uint64_t number, const char* noun) {
  return digits(number) + " " + noun + (number == 1 ? "" : "s");
}

void add_rest(layout::Block& block, uint64_t left, const char* noun = "more item") {
  if (left == 0) return;
  block.entries.push_back("... " + counted(left, noun));
  block.is_cut = true;
}

bool is_list(JSKind kind) { return kind == JS_KIND_ARRAY || kind == JS_KIND_TYPED_ARRAY; }

uint32_t length_of(const Room& room, const Value& list) {
  if (JS_PeekKind(list.get()) == JS_KIND_TYPED_ARRAY) return JS_PeekSize(list.get());
  uint32_t length = 0;
  checked(JS_ToUint32(room.context, &length, list["length"].get()));
  return length;
}

/// A property as it stood when its object was opened.
struct Property {
  Value key;
  Value value;
  /// Such as `[Getter]`, in place of a value.
  const char* accessor = nullptr;
  bool is_hidden = false;

  [[nodiscard]] bool is_index() const { return JS_IsNumber(key.get()) != 0; }
  /// Indices go up, and then come names and then symbols, each as they were added.
  [[nodiscard]] double rank() const {
    if (is_index()) return number_of(key.get());
    return JS_IsSymbol(key.get()) != 0 ? 0x1p33 : 0x1p32;
  }
};

/// All its own, but for private fields and the items of a dense list.
Vector<Property> properties_of(const Room& room, const Value& object) {
  Vector<Property> found;
  const JSKind kind = JS_PeekKind(object.get());
  const int kinds = JS_PART_FIELD | JS_PART_HIDDEN | JS_PART_GETTER | JS_PART_SETTER |
                    (kind == JS_KIND_ARGUMENTS ? JS_PART_ITEM : 0);
  each_part(room.context, object.get(), kinds, [&](const JSPart& part) {
    // The API goes uncharged, so that it can grow without changing a match.
    const bool is_hidden = (part.flags & JS_PROP_ENUMERABLE) == 0;
    if (is_hidden && kind == JS_KIND_SERVICE) return true;
    room.budget.charge(Cost::shown_property);
    const bool is_given = JS_IsNull(part.value) == 0;
    if (part.kind == JS_PART_SETTER) {
      Property& last = found.back();
      if (is_given) last.accessor = last.accessor != nullptr ? "[Getter/Setter]" : "[Setter]";
      return true;
    }
    if (JS_PeekIsPrivate(part.key) != 0) return true;
    const bool has_value = part.kind != JS_PART_GETTER && JS_IsUninitialized(part.value) == 0;
    found.push_back({.key = Value::copy(room.context, part.key),
                     .value = has_value ? Value::copy(room.context, part.value) : Value(),
                     .accessor = part.kind == JS_PART_GETTER && is_given ? "[Getter]" : nullptr,
                     .is_hidden = is_hidden});
    return true;
  });
  Vector<std::pair<double, size_t>> order;
  for (const Property& property : found) order.emplace_back(property.rank(), order.size());
  std::ranges::sort(order);
  Vector<Property> sorted;
  for (const auto& [rank, index] : order) sorted.push_back(std::move(found[index]));
  return sorted;
}

String key_text(const Room& room, const Property& property) {
  const JSValueConst key = property.key.get();
  if (JS_IsSymbol(key) != 0) return "[" + primitive_text(room, property.key) + "]";
  const String name = property.is_index() ? property.key.text() : shown_text(room, key);
  if (name == "__proto__") return "['__proto__']";
  if (property.is_hidden) return "[" + name + "]";
  return is_identifier(name) ? name : layout::quoted(name);
}

}  // namespace

String Inspector::inspect(const Value& value, Options options) {
  options_ = options;
  circular_.clear();
  return show(value);
}

String Inspector::show(const Value& value) {
  room_->budget.charge(Cost::shown_value);
  written_ += 8;
  if (JS_IsString(value.get()) != 0) return show_text(value);
  if (JS_IsObject(value.get()) == 0) {
    String text = primitive_text(*room_, value);
    written_ += std::ssize(text);
    return text;
  }
  const Nesting inside(*room_);
  const Value object = unwrapped(*room_, value.get());
  if (JS_PeekKind(object.get()) == JS_KIND_PROXY) return "<Revoked Proxy>";
  if (const std::optional<Value> view = custom_view(object)) {
    if (JS_IsString(view->get()) == 0) return show(*view);
    return layout::indented(shown_text(*room_, view->get()), indent());
  }

  const void* address = JS_VALUE_GET_PTR(object.get());
  const auto reference = [&] {
    const auto is_it = [&](const Value& other) { return JS_VALUE_GET_PTR(other.get()) == address; };
    return static_cast<size_t>(std::ranges::find_if(circular_, is_it) - circular_.begin());
  };
  if (std::ranges::find(ancestors_, address) != ancestors_.end()) {
    if (reference() == circular_.size()) circular_.push_back(object);
    return "[Circular *" + digits(reference() + 1) + "]";
  }
  String text = show_object(object);
  return reference() == circular_.size() ? text : "<ref *" + digits(reference() + 1) + "> " + text;
}

String Inspector::show_entry(JSValueConst value) { return show(Value::copy(context_, value)); }

String Inspector::show_text(const Value& text) {
  const String start = shown_text(*room_, text.get());
  written_ += std::ssize(start);
  String shown =
      options_.on_one_line ? layout::quoted(start) : layout::quoted_lines(start, indent());
  const uint32_t length = JS_PeekLength(text.get());
  if (length > longest_shown_text) {
    shown += "... " + counted(length - longest_shown_text, "more character");
  }
  return shown;
}

/// What an object asks to be shown as, in the way that npm packages do.
std::optional<Value> Inspector::custom_view(const Value& object) {
  const Value method =
      room_->make.wrap(JS_GetProperty(context_, object.get(), room_->kept.inspect_key));
  if (JS_IsFunction(context_, method.get()) == 0) return {};
  Value view = room_->call(
      method, {room_->make.number(options_.depth - level()).get(), room_->make.object().get()},
      object.get());
  if (JS_SameValue(context_, view.get(), object.get()) != 0) return {};
  return view;
}

String Inspector::show_object(const Value& object) {
  const JSKind kind = JS_PeekKind(object.get());
  const ClassNames names = class_names(*room_, object);
  written_ += std::ssize(names.constructor.value_or("")) + std::ssize(names.tag);
  String summary = summary_of(*room_, object, names);
  if (kind == JS_KIND_ERROR) {
    // Its length may depend on a note.
    written_ += 256;
    if (level() > 0) summary = "[" + layout::indented(summary, indent()) + "]";
  } else {
    written_ += std::ssize(summary);
  }

  Block block = open(object, names);
  if (!summary.empty()) block.opening = summary + " {";
  if (level() > options_.depth || is_spent()) {
    if (is_empty(object)) return summary.empty() ? block.opening + block.closing : summary;
    const String heading = names.heading(kind == JS_KIND_ARRAY ? "Array" : "Object");
    return names.constructor ? "[" + heading + "]" : heading;
  }

  const int own_level = level();
  const int opened_before = std::exchange(last_opened_, own_level);
  ancestors_.push_back(JS_VALUE_GET_PTR(object.get()));
  add_contents(block, object);
  add_properties(block, object);
  ancestors_.pop_back();
  if (block.entries.empty()) last_opened_ = opened_before;
  if (block.entries.empty() && !summary.empty()) return summary;
  if (options_.on_one_line) return layout::on_one_line(block);
  return layout::enclose(block, indent(), last_opened_ - own_level < 3);
}

Inspector::Block Inspector::open(const Value& object, const ClassNames& names) const {
  const JSKind kind = JS_PeekKind(object.get());
  const String own_class = shown_text(*room_, JS_PeekClassName(context_, object.get()));
  const bool is_usual = names.constructor == own_class && names.tag.empty();
  const auto sized = [&](uint32_t size) {
    return names.heading(own_class, "(" + digits(size) + ")");
  };
  if (kind == JS_KIND_ARGUMENTS) return {"[Arguments] {"};
  if (is_list(kind)) {
    const bool is_bare = kind == JS_KIND_ARRAY && is_usual;
    return {.opening = is_bare ? "[" : sized(length_of(*room_, object)) + " [",
            .closing = ']',
            .is_list = true};
  }
  if (kind == JS_KIND_MAP || kind == JS_KIND_SET) return {sized(JS_PeekSize(object.get())) + " {"};
  const bool is_bare = is_usual && (kind == JS_KIND_PLAIN || kind == JS_KIND_SERVICE);
  return {is_bare ? "{" : names.heading(own_class) + " {"};
}

/// Whether it can be shown whole even where there is no depth left.
bool Inspector::is_empty(const Value& object) const {
  switch (JS_PeekKind(object.get())) {
    case JS_KIND_ARRAY: return length_of(*room_, object) == 0;
    case JS_KIND_TYPED_ARRAY:
    case JS_KIND_MAP:
    case JS_KIND_SET: return JS_PeekSize(object.get()) == 0;
    case JS_KIND_WEAK:
    case JS_KIND_PROMISE:
    case JS_KIND_BUFFER:
    case JS_KIND_DATA_VIEW:
    case JS_KIND_MAP_ITERATOR:
    case JS_KIND_SET_ITERATOR:
    case JS_KIND_HANDLE:
    case JS_KIND_SERVICE: return false;
    default: return std::ranges::all_of(properties_of(*room_, object), &Property::is_hidden);
  }
}

bool Inspector::has_room(const Block& block) const {
  return block.entries.size() < options_.most_items && !is_spent();
}

void Inspector::add_contents(Block& block, const Value& object) {
  const auto slot = [&](const char* name) { return *slot_of(context_, object.get(), name); };
  switch (JS_PeekKind(object.get())) {
    case JS_KIND_ARRAY:
    case JS_KIND_TYPED_ARRAY: return add_items(block, object);
    case JS_KIND_MAP:
    case JS_KIND_SET: return add_entries(block, object);
    case JS_KIND_MAP_ITERATOR:
    case JS_KIND_SET_ITERATOR: return add_remaining(block, object);
    case JS_KIND_BUFFER: return add_bytes(block, object);
    case JS_KIND_HANDLE:
    case JS_KIND_SERVICE:
      for (const auto& [name, value] : members_shown(*room_, object)) {
        block.entries.push_back(name + ": " + show(value));
      }
      return;
    case JS_KIND_WEAK: return block.entries.push_back("<items unknown>");
    case JS_KIND_DATA_VIEW:
      for (const char* name : {"byteLength", "byteOffset", "buffer"}) {
        block.entries.push_back(name + (": " + show_entry(slot(name))));
      }
      return;
    case JS_KIND_PROMISE: {
      const JSPromiseStateEnum state = JS_PromiseState(context_, object.get());
      if (state == JS_PROMISE_PENDING) return block.entries.push_back("<pending>");
      const char* mark = state == JS_PROMISE_REJECTED ? "<rejected> " : "";
      return block.entries.push_back(mark + show_entry(slot("result")));
    }
    default: return;
  }
}

void Inspector::add_items(Block& block, const Value& list) {
  const uint32_t length = length_of(*room_, list);
  uint32_t next = 0;
  block.is_numeric = true;
  const auto add = [&](const Value& item, const char* accessor) {
    block.is_numeric &= JS_IsNumber(item.get()) != 0 || JS_IsBigInt(context_, item.get()) != 0;
    block.entries.push_back(accessor != nullptr ? accessor : show(item));
    ++next;
  };
  const auto skip_to = [&](uint32_t index) {
    if (index <= next || !has_room(block)) return;
    block.entries.push_back("<" + counted(index - next, "empty item") + ">");
    block.is_numeric = false;
    next = index;
  };
  while (next < JS_PeekItems(list.get()) && has_room(block)) {
    add(room_->make.wrap(JS_GetPropertyUint32(context_, list.get(), next)), nullptr);
  }
  // A list with gaps keeps its items as properties.
  for (const Property& property : properties_of(*room_, list)) {
    if (!property.is_index()) break;
    skip_to(static_cast<uint32_t>(number_of(property.key.get())));
    if (has_room(block)) add(property.value, property.accessor);
  }
  skip_to(length);
  add_rest(block, length - std::min(next, length));
}

void Inspector::add_entries(Block& block, const Value& collection) {
  const uint32_t size = JS_PeekSize(collection.get());
  const bool maps = JS_PeekKind(collection.get()) == JS_KIND_MAP;
  for (const auto& [key, value] : entries_of(*room_, collection.get(), options_.most_items)) {
    if (is_spent()) break;
    String entry = show(key);
    block.entries.push_back(maps ? entry + " => " + show(value) : entry);
  }
  add_rest(block, size - block.entries.size());
}

void Inspector::add_remaining(Block& block, const Value& iterator) {
  const Yield yield = yield_of(*room_, iterator.get());
  const char* owner = JS_PeekKind(iterator.get()) == JS_KIND_MAP_ITERATOR ? "[Map" : "[Set";
  block.opening = String(owner) + (yield == Yield::entries ? " Entries] {" : " Iterator] {");
  const Vector<Entry> entries = entries_of(*room_, iterator.get(), UINT32_MAX);
  for (const auto& [key, value] : entries) {
    if (!has_room(block)) break;
    if (yield != Yield::entries) {
      block.entries.push_back(show(yield == Yield::keys ? key : value));
      continue;
    }
    const Value pair = room_->make.array();
    pair.set(size_t{0}, key);
    pair.set(1, value);
    block.entries.push_back(show(pair));
  }
  add_rest(block, entries.size() - block.entries.size());
}

void Inspector::add_bytes(Block& block, const Value& buffer) {
  String bytes;
  uint32_t count = 0;
  each_part(context_, buffer.get(), JS_PART_ITEM, [&](const JSPart& part) {
    const int byte = JS_VALUE_GET_INT(part.value);
    bytes.append(count == 0 ? "" : " ");
    for (const int digit : {byte >> 4, byte & 15}) bytes += "0123456789abcdef"[digit];
    return ++count < options_.most_items;
  });
  room_->budget.charge(Cost::shown_byte.times(bytes));
  written_ += std::ssize(bytes);
  const uint32_t size = JS_PeekSize(buffer.get());
  if (size > count) bytes += " ... " + counted(size - count, "more byte");
  block.entries = {"[Uint8Contents]: <" + bytes + ">", "byteLength: " + digits(size)};
}

void Inspector::add_properties(Block& block, const Value& object) {
  const JSKind kind = JS_PeekKind(object.get());
  uint32_t left = 0;
  for (const Property& property : properties_of(*room_, object)) {
    if (is_list(kind) && property.is_index()) continue;
    if (property.is_hidden && !options_.shows_hidden && kind != JS_KIND_ERROR) continue;
    if (is_spent()) {
      ++left;
      continue;
    }
    const String key = key_text(*room_, property);
    if (kind == JS_KIND_ERROR) {
      // Its summary has the first two, and the others are hidden though they say much.
      if (key == "name" || key == "message") continue;
      if (property.is_hidden && key != "[cause]" && key != "[errors]") continue;
    }
    written_ += std::ssize(key);
    block.is_numeric = false;
    block.entries.push_back(
        key + ": " + (property.accessor != nullptr ? property.accessor : show(property.value)));
  }
  add_rest(block, left, "more key");
}

}  // namespace gg

#include "debugger/values/shown.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "script/console/inspector.hpp"
#include "script/console/members.hpp"
#include "script/values/parts.hpp"

namespace gg::debugger {
namespace {

constexpr size_t longest_text = 300;
constexpr size_t deepest_data = 8;
constexpr size_t most_data_values = 2000;

std::string inspected(Room& room, JSValueConst value, int depth) {
  const Inspector::Options options{.depth = depth, .most_items = 20, .on_one_line = true};
  return std::string(Inspector(room).inspect(Value::copy(room.context, value), options));
}

/// The mark of a class that has private methods.
bool is_brand(JSValueConst key) {
  return JS_PeekIsPrivate(key) != 0 && !start_of(key).starts_with('#');
}

class DataWriter {
 public:
  explicit DataWriter(Room& room) : room_(&room) {}

  Json write(JSValueConst value) {
    ++written_;
    if (JS_IsUndefined(value) != 0 || JS_IsNull(value) != 0 || JS_IsUninitialized(value) != 0) {
      return nullptr;
    }
    if (JS_IsBool(value) != 0) return JS_VALUE_GET_BOOL(value) != 0;
    if (JS_IsNumber(value) != 0 && std::isfinite(number_of(value))) {
      return json_number(number_of(value));
    }
    if (JS_IsString(value) != 0) return std::string(shown_text(*room_, value));
    if (JS_IsObject(value) == 0) return text_of(*room_, value);
    const void* address = JS_VALUE_GET_PTR(value);
    if (std::ranges::find(open_, address) != open_.end()) return "[Circular]";
    if (open_.size() == deepest_data || is_spent()) return inspected(*room_, value, -1);
    open_.push_back(address);
    Json data = write_object(value);
    open_.pop_back();
    return data;
  }

 private:
  [[nodiscard]] bool is_spent() const { return written_ > most_data_values; }

  Json write_object(JSValueConst object) {
    Json data = Json::object();
    switch (JS_PeekKind(object)) {
      case JS_KIND_HANDLE:
      case JS_KIND_SERVICE:
        for (const auto& [name, value] :
             members_shown(*room_, Value::copy(room_->context, object))) {
          data[std::string(name)] = write(value.get());
        }
        return data;
      case JS_KIND_PLAIN:
        each_part(room_->context, object, JS_PART_FIELD, [&](const JSPart& part) {
          if (!is_brand(part.key)) fields_.emplace_back(part.key, part.value);
          return true;
        });
        for (const auto& [key, value] : std::exchange(fields_, {})) {
          const bool is_cut = is_spent();
          data[is_cut ? "..." : name_of_child(*room_, {.key = key})] =
              is_cut ? "..." : write(value);
          if (is_cut) break;
        }
        return data;
      case JS_KIND_ARRAY:
      case JS_KIND_TYPED_ARRAY:
      case JS_KIND_MAP:
      case JS_KIND_SET: return write_list(object);
      default: return text_of(*room_, object);
    }
  }

  Json write_list(JSValueConst list) {
    Json data = Json::array();
    const bool maps = JS_PeekKind(list) == JS_KIND_MAP;
    const int kinds = maps ? JS_PART_MAPPED : JS_PART_ITEM | JS_PART_MEMBER | JS_PART_FIELD;
    each_part(room_->context, list, kinds, [&](const JSPart& part) {
      if (maps || JS_IsNumber(part.key) != 0) fields_.emplace_back(part.key, part.value);
      return fields_.size() <= most_data_values;
    });
    for (const auto& [key, value] : std::exchange(fields_, {})) {
      // A list with gaps keeps its items as properties.
      const bool has_gap = !maps && number_of(key) != static_cast<double>(data.size());
      if (has_gap) return text_of(*room_, list);
      if (is_spent()) {
        data.push_back("...");
        break;
      }
      data.push_back(maps ? Json::array({write(key), write(value)}) : write(value));
    }
    return data;
  }

  Room* room_;
  std::vector<const void*> open_;
  /// Listed before they are written, since writing may throw, and listing goes through C.
  std::vector<std::pair<JSValue, JSValue>> fields_;
  size_t written_ = 0;
};

bool is_function(const Room& room, JSValueConst value) {
  return JS_IsFunction(room.context, value) != 0;
}

/// Those of the script's classes and of the API. The language's own would only be noise.
void add_getters(Room& room, JSValueConst object, std::vector<Child>& children) {
  const size_t first = children.size();
  for (JSValue owner = object; JS_IsObject(owner) != 0;
       owner = *slot_of(room.context, owner, "prototype")) {
    each_part(room.context, owner, JS_PART_GETTER, [&](const JSPart& part) {
      if (JS_IsObject(part.value) == 0 || JS_IsString(part.key) == 0) return true;
      const Member* member = room.api.member_of(part.value);
      // A piece that has `datos` keeps them in a property of its own.
      const bool is_shown = member != nullptr ? member->name != std::string_view("datos")
                                              : JS_PeekCode(part.value) != nullptr;
      const auto is_same = [&](const Child& other) {
        return JS_VALUE_GET_PTR(other.key) == JS_VALUE_GET_PTR(part.key);
      };
      if (is_shown && std::ranges::none_of(std::span(children).subspan(first), is_same)) {
        children.push_back({.kind = Child::Kind::getter, .key = part.key});
      }
      return true;
    });
  }
}

/// Nothing for a part that is not shown.
std::optional<Child> child_of(const Room& room, JSKind owner, const JSPart& part) {
  Child child{.kind = Child::Kind::property, .key = part.key, .value = part.value};
  switch (part.kind) {
    case JS_PART_HIDDEN:
      if (owner == JS_KIND_FUNCTION || owner == JS_KIND_CLASS || is_function(room, part.value) ||
          JS_IsUninitialized(part.value) != 0 || JS_IsSymbol(part.key) != 0) {
        return {};
      }
      return child;
    case JS_PART_FIELD:
      if (is_brand(part.key)) return {};
      return child;
    case JS_PART_MEMBER:
      if (owner != JS_KIND_SET) return {};
      child.kind = Child::Kind::inner;
      return child;
    case JS_PART_MAPPED:
      if (owner != JS_KIND_MAP) return {};
      child.kind = Child::Kind::entry;
      return child;
    case JS_PART_CAPTURED:
    case JS_PART_LOCAL:
      if (start_of(part.key).find_first_of("<#.") != std::string::npos) return {};
      child.kind = Child::Kind::variable;
      child.slot = part.variable;
      return child;
    case JS_PART_SLOT:
      child = {.name = part.slot, .value = part.value};
      if (owner == JS_KIND_PROMISE ? child.name == "result"
                                   : owner == JS_KIND_PROXY && child.name == "target") {
        return child;
      }
      return {};
    default: return child;
  }
}

}  // namespace

std::string text_of(Room& room, JSValueConst value) {
  if (JS_IsUninitialized(value) != 0) return "";
  std::string text = inspected(room, value, 0);
  if (JS_IsObject(value) != 0 && text.size() < longest_text / 3) text = inspected(room, value, 1);
  return text.size() <= longest_text ? text : std::string(clip(text, longest_text)) + "...";
}

Json data_of(Room& room, JSValueConst value) { return DataWriter(room).write(value); }

std::vector<Child> children_of(Room& room, JSValueConst value) {
  std::vector<Child> children;
  if (JS_IsObject(value) == 0) return children;
  const JSKind kind = JS_PeekKind(value);
  const int kinds = JS_PART_ANY & ~(JS_PART_GETTER | JS_PART_SETTER);
  each_part(room.context, value, kinds, [&](const JSPart& part) {
    if (const std::optional<Child> child = child_of(room, kind, part)) children.push_back(*child);
    return true;
  });
  add_getters(room, value, children);
  return children;
}

std::string name_of_child(Room& room, const Child& child) {
  if (!child.name.empty()) return std::string(child.name);
  const bool is_named = JS_IsString(child.key) != 0 || JS_PeekIsPrivate(child.key) != 0;
  return is_named && child.kind != Child::Kind::entry ? std::string(shown_text(room, child.key))
                                                      : text_of(room, child.key);
}

Value value_of_child(Room& room, JSValueConst parent, const Child& child) {
  if (child.kind != Child::Kind::getter) return Value::copy(room.context, child.value);
  return Value::copy(room.context, parent)[shown_text(room, child.key).c_str()];
}

}  // namespace gg::debugger

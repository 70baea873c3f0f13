#include "script/console/headings.hpp"

#include <cmath>

#include "base/text.hpp"
#include "script/calls/call.hpp"
#include "script/room/errors.hpp"
#include "script/values/parts.hpp"
#include "script/values/text_layout.hpp"

namespace gg {
namespace {

/// It runs no getter.
JSValue own_value(const Room& room, JSValueConst object, const char* name) {
  const JSAtom atom = JS_NewAtom(room.context, name);
  const JSValue value = JS_PeekOwn(object, atom);
  JS_FreeAtom(room.context, atom);
  return value;
}

String name_of_function(const Room& room, JSValueConst function) {
  if (JS_IsObject(function) == 0) return "";
  const JSValue name = own_value(room, function, "name");
  return JS_IsString(name) != 0 ? shown_text(room, name) : "";
}

const char* name_of_handle(JSValueConst object) {
  if (id_behind(object, Handle::piece) != 0) return "Pieza";
  if (id_behind(object, Handle::joint) != 0) return "Union";
  if (id_behind(object, Handle::group) != 0) return "Grupo";
  if (id_behind(object, Handle::flow) != 0) return "Flujo";
  return id_behind(object, Handle::loop) != 0 ? "Bucle" : "Cancelable";
}

std::optional<String> constructor_name(const Room& room, JSValueConst object) {
  if (JS_PeekKind(object) == JS_KIND_HANDLE) return name_of_handle(object);
  std::optional<String> name;
  for (JSValue above = *slot_of(room.context, object, "prototype"); JS_IsNull(above) == 0;
       above = *slot_of(room.context, above, "prototype")) {
    room.budget.charge(Cost::chain_link);
    name = name_of_function(room, own_value(room, above, "constructor"));
    if (!name->empty()) return name;
    name = "Object";
  }
  return name;
}

String function_summary(const Room& room, JSValueConst function) {
  const String name = name_of_function(room, function);
  if (JS_PeekKind(function) == JS_KIND_CLASS) {
    const String base = name_of_function(room, *slot_of(room.context, function, "prototype"));
    return "[class " + (name.empty() ? "(anonymous)" : name) +
           (base.empty() ? "" : " extends " + base) + "]";
  }
  const String kind = JS_PeekCode(function) == nullptr
                          ? "Function"
                          : shown_text(room, JS_PeekClassName(room.context, function));
  return "[" + kind + (name.empty() ? " (anonymous)" : ": " + name) + "]";
}

/// With no stack, whose places are the bundle's. What is charged must not depend on the error's
/// note, which any release may reword.
String error_summary(Room& room, const Value& error, const ClassNames& names) {
  const String plain = error.text();
  room.budget.charge(Cost::shown_byte.times(plain));
  const String words(clip(with_note(plain, error).words, longest_shown_text));
  const size_t name_end = std::min(words.find(':'), words.size());
  const String name = words.substr(0, name_end);
  if (!names.constructor || names.constructor == "Error" || !name.ends_with("Error")) return words;
  const bool says_as_much = names.constructor->find(name) != String::npos;
  return *names.constructor + (says_as_much ? "" : " [" + name + "]") + words.substr(name_end);
}

}  // namespace

String shown_text(const Room& room, JSValueConst text) {
  Vector<uint16_t> units(std::min(JS_PeekLength(text), longest_shown_text));
  room.budget.charge(Cost::shown_byte.times(units));
  JS_PeekText(text, units.data(), static_cast<int>(units.size()));
  String bytes(3 * units.size(), '\0');
  bytes.resize(static_cast<size_t>(put_units(units, bytes.data()) - bytes.data()));
  return bytes;
}

String ClassNames::heading(std::string_view fallback, std::string_view size) const {
  String text = constructor ? *constructor + String(size)
                            : "[" + String(fallback).append(size) + ": null prototype]";
  return tag.empty() || (!constructor && tag == fallback) ? text : text + " [" + tag + "]";
}

ClassNames class_names(const Room& room, const Value& object) {
  ClassNames names{.constructor = constructor_name(room, object.get())};
  const Value tag = room.make.wrap(JS_GetProperty(room.context, object.get(), room.kept.tag_key));
  if (JS_IsString(tag.get()) != 0) names.tag = shown_text(room, tag.get());
  if (names.tag == names.constructor) names.tag.clear();
  return names;
}

String summary_of(Room& room, const Value& object, const ClassNames& names) {
  const JSValueConst raw = object.get();
  const auto inner = [&] {
    return Value::copy(room.context, *slot_of(room.context, raw, "value"));
  };
  const auto as_text = [&](const Value& value) {
    return shown_text(room, room.make.wrap(JS_ToString(room.context, value.get())).get());
  };
  switch (JS_PeekKind(raw)) {
    case JS_KIND_FUNCTION:
    case JS_KIND_CLASS: return function_summary(room, raw);
    case JS_KIND_ERROR: return error_summary(room, object, names);
    case JS_KIND_REGEXP: return as_text(object);
    case JS_KIND_DATE:
      if (std::isnan(number_of(inner().get()))) return "Invalid Date";
      return as_text(room.call(object["toISOString"], {}, raw));
    case JS_KIND_BOXED: {
      const Value value = inner();
      const String text = JS_IsString(value.get()) != 0
                              ? layout::quoted(shown_text(room, value.get()))
                              : primitive_text(room, value);
      return "[" + shown_text(room, JS_PeekClassName(room.context, raw)) + ": " + text + "]";
    }
    default: return "";
  }
}

String primitive_text(const Room& room, const Value& value) {
  const JSValueConst raw = value.get();
  if (JS_IsSymbol(raw) != 0) return "Symbol(" + shown_text(room, raw) + ")";
  if (JS_IsNumber(raw) != 0 && number_of(raw) == 0 && std::signbit(number_of(raw))) return "-0";
  return JS_IsBigInt(room.context, raw) != 0 ? value.text() + "n" : value.text();
}

}  // namespace gg

#include "script/console/format.hpp"

#include "script/console/inspector.hpp"
#include "script/values/parts.hpp"

namespace gg {
namespace {

String whole_text(const Room& room, const Value& value) {
  String text = value.text();
  room.budget.charge(Cost::text_bytes.times(text));
  return text;
}

String as_string(Inspector& inspector, const Room& room, const Value& value) {
  if (JS_IsString(value.get()) != 0) return whole_text(room, value);
  if (JS_IsObject(value.get()) == 0) return primitive_text(room, value);
  const bool has_own_words = JS_PeekCode(value["toString"].get()) != nullptr;
  return has_own_words ? whole_text(room, value) : inspector.inspect(value, {.depth = 0});
}

/// `converter` is the global function that reads it.
String as_number(const Room& room, const Value& value, const char* converter) {
  if (JS_IsSymbol(value.get()) != 0) return "NaN";
  const Value function = room.make.wrap(JS_GetGlobalObject(room.context))[converter];
  const Value number = room.call(function, {value.get()});
  return JS_IsNumber(number.get()) != 0 ? primitive_text(room, number) : "NaN";
}

String as_json(const Room& room, const Value& value) {
  const JSValue json = JS_JSONStringify(room.context, value.get(), JS_UNDEFINED, JS_UNDEFINED);
  if (JS_IsException(json) == 0) return whole_text(room, room.make.wrap(json));
  Value error = room.make.wrap(JS_GetException(room.context));
  if (JS_IsError(room.context, error.get()) != 0 &&
      error["message"].text() == "circular reference") {
    return "[Circular]";
  }
  JS_Throw(room.context, error.release());
  throw ScriptThrew{};
}

String fill(Inspector& inspector, const Room& room, char letter, const Value& value) {
  const bool is_big = JS_IsBigInt(room.context, value.get()) != 0;
  switch (letter) {
    case 's': return as_string(inspector, room, value);
    case 'd': return is_big ? primitive_text(room, value) : as_number(room, value, "Number");
    case 'i': return is_big ? primitive_text(room, value) : as_number(room, value, "parseInt");
    case 'f': return as_number(room, value, "parseFloat");
    case 'j': return as_json(room, value);
    case 'o': return inspector.inspect(value, {.depth = 4, .shows_hidden = true});
    case 'O': return inspector.inspect(value, {});
    default: return "";
  }
}

}  // namespace

String format_arguments(const Call& call) {
  Inspector inspector(call.room);
  size_t used = 0;
  const auto take = [&] { return call.argument(used++, "valor").value(); };
  String line;
  if (call.count() > 1 && call.argument(0, "valor").is_text()) {
    const String pattern = whole_text(call.room, take());
    for (size_t at = 0; at < pattern.size(); ++at) {
      const char letter = pattern[at] == '%' ? pattern[at + 1] : '\0';
      if (used < call.count() && std::string_view("sdifjoOc").find(letter) != String::npos) {
        line += fill(inspector, call.room, pattern[++at], take());
      } else {
        line += pattern[letter == '%' ? ++at : at];
      }
    }
  }
  while (used < call.count()) {
    if (used > 0) line += ' ';
    const Value value = take();
    line +=
        JS_IsString(value.get()) != 0 ? whole_text(call.room, value) : inspector.inspect(value, {});
  }
  return line;
}

}  // namespace gg

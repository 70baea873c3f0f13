#include "script/call.hpp"

#include <algorithm>
#include <cmath>

#include "base/json_shape.hpp"
#include "base/text.hpp"
#include "world/misuse.hpp"

namespace gg {
namespace {

bool is_color(std::string_view text) {
  if (text.empty()) return true;
  return (text.size() == 4 || text.size() == 7 || text.size() == 9) && text[0] == '#' &&
         text.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string_view::npos;
}

/// For messages. It runs no script.
String describe(const Room& room, const Value& value) {
  const JSValueConst raw = value.get();
  if (JS_IsFunction(room.context, raw) != 0) return "una funcion";
  if (id_behind(raw, Handle::piece) != 0) return "una pieza";
  if (JS_IsObject(raw) != 0) {
    return checked(JS_IsArray(room.context, raw)) != 0 ? "una lista" : "un objeto";
  }
  if (JS_IsSymbol(raw) != 0) return "un simbolo";
  if (JS_IsBigInt(room.context, raw) != 0) return "un BigInt";
  const String text = value.text();
  return JS_IsString(raw) != 0 ? "el texto \"" + String(clip(text, 60)) + '"' : text;
}

}  // namespace

void Argument::refuse(const std::string& expected) const {
  const String actual = describe(*room_, value_);
  throw Misuse((name_ != nullptr ? quote(name_) + " " : "") + "debe ser " + expected + "; es " +
               actual.c_str());
}

double Argument::number(Range range) const {
  const JSValueConst raw = value_.get();
  double result = NAN;
  if (JS_VALUE_GET_TAG(raw) == JS_TAG_INT) result = JS_VALUE_GET_INT(raw);
  if (JS_TAG_IS_FLOAT64(JS_VALUE_GET_TAG(raw))) result = JS_VALUE_GET_FLOAT64(raw);
  if (result >= range.min && result <= range.max &&
      (!range.whole || result == std::floor(result))) {
    return result;
  }
  if (range.max > 1e300) refuse("un numero finito");
  refuse(std::string(range.whole ? "un entero" : "un numero") + " entre " + number_text(range.min) +
         " y " + number_text(range.max));
}

int Argument::integer(int min, int max) const {
  return static_cast<int>(
      number({.min = static_cast<double>(min), .max = static_cast<double>(max), .whole = true}));
}

bool Argument::boolean() const {
  if (!is_boolean()) refuse("true o false");
  return JS_VALUE_GET_BOOL(value_.get()) != 0;
}

String Argument::text(Format format) const {
  static constexpr std::array alignments{"izquierda", "centro", "derecha"};
  if (format == Format::alignment) return alignments[choice(alignments)];
  const char* expected =
      format == Format::color ? "un color como \"#3c9\" o \"#33cc99\"" : "un texto";
  if (!is_text()) refuse(expected);
  String result = value_.text();
  if (format == Format::color && !is_color(result)) refuse(expected);
  if (result.size() > limit::text_bytes) refuse("un texto de 16 KiB como mucho");
  return result;
}

Strings Argument::texts(Format format) const {
  Strings result(size(0, limit::list_items));
  for (size_t i = 0; i < result.size(); ++i) result[i] = at(i).text(format);
  return result;
}

size_t Argument::choice(std::span<const char* const> names) const {
  const std::optional<size_t> index = is_text() ? index_of(names, value_.text()) : std::nullopt;
  if (!index) refuse("uno de estos: " + listed(names));
  return *index;
}

Value Argument::function() const {
  if (JS_IsFunction(room_->context, value_.get()) == 0) refuse("una funcion");
  return value_;
}

Point Argument::point(Range range) const {
  if (JS_IsObject(value_.get()) == 0) refuse("un punto { x, y }");
  const double x = (*this)["x"].number(range);
  return {.x = x, .y = (*this)["y"].number(range)};
}

Id Argument::handle(Handle kind, const char* expected) const {
  const Id id = id_behind(value_.get(), kind);
  if (id == 0) refuse(expected);
  return id;
}

size_t Argument::size(size_t min, size_t max) const {
  if (!is_list()) refuse("una lista");
  const double length = (*this)["length"].number({.min = 0, .max = 0x1p53, .whole = true});
  if (length < static_cast<double>(min) || length > static_cast<double>(max)) {
    throw Misuse((name_ != nullptr ? quote(name_) + " " : "") + "debe tener entre " +
                 std::to_string(min) + " y " + std::to_string(max) + " elementos; tiene " +
                 number_text(length));
  }
  return static_cast<size_t>(length);
}

Argument Argument::at(size_t index) const {
  const auto position = static_cast<uint32_t>(index);
  return {*room_, room_->wrap(JS_GetPropertyUint32(room_->context, value_.get(), position)), name_};
}

Argument Argument::operator[](const char* key) const {
  if (JS_IsObject(value_.get()) == 0) refuse("un objeto");
  return {*room_, value_[key], key};
}

String Argument::json() const {
  const Value encoded =
      room_->wrap(JS_JSONStringify(room_->context, value_.get(), JS_UNDEFINED, JS_UNDEFINED));
  if (encoded.undefined()) refuse("un valor JSON");
  String result = encoded.text();
  if (result.size() > limit::json_bytes)
    throw Misuse(quote(name_) + " ocupa mas de 64 KiB como JSON");
  if (const auto problem = json_shape_problem(result, limit::json_depth)) {
    throw Misuse(quote(name_) + " " + problem->words());
  }
  return result;
}

Id Call::self(Handle kind) const {
  const Id id = id_behind(self_, kind);
  if (id == 0) throw Misuse("se llamo sin su objeto. Escribe () => objeto.metodo()");
  return id;
}

String show(Room& room, const Value& value) {
  const JSValueConst raw = value.get();
  if (const Id id = id_behind(raw, Handle::piece)) {
    const Piece* piece = room.state->world.pieces().find(id);
    const String text = "pieza " + room.number(id).text();
    if (piece == nullptr) return text + " (quitada)";
    return piece->traits().name.empty() ? text : text + " (" + piece->traits().name + ")";
  }
  if (JS_IsSymbol(raw) != 0 || JS_IsFunction(room.context, raw) != 0) return describe(room, value);
  if (JS_IsObject(raw) == 0 || JS_IsError(room.context, raw) != 0) return value.text();
  const JSValue json = JS_JSONStringify(room.context, raw, JS_UNDEFINED, JS_UNDEFINED);
  if (JS_IsException(json) == 0) return room.wrap(json).text();
  JS_FreeValue(room.context, JS_GetException(room.context));
  return describe(room, value) + " que no cabe en JSON";
}

}  // namespace gg

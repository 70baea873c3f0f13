#include "script/calls/call.hpp"

#include <algorithm>
#include <cmath>

#include "base/json_shape.hpp"
#include "base/text.hpp"
#include "script/calls/options.hpp"
#include "script/pieces/piece_handles.hpp"
#include "world/misuse.hpp"
#include "world/text/phrase.hpp"

namespace gg {
namespace {

bool is_color(std::string_view text) {
  if (text.empty()) return true;
  return (text.size() == 4 || text.size() == 7 || text.size() == 9) && text[0] == '#' &&
         text.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string_view::npos;
}

/// "es", or "pt-BR".
bool is_language(std::string_view code) {
  const size_t letters =
      std::min(code.find_first_not_of("abcdefghijklmnopqrstuvwxyz"), code.size());
  return letters >= 2 && letters <= 3 && code.size() <= 12 &&
         (letters == code.size() || code[letters] == '-');
}

/// What kind of value it is, for one that is not shown as it reads. It runs no script.
const Wording* kind_of(const Room& room, const Value& value) {
  const JSValueConst raw = value.get();
  if (JS_IsFunction(room.context, raw) != 0) return &slip::a_function;
  if (id_behind(raw, Handle::piece) != 0) return &slip::a_piece;
  if (JS_IsObject(raw) != 0) {
    return checked(JS_IsArray(room.context, raw)) != 0 ? &slip::a_list : &slip::an_object;
  }
  if (JS_IsSymbol(raw) != 0) return &slip::a_symbol;
  return JS_IsBigInt(room.context, raw) != 0 ? &slip::a_big_integer : nullptr;
}

Reason describe(const Room& room, const Value& value) {
  if (const Wording* kind = kind_of(room, value)) return *kind;
  const String text = value.text();
  if (JS_IsString(value.get()) == 0) return {slip::this_value, {{"valor", text}}};
  return {slip::this_text, {{"valor", clip(text, 60)}}};
}

}  // namespace

void Argument::refuse(const Wording& expected,
                      std::initializer_list<Reason::Detail> details) const {
  const Reason actual = describe(*room_, value_);
  reject({slip::must_be, {{"esperado", Reason(expected, details)}, {"recibido", actual}}});
}

void Argument::reject(const Reason& problem) const {
  if (name_ == nullptr) throw Misuse(problem);
  throw Misuse(slip::wrong_argument, {{"nombre", name_}, {"problema", problem}});
}

double Argument::number(Range range) const {
  const double result = JS_IsNumber(value_.get()) != 0 ? number_of(value_.get()) : NAN;
  if (range.holds(result)) return result;
  if (range.lenient && room_->edition().clamp_looks && !std::isnan(result)) {
    return std::clamp(range.whole ? std::floor(result) : result, range.min, range.max);
  }
  if (range.min < -1e300) refuse(slip::a_finite_number);
  if (range.max > 1e300) refuse(slip::at_least, {{"minimo", range.min}});
  refuse(range.whole ? slip::an_integer : slip::a_number,
         {{"minimo", range.min}, {"maximo", range.max}});
}

int Argument::integer(int min, int max) const {
  return static_cast<int>(
      number({.min = static_cast<double>(min), .max = static_cast<double>(max), .whole = true}));
}

bool Argument::boolean() const {
  if (!is_boolean()) refuse(slip::a_boolean);
  return JS_VALUE_GET_BOOL(value_.get()) != 0;
}

String Argument::text(Format format) const {
  static constexpr std::array alignments{"izquierda", "centro", "derecha"};
  static constexpr std::array blends{"normal", "suma", "multiplica", "luz"};
  if (format == Format::alignment) return alignments[choice(alignments)];
  if (format == Format::blend) return blends[choice(blends)];
  if (format == Format::phrase && !is_text() && room_->edition().translated_texts) {
    return translations();
  }
  const Wording& expected = format == Format::color ? slip::a_color : slip::a_text;
  if (!is_text()) refuse(expected);
  String result = value_.text();
  room_->budget.charge(Cost::text + Cost::text_bytes.times(result));
  if (format == Format::color && !is_color(result)) refuse(expected);
  if (result.size() > limit::text_bytes) refuse(slip::a_shorter_text);
  return result;
}

String Argument::translations() const {
  if (!is_object() || is_list()) refuse(slip::a_phrase);
  const Options languages(*this);
  String result;
  for (const auto& language : languages.entries()) {
    if (!is_language(language.key)) refuse(slip::a_phrase);
    result += phrase::mark + language.key + phrase::mark;
    result += Argument(*room_, language.value, language.key.c_str()).text();
    if (result.size() > limit::text_bytes) refuse(slip::a_shorter_text);
  }
  if (result.empty()) refuse(slip::a_phrase);
  return result;
}

uint32_t Argument::seats() const {
  const auto bit = [&](const Argument& seat) {
    return 1U << (seat.integer(1, static_cast<int>(room_->state->rules->players)) - 1);
  };
  if (!is_list()) return bit(*this);
  uint32_t bits = 0;
  for (size_t i = size(0, max_players); i-- > 0;) bits |= bit(at(i));
  return bits;
}

Strings Argument::texts(Format format) const {
  Strings result(size(0, limit::list_items));
  for (size_t i = 0; i < result.size(); ++i) result[i] = at(i).text(format);
  return result;
}

size_t Argument::choice(std::span<const char* const> names) const {
  const std::optional<size_t> index = is_text() ? index_of(names, value_.text()) : std::nullopt;
  if (!index) refuse(slip::one_of, {{"conocidas", texts_of(names)}});
  return *index;
}

Value Argument::function() const {
  if (JS_IsFunction(room_->context, value_.get()) == 0) refuse(slip::a_function);
  return value_;
}

Point Argument::point(Range range) const {
  if (JS_IsObject(value_.get()) == 0) refuse(slip::a_point);
  // A child's own `x` and `y` are from its parent.
  const Piece* piece = room_->state->world.pieces().find(id_behind(value_.get(), Handle::piece));
  if (piece != nullptr && piece->parent != nullptr) {
    charge_parents(*room_, *piece);
    return Argument(*room_, room_->make.point(piece->position()), name_).point(range);
  }
  const double x = (*this)["x"].number(range);
  return {.x = x, .y = (*this)["y"].number(range)};
}

Id Argument::handle(Handle kind, const Wording& expected) const {
  const Id id = id_behind(value_.get(), kind);
  if (id == 0) refuse(expected);
  return id;
}

size_t Argument::size(size_t min, size_t max) const {
  if (!is_list()) refuse(slip::a_list);
  const double length = (*this)["length"].number({.min = 0, .max = 0x1p53, .whole = true});
  if (length < static_cast<double>(min) || length > static_cast<double>(max)) {
    reject({slip::wrong_length, {{"minimo", min}, {"maximo", max}, {"largo", length}}});
  }
  return static_cast<size_t>(length);
}

Argument Argument::at(size_t index) const {
  const auto position = static_cast<uint32_t>(index);
  room_->budget.charge(Cost::list_item);
  return {*room_, room_->make.wrap(JS_GetPropertyUint32(room_->context, value_.get(), position)),
          name_};
}

Argument Argument::operator[](const char* key) const {
  if (JS_IsObject(value_.get()) == 0) refuse(slip::an_object);
  return {*room_, value_[key], key};
}

String Argument::json(JsonUse use, const char* label) const {
  String result;
  if (room_->edition().faithful_values) {
    result = faithful_json(*room_, value_, label != nullptr ? label : name_, use);
  } else {
    const Value encoded = room_->make.wrap(
        JS_JSONStringify(room_->context, value_.get(), JS_UNDEFINED, JS_UNDEFINED));
    if (encoded.undefined()) refuse(slip::a_json_value);
    result = encoded.text();
  }
  if (result.size() > limit::json_bytes) reject(slip::json_too_large);
  if (const auto problem = json_shape_problem(result, limit::json_depth)) reject(*problem);
  return result;
}

Id Call::self(Handle kind) const {
  const Id id = id_behind(self_, kind);
  if (id == 0) throw Misuse(slip::no_object);
  return id;
}

Value seat_list(const Room& room, uint32_t bits) {
  Value list = room.make.array();
  size_t count = 0;
  for (uint32_t seat = 0; seat < room.state->rules->players; ++seat) {
    if (((bits >> seat) & 1) != 0) list.set(count++, room.make.number(seat + 1));
  }
  return room.make.frozen(std::move(list));
}

String show(Room& room, const Value& value) {
  const JSValueConst raw = value.get();
  if (const Id id = id_behind(raw, Handle::piece)) {
    const Piece* piece = room.state->world.pieces().find(id);
    const String text = "pieza " + room.make.number(id).text();
    if (piece == nullptr) return text + " (quitada)";
    return piece->traits().name.empty() ? text : text + " (" + piece->traits().name + ")";
  }
  if (JS_IsSymbol(raw) != 0 || JS_IsFunction(room.context, raw) != 0)
    return kind_of(room, value)->text();
  if (JS_IsObject(raw) == 0 || JS_IsError(room.context, raw) != 0) return value.text();
  const JSValue json = JS_JSONStringify(room.context, raw, JS_UNDEFINED, JS_UNDEFINED);
  if (JS_IsException(json) == 0) return room.make.wrap(json).text();
  JS_FreeValue(room.context, JS_GetException(room.context));
  return String(kind_of(room, value)->text()) + " que no cabe en JSON";
}

}  // namespace gg

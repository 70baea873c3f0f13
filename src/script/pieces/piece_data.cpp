#include "script/pieces/piece_data.hpp"

#include "script/pieces/piece_handles.hpp"
#include "script/values/parts.hpp"

namespace gg {
namespace {

/// In a bot's room. A value that is not plain becomes undefined.
Value copy_of(Room& room, Datum datum) {
  std::array<char, 3 * limit::data_text_units> bytes{};
  switch (datum.kind()) {
    case Datum::Kind::null: return room.make.null();
    case Datum::Kind::flag: return room.make.boolean(datum.number() != 0);
    case Datum::Kind::number: return room.make.number(datum.number());
    case Datum::Kind::text: return room.make.text(datum.text(bytes));
    case Datum::Kind::piece:
      return piece_object_or_null(room,
                                  room.state->world.pieces().find(static_cast<Id>(datum.number())));
    default: return {};
  }
}

/// Reached only while a piece has none of its own, or by a bot.
Value get_data(Call& call) {
  Room& room = call.room;
  const Piece& piece = self_piece(call);
  if (room.role == Role::game) {
    Value result = room.make.object();
    give_data(room, piece_object(room, piece), result);
    return result;
  }
  const PieceData data(*room.game, piece.id);
  const Value result = data.list() ? room.make.array() : room.make.object();
  if (data.bare()) return copy_of(room, data.value(0));
  for (size_t i = 0; i < data.size(); ++i) {
    room.budget.charge(Cost::datum_copy);
    result.set(copy_of(room, data.key(i)).text().c_str(), copy_of(room, data.value(i)));
  }
  return room.make.frozen(result);
}

Value set_data(Call& call) {
  give_data(call.room, piece_object(call.room, self_piece(call)), call.assigned().value());
  return {};
}

}  // namespace

Datum::Kind Datum::kind() const {
  if (JS_IsNumber(value_) != 0) return Kind::number;
  if (JS_IsBool(value_) != 0) return Kind::flag;
  if (JS_IsString(value_) != 0) return Kind::text;
  if (JS_IsNull(value_) != 0) return Kind::null;
  return id_behind(value_, Handle::piece) != 0 ? Kind::piece : Kind::other;
}

double Datum::number() const {
  const int tag = JS_VALUE_GET_TAG(value_);
  if (tag == JS_TAG_INT || tag == JS_TAG_BOOL) return JS_VALUE_GET_INT(value_);
  return JS_TAG_IS_FLOAT64(tag) ? JS_VALUE_GET_FLOAT64(value_) : id_behind(value_, Handle::piece);
}

uint32_t Datum::length() const { return JS_PeekLength(value_); }

std::span<const uint16_t> Datum::text(Units& units) const {
  const int count = JS_PeekText(value_, units.data(), static_cast<int>(units.size()));
  return {units.data(), static_cast<size_t>(count)};
}

std::string_view Datum::text(std::span<char, 3 * limit::data_text_units> bytes) const {
  Units storage{};
  return {bytes.data(), put_units(text(storage), bytes.data())};
}

// NOLINTNEXTLINE(*-member-init): only the first `size_` are read
PieceData::PieceData(const Room& game, Id piece) {
  const PieceEntry* entry = game.pieces.have_data ? game.pieces.entries.find(piece) : nullptr;
  if (entry == nullptr) return;
  const JSValue data = JS_PeekOwn(entry->object.get(), game.kept.data);
  if (Datum(data).kind() != Datum::Kind::other) {
    values_[0] = data;
    size_ = 1;
    bare_ = true;
  } else if (JS_IsObject(data) != 0 && game.edition().faithful_values) {
    read_parts(game.context, data);
  } else if (JS_IsObject(data) != 0) {
    size_ = static_cast<size_t>(JS_PeekFields(JS_GetRuntime(game.context), data, keys_.data(),
                                              values_.data(), static_cast<int>(keys_.size())));
  }
}

void PieceData::read_parts(JSContext* context, JSValueConst object) {
  const JSKind kind = JS_PeekKind(object);
  list_ = kind == JS_KIND_ARRAY || kind == JS_KIND_TYPED_ARRAY;
  if (!list_ && kind != JS_KIND_PLAIN) return;
  constexpr int shown = JS_PART_ITEM | JS_PART_FIELD;
  // Nobody pays for this walk, so what it passes over counts toward its end too.
  size_t left = limit::data_fields;
  each_part(context, object, shown | JS_PART_HIDDEN | JS_PART_GETTER, [&](const JSPart& part) {
    if ((part.kind & shown) != 0 && JS_IsSymbol(part.key) == 0) {
      keys_[size_] = part.key;
      values_[size_++] = part.value;
    }
    return --left > 0;
  });
}

void give_data(Room& room, const Value& piece, Value data) {
  room.pieces.have_data = true;
  checked(JS_DefinePropertyValue(room.context, piece.get(), room.kept.data, data.release(),
                                 JS_PROP_WRITABLE | JS_PROP_THROW));
}

void install_piece_data(Room& room) {
  static constexpr Member member = since(2, property("datos", get_data, set_data));
  room.api.define(room.kept.piece, "pieza", member, 0);
  if (room.edition().includes(member.since)) room.kept.data = JS_NewAtom(room.context, member.name);
}

}  // namespace gg

#pragma once

#include <array>
#include <string>

#include "script/calls/call.hpp"

// `pieza.datos`: the game's own value on a piece. Once it has one, it is a plain property of the
// piece's object, so the script reads it with no call to the engine.
namespace gg {

/// One value of the game's room, read in place.
class Datum {
 public:
  enum class Kind : uint8_t { other, null, flag, number, text, piece };
  /// Of a longer text, only these first code units are read.
  using Units = std::array<uint16_t, limit::data_text_units>;

  Datum() = default;
  explicit Datum(JSValueConst value) : value_(value) {}

  [[nodiscard]] Kind kind() const;
  /// Also 0 or 1 for a flag, and the id of a piece.
  [[nodiscard]] double number() const;
  /// Of the whole of a text, in code units.
  [[nodiscard]] uint32_t length() const;
  [[nodiscard]] std::span<const uint16_t> text(Units& units) const;
  /// The same as UTF-8, in at most three bytes a unit.
  [[nodiscard]] std::string_view text(std::span<char, 3 * limit::data_text_units> bytes) const;

 private:
  JSValueConst value_ = JS_UNDEFINED;
};

/// The first level of a piece's `datos`. Reading it runs no script and changes nothing, so the
/// fingerprint and a bot can. It holds until the game's script next runs.
class PieceData {  // NOLINT(*-member-init): only the first `size_` are read
 public:
  PieceData(const Room& game, Id piece);

  /// Whether it is one plain value, and so has no keys.
  [[nodiscard]] bool bare() const { return bare_; }
  [[nodiscard]] bool list() const { return list_; }
  [[nodiscard]] size_t size() const { return size_; }
  /// A text, or an index.
  [[nodiscard]] Datum key(size_t index) const { return Datum(keys_[index]); }
  [[nodiscard]] Datum value(size_t index) const { return Datum(values_[index]); }

 private:
  void read_parts(JSContext* context, JSValueConst object);

  std::array<JSValue, limit::data_fields> keys_;
  std::array<JSValue, limit::data_fields> values_;
  size_t size_ = 0;
  bool bare_ = false;
  bool list_ = false;
};

void give_data(Room& room, const Value& piece, Value data);
void install_piece_data(Room& room);

}  // namespace gg

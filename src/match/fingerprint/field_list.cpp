#include "base/hash.hpp"
#include "base/text.hpp"
#include "match/fingerprint/fingerprint.hpp"
#include "match/fingerprint/state_walk.hpp"
#include "world/text/phrase.hpp"

namespace gg {
namespace {

std::string text_of(std::string_view value) {
  std::string text;
  phrase::each(value, [&](std::string_view language, std::string_view words) {
    if (!language.empty()) text.append(text.empty() ? "" : " | ").append(language).append(": ");
    text += words;
  });
  return text;
}
std::string text_of(bool value) { return value ? "true" : "false"; }
std::string text_of(float value) { return number_text(value); }
std::string text_of(double value) { return number_text(value); }
std::string text_of(int32_t value) { return std::to_string(value); }
std::string text_of(uint32_t value) { return std::to_string(value); }
std::string text_of(int64_t value) { return std::to_string(value); }
std::string text_of(uint64_t value) { return to_hex(value); }
std::string text_of(BodyKind value) { return name_of(body_names, value); }
std::string text_of(Space value) { return name_of(space_names, value); }
std::string text_of(Shape value) { return name_of(shape_names, value); }
std::string text_of(JointKind value) { return name_of(joint_names, value); }
std::string text_of(EffectKind value) { return name_of(effect_names, value); }
std::string text_of(Difficulty value) { return name_of(difficulty_names, value); }
std::string text_of(Outcome value) { return name_of(outcome_names, value); }
std::string text_of(FaultCode value) { return name_of(fault_names, value); }
std::string text_of(Point value) { return "(" + text_of(value.x) + ", " + text_of(value.y) + ")"; }
std::string text_of(Pair value) { return text_of(value.a) + "-" + text_of(value.b); }
std::string text_of(const Strings& values) { return values.empty() ? "" : listed(values); }

std::string text_of(Datum datum) {
  std::array<char, 3 * limit::data_text_units> bytes{};
  switch (datum.kind()) {
    case Datum::Kind::null: return "null";
    case Datum::Kind::flag: return text_of(datum.number() != 0);
    case Datum::Kind::number: return text_of(datum.number());
    case Datum::Kind::text: return std::string(datum.text(bytes));
    case Datum::Kind::piece: return "pieza " + text_of(static_cast<Id>(datum.number()));
    default: return "...";
  }
}

class Lister {
 public:
  void section(Tag /*tag*/, const char* name, size_t /*count*/) { place_ = section_ = name; }
  template <class Key>
  void item(Key id, std::string_view name) {
    place_ = section_ + " " + text_of(id) + (name.empty() ? "" : " (" + std::string(name) + ")");
  }
  template <class T>
  void field(const char* name, const T& value) {
    add(name, text_of(value));
  }
  template <class T>
  void optional(Tag /*tag*/, const char* name, const T& value, bool /*usual*/) {
    add(name, text_of(value));
  }
  template <class T>
  void list(Tag /*tag*/, const char* name, std::span<const T> values, size_t per_row) {
    for (size_t start = 0; start < values.size(); start += per_row) {
      std::string row;
      for (const T& value : values.subspan(start, std::min(per_row, values.size() - start))) {
        row += (row.empty() ? "" : " ") + text_of(value);
      }
      add(name + (values.size() > per_row ? "[" + std::to_string(start / per_row) + "]" : ""), row);
    }
  }
  void cells(Tag tag, const char* name, const Piece& piece) {
    list(tag, name, std::span(piece.traits().cells), static_cast<size_t>(piece.traits().columns));
  }
  void traits(const Piece& piece, const Edition& /*edition*/) {
    walk_traits(piece, *this, Part::whole);
  }
  void data(const PieceData& data, const Edition& /*edition*/) {
    for (size_t i = 0; i < data.size(); ++i) {
      add(data.bare() ? "datos" : "datos." + text_of(data.key(i)), text_of(data.value(i)));
    }
  }

  std::vector<std::pair<std::string, std::string>> fields;

 private:
  void add(const std::string& name, std::string value) {
    fields.emplace_back(place_ + " " + name, std::move(value));
  }

  std::string section_;
  std::string place_;
};

}  // namespace

std::vector<std::pair<std::string, std::string>> list_fields(const Room& room) {
  Lister lister;
  walk_state(room, lister);
  return std::move(lister.fields);
}

}  // namespace gg

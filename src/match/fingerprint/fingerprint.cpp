#include "match/fingerprint/fingerprint.hpp"

#include <algorithm>
#include <type_traits>

#include "base/flatten.hpp"
#include "base/hash.hpp"
#include "match/fingerprint/state_walk.hpp"

namespace gg {
namespace {

class Fingerprinter {
 public:
  explicit Fingerprinter(uint64_t seed) : hasher_(seed) {}

  void section(Tag tag, const char* /*name*/, size_t count) {
    add(tag);
    add(static_cast<uint32_t>(count));
  }
  template <class Key>
  void item(Key id, std::string_view /*name*/) {
    add(id);
  }
  template <class T>
  void field(const char* /*name*/, const T& value) {
    add(value);
  }
  template <class T>
  void optional(Tag tag, const char* /*name*/, const T& value, bool usual) {
    if (usual) return;
    add(tag);
    add(value);
  }
  template <class T>
  void list(Tag tag, const char* /*name*/, std::span<const T> values, size_t /*per_row*/) {
    if (values.empty()) return;
    add(tag);
    hasher_.add_bytes(values.data(), values.size_bytes());
  }
  void cells(Tag tag, const char* name, const Piece& piece) {
    list(tag, name, std::span(piece.traits().cells), 0);
  }
  void traits(const Piece& piece, const Edition& edition) {
    add(piece.digest ? *piece.digest : traits_digest(piece, edition));
  }
  void data(const PieceData& data, const Edition& edition) {
    add(tag::data);
    add(static_cast<uint32_t>(data.size()));
    for (size_t i = 0; i < data.size(); ++i) {
      add(data.value(i), edition);
      if (edition.faithful_values && !data.bare()) add(data.key(i), edition);
    }
  }

  [[nodiscard]] uint64_t finish() { return hasher_.finish(); }

 private:
  template <class T>
  void add(const T& value) {
    if constexpr (std::is_enum_v<T>) {
      add(tag::of(value));
    } else {
      hasher_.add(value);
    }
  }
  void add(Tag tag) { hasher_.add(tag.text); }
  /// A name must not reach the hash: give a `Tag`, or the enumerator.
  void add(const char* name) = delete;
  void add(BodyKind kind) { hasher_.add(static_cast<uint32_t>(kind)); }
  void add(Point point) {
    add(point.x);
    add(point.y);
  }
  void add(Pair pair) {
    add(pair.a);
    add(pair.b);
  }
  void add(Datum datum, const Edition& edition) {
    const Datum::Kind kind = datum.kind();
    add(static_cast<uint32_t>(kind));
    if (kind != Datum::Kind::text) return add(datum.number());
    Datum::Units units{};
    const std::span<const uint16_t> text = datum.text(units);
    hasher_.add_bytes(text.data(), text.size_bytes());
    if (edition.faithful_values && datum.length() > text.size()) add(datum.length());
  }
  void add(const Strings& texts) {
    add(static_cast<uint32_t>(texts.size()));
    for (const String& text : texts) add(text);
  }

  Hasher hasher_;
};

Fields<Traits> lively_fields() {
  static const std::vector<Field<Traits>> fields = [] {
    std::vector<Field<Traits>> lively;
    std::ranges::copy_if(trait_fields(), std::back_inserter(lively), &Field<Traits>::lively);
    return lively;
  }();
  return fields;
}

}  // namespace

uint64_t look_digest(const Piece& piece) {
  if (piece.look_digest) return *piece.look_digest;
  Fingerprinter visitor(0);
  walk_traits(piece, visitor, Part::look);
  return piece.look_digest.emplace(visitor.finish());
}

GG_FLATTEN uint64_t traits_digest(const Piece& piece, const Edition& edition) {
  if (piece.digest) return *piece.digest;
  if (!edition.split_digest) {
    Fingerprinter visitor(0);
    walk_traits(piece, visitor, Part::whole);
    return piece.digest.emplace(visitor.finish());
  }
  Fingerprinter visitor(look_digest(piece));
  for (const Field<Traits>& field : lively_fields()) walk_field(piece.traits(), field, visitor);
  visitor.field("celdas", piece.cells_digest);
  return piece.digest.emplace(visitor.finish());
}

uint64_t next_fingerprint(const Room& room) {
  Fingerprinter visitor(room.state->fingerprint);
  walk_state(room, visitor);
  return visitor.finish();
}

uint64_t fatal_fingerprint(const State& state, const Fault& fault) {
  Hasher hasher(state.fingerprint);
  hasher.add(tag::of(fault.code).text);
  return hasher.finish();
}

}  // namespace gg

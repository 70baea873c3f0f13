#include "match/fingerprint.hpp"

#include <type_traits>

#include "base/hash.hpp"
#include "match/state_walk.hpp"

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
    if (piece.cells_digest) {
      optional(tag, name, *piece.cells_digest, false);
    } else {
      list(tag, name, std::span(piece.traits().cells), 0);
    }
  }
  void traits(const Piece& piece) { add(piece.digest ? *piece.digest : traits_digest(piece)); }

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
  void add(const Strings& texts) {
    add(static_cast<uint32_t>(texts.size()));
    for (const String& text : texts) add(text);
  }

  Hasher hasher_;
};

}  // namespace

uint64_t traits_digest(const Piece& piece) {
  if (piece.digest) return *piece.digest;
  Fingerprinter visitor(0);
  walk_traits(piece, visitor);
  return piece.digest.emplace(visitor.finish());
}

uint64_t next_fingerprint(const State& state, const Fault& fault) {
  Fingerprinter visitor(state.fingerprint);
  walk_state(state, fault, visitor);
  return visitor.finish();
}

uint64_t fatal_fingerprint(const State& state, const Fault& fault) {
  Hasher hasher(state.fingerprint);
  hasher.add(tag::of(fault.code).text);
  return hasher.finish();
}

}  // namespace gg

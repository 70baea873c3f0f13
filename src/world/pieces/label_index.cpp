#include "world/pieces/label_index.hpp"

#include "base/hash.hpp"

namespace gg {

uint64_t LabelIndex::key_of(Space space, std::string_view label) {
  Hasher hasher(static_cast<uint64_t>(space));
  hasher.add(label);
  return hasher.finish();
}

void LabelIndex::update(Piece& piece, Meter& meter) {
  remove(piece, meter);
  const auto enter = [&](const String& label) {
    if (label.empty()) return;
    meter.charge(Cost::label_entry + comparison_steps(label));
    entries_.emplace(piece.label_keys.emplace_back(key_of(piece.space, label)), piece.id);
  };
  enter(piece.traits().name);
  for (const String& tag : piece.traits().tags) enter(tag);
}

void LabelIndex::remove(Piece& piece, Meter& meter) {
  meter.charge(Cost::label_entry.times(piece.label_keys));
  for (const uint64_t key : piece.label_keys) entries_.erase(Entry{key, piece.id});
  piece.label_keys.clear();
}

}  // namespace gg

#include "world/physics/kinds.hpp"

#include <algorithm>

#include "world/rules.hpp"

namespace gg {
namespace {

constexpr size_t most_labels = 64;

}  // namespace

bool Kinds::Kind::refuses(const Kind& other) const {
  const auto either_is = [&](BodyKind kind) { return body == kind || other.body == kind; };
  const bool sensed = (sensor || other.sensor) && either_is(BodyKind::kinematic);
  if (!either_is(BodyKind::dynamic) && !sensed) return true;
  return (takes != 0 && (takes & other.labels) == 0) || (ignores & other.labels) != 0;
}

uint64_t Kinds::bit_of(const String& label, Meter& meter) const {
  meter.charge(comparison_steps(label).times(labels_));
  const std::optional<size_t> index = index_of(labels_, label);
  return index ? uint64_t{1} << *index : 0;
}

bool Kinds::learn(const Traits& traits, Meter& meter) {
  const size_t known = labels_.size();
  for (const Strings* labels : {&traits.collides_with, &traits.ignores}) {
    for (const String& label : *labels) {
      if (labels_.size() < most_labels && bit_of(label, meter) == 0) labels_.push_back(label);
    }
  }
  return labels_.size() > known;
}

Kinds::Kind Kinds::kind_of(const Piece& piece, Meter& meter) const {
  const Traits& traits = piece.traits();
  Kind kind{.body = piece.body_kind(), .sensor = traits.sensor};
  kind.labels = bit_of(traits.name, meter);
  for (const String& label : traits.tags) kind.labels |= bit_of(label, meter);
  for (const String& label : traits.ignores) kind.ignores |= bit_of(label, meter);
  for (const String& label : traits.collides_with) {
    const uint64_t bit = bit_of(label, meter);
    // Any body might bear a label that is not followed.
    kind.takes = bit == 0 ? 0 : kind.takes | bit;
    if (bit == 0) break;
  }
  return kind;
}

uint8_t Kinds::place_for(const Kind& kind) {
  auto place = static_cast<uint8_t>(std::ranges::find(kinds_, kind) - kinds_.begin());
  if (place != unknown) return place;
  place = static_cast<uint8_t>(std::ranges::find(bodies_, 0U) - bodies_.begin());
  if (place == unknown) return place;
  kinds_[place] = kind;
  refused_[place] = 0;
  for (uint8_t other = 0; other < unknown; ++other) {
    refused_[other] &= ~(1U << place);
    if (!kind.refuses(kinds_[other]) && !kinds_[other].refuses(kind)) continue;
    refused_[other] |= 1U << place;
    refused_[place] |= 1U << other;
  }
  return place;
}

void Kinds::sort(Piece& piece, Meter& meter) {
  meter.charge(Cost::node.times(kinds_));
  forget(piece);
  const uint8_t place = place_for(kind_of(piece, meter));
  if (place != unknown) ++bodies_[place];
  piece.kind = place;
}

void Kinds::forget(Piece& piece) {
  if (piece.kind && *piece.kind != unknown) --bodies_[*piece.kind];
  piece.kind.reset();
}

}  // namespace gg

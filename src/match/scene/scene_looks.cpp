#include "match/scene/scene_looks.hpp"

namespace gg {
namespace {

/// Unworn looks that are kept, beyond one for each that is worn.
constexpr size_t spare_looks = 256;

}  // namespace

SceneLooks::Worn SceneLooks::wear(uint64_t digest) {
  if (const auto found = slots_.find(digest); found != slots_.end()) {
    if (entries_[found->second].wearers++ == 0) ++worn_;
    return {.slot = found->second};
  }
  if (free_.empty() && entries_.size() >= (2 * worn_) + spare_looks) forget_unworn();
  if (free_.empty()) {
    free_.push_back(static_cast<Slot>(entries_.size()));
    entries_.emplace_back();
  }
  const Slot slot = free_.back();
  free_.pop_back();
  entries_[slot] = {.digest = digest, .wearers = 1};
  slots_.emplace(digest, slot);
  ++worn_;
  return {.slot = slot, .is_new = true};
}

void SceneLooks::take_off(Slot slot) {
  if (--entries_[slot].wearers == 0) --worn_;
}

void SceneLooks::forget_unworn() {
  for (Slot slot = 0; slot < entries_.size(); ++slot) {
    if (entries_[slot].wearers != 0) continue;
    slots_.erase(entries_[slot].digest);
    free_.push_back(slot);
  }
}

}  // namespace gg

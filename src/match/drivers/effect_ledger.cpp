#include "match/drivers/effect_ledger.hpp"

#include <algorithm>

#include "base/hash.hpp"

namespace gg {

void EffectLedger::note(Frame frame, Json effect) {
  Hasher whole;
  Hasher likeness;
  for (const Json& value : effect) {
    const std::string text = json_text(value);
    whole.add(text);
    if (!value.is_number()) likeness.add(text);
  }
  Hasher kind(effect.value("jugador", 0U));
  kind.add(json_text(effect["tipo"]));
  noted_.push_back({.frame = frame,
                    .whole = whole.finish(),
                    .likeness = likeness.finish(),
                    .kind = kind.finish(),
                    .effect = std::move(effect)});
}

void EffectLedger::undo_after(Frame frame) {
  const auto later = [frame](const Entry& entry) { return entry.frame > frame; };
  std::erase_if(noted_, later);
  std::ranges::copy_if(standing_, std::back_inserter(undone_), later);
  std::erase_if(standing_, later);
  // Effects come again in the order of their frames, and each is then found at the end.
  std::ranges::stable_sort(undone_, {}, &Entry::frame);
  std::ranges::reverse(undone_);
}

bool EffectLedger::strike_same(const Entry& entry, uint64_t Entry::* hash) {
  for (size_t i = undone_.size(); i-- > 0 && undone_[i].frame <= entry.frame;) {
    if (undone_[i].frame != entry.frame || undone_[i].*hash != entry.*hash) continue;
    undone_.erase(undone_.begin() + static_cast<ptrdiff_t>(i));
    return true;
  }
  return false;
}

bool EffectLedger::strike_alike(const Entry& entry) {
  const auto distance = [&](const Entry& other) {
    if (other.likeness != entry.likeness) return reach + 1;
    return std::max(other.frame, entry.frame) - std::min(other.frame, entry.frame);
  };
  const auto nearest = std::ranges::min_element(undone_, {}, distance);
  if (nearest == undone_.end() || distance(*nearest) > reach) return false;
  // If it has also taken the place of one in its own frame, the two have only traded files.
  const auto displaced = std::ranges::find_if(undone_, [&](const Entry& other) {
    return other.frame == entry.frame && other.kind == entry.kind;
  });
  if (displaced == undone_.end() || nearest->frame == entry.frame) {
    undone_.erase(nearest);
    return true;
  }
  nearest->whole = displaced->whole;
  nearest->likeness = displaced->likeness;
  undone_.erase(displaced);
  return true;
}

Json EffectLedger::take(Frame now, Frame oldest) {
  // The unchanged go first, so that a new effect cannot pass for one that is still to come.
  std::vector<bool> same;
  same.reserve(noted_.size());
  for (const Entry& entry : noted_) same.push_back(strike_same(entry, &Entry::whole));
  for (size_t i = 0; i < noted_.size(); ++i) same[i] = same[i] || strike_alike(noted_[i]);

  Json fresh = Json::array();
  for (size_t i = 0; i < noted_.size(); ++i) {
    Entry& entry = noted_[i];
    Json effect = std::exchange(entry.effect, {});
    if (!same[i] && !strike_same(entry, &Entry::kind) && entry.frame + lateness >= now) {
      fresh.push_back(std::move(effect));
    }
    standing_.push_back(std::move(entry));
  }
  noted_.clear();
  std::erase_if(standing_, [&](const Entry& entry) { return entry.frame <= oldest; });
  std::erase_if(undone_, [&](const Entry& entry) { return entry.frame + reach <= oldest; });
  return fresh;
}

}  // namespace gg

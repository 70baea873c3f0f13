#include "explorer/searches/archive.hpp"

namespace gg::explorer {
namespace {

constexpr size_t cheapest_kept = 7;
constexpr size_t high_tiers = 5;
/// A saving under this is taken, but is no reason to try the cell afresh.
constexpr double least_saving = 3;
/// One of this much is as good as a new key.
constexpr double full_saving = 60;
constexpr size_t most_sweep_stops = 400;
constexpr uint32_t most_sweep_effort = 24;

}  // namespace

void Archive::enter(Index index) {
  Cell& cell = cells_[index];
  cell.ticket = ++entries_;
  const Entry entry{.wear = cell.wear, .ticket = cell.ticket, .cell = index};
  Tier& tier = tiers_[cell.listing.tier];
  ++tier.size;
  tier.queue.push(entry);
  all_.push(entry);
  const auto is_dearer = [&](Index other) {
    return cells_[other].listing.cost >= cell.listing.cost;
  };
  tier.cheapest.insert(std::ranges::find_if(tier.cheapest, is_dearer), index);
  if (tier.cheapest.size() > cheapest_kept) tier.cheapest.pop_back();
}

void Archive::leave(Index index) {
  Cell& cell = cells_[index];
  cell.ticket = 0;
  const auto tier = tiers_.find(cell.listing.tier);
  std::erase(tier->second.cheapest, index);
  if (--tier->second.size == 0) tiers_.erase(tier);
}

Archive::Gain Archive::offer(const Listing& listing, const Trail& trail, bool arrives) {
  const auto [found, is_new] = by_key_.try_emplace(listing.key, static_cast<Index>(cells_.size()));
  const Index index = found->second;
  if (is_new) {
    const bool is_highest = !tiers_.empty() && listing.tier > tiers_.rbegin()->first;
    cells_.push_back({.listing = listing, .trail = trail});
    enter(index);
    const auto edge =
        std::next(tiers_.rbegin(), static_cast<ptrdiff_t>(std::min(tiers_.size(), high_tiers)) - 1);
    return {.is_new = true, .is_highest = is_highest, .is_high = listing.tier >= edge->first};
  }
  Cell& cell = cells_[index];
  if (arrives) ++cell.wear;
  const double saving = cell.listing.cost - listing.cost;
  if (saving <= 0 && listing.tier == cell.listing.tier) return {};
  leave(index);
  cell.listing.tier = listing.tier;
  if (saving > 0) {
    cell.listing.cost = listing.cost;
    cell.trail = trail;
  }
  if (saving >= least_saving) cell.wear = 0;
  enter(index);
  return {.saving = saving >= least_saving ? std::min(1.0, saving / full_saving) : 0};
}

bool Archive::refile(Index index, const std::optional<Listing>& listing) {
  Cell& cell = cells_[index];
  if (listing && listing->key == cell.listing.key) {
    if (listing->tier == cell.listing.tier && listing->cost == cell.listing.cost) return true;
    const bool holds = listing->tier >= cell.listing.tier;
    leave(index);
    cell.listing = *listing;
    enter(index);
    return holds;
  }
  leave(index);
  by_key_.erase(cell.listing.key);
  const Trail trail = std::move(cell.trail);
  if (listing) offer(*listing, trail, false);
  return false;
}

Archive::Index Archive::least_worn(Queue& queue) {
  for (;;) {
    Entry entry = queue.top();
    const Cell& cell = cells_[entry.cell];
    if (entry.ticket == cell.ticket && entry.wear == cell.wear) return entry.cell;
    queue.pop();
    entry.wear = cell.wear;
    if (entry.ticket == cell.ticket) queue.push(entry);
  }
}

Archive::Index Archive::choose_cheap(Tier& tier, Random& random) {
  if (tier.cheapest.empty()) return least_worn(tier.queue);
  return tier.cheapest[early_rank(random, tier.cheapest.size())];
}

/// A new highest tier has all the choices at first. The more it has had, the more go to those
/// below, since it may be the bottom of a pit.
Archive::Index Archive::choose_far(Random& random) {
  Tier* chosen = nullptr;
  double least = HUGE_VAL;
  for (int draw = 0; draw < 3; ++draw) {
    const size_t rank = draw == 0 ? 0 : early_rank(random, tiers_.size());
    Tier& tier = std::next(tiers_.rbegin(), static_cast<ptrdiff_t>(rank))->second;
    const double weariness = (tier.choices + 8) * static_cast<double>(rank + 1);
    if (weariness >= least) continue;
    least = weariness;
    chosen = &tier;
  }
  ++chosen->choices;
  return one_in(random, 3) ? choose_cheap(*chosen, random) : least_worn(chosen->queue);
}

Archive::Index Archive::choose_in_sweep(Random& random) {
  auto tier = tiers_.lower_bound(sweep_tier_);
  if (sweep_choices_ >= sweep_effort_) {
    sweep_choices_ = 0;
    for (size_t i = 0; i <= tiers_.size() / most_sweep_stops && tier != tiers_.end(); ++i) ++tier;
  }
  if (tier == tiers_.end()) {
    tier = tiers_.begin();
    sweep_effort_ = std::min(sweep_effort_ + 2, most_sweep_effort);
  }
  sweep_tier_ = tier->first;
  ++sweep_choices_;
  return choose_cheap(tier->second, random);
}

Archive::Index Archive::choose(Choice choice, Random& random) {
  if (choice == Choice::fresh) return least_worn(all_);
  return choice == Choice::far ? choose_far(random) : choose_in_sweep(random);
}

}  // namespace gg::explorer

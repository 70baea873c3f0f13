#include "explorer/searches/passages.hpp"

namespace gg::explorer {
namespace {

constexpr size_t most_exits = 64;
constexpr uint32_t no_group = UINT32_MAX;

/// Numbers the strongly connected groups of places, by Tarjan's method with a stack of its own.
std::vector<uint32_t> groups_of(const std::vector<Passages::Place>& places) {
  std::vector<uint32_t> group(places.size(), no_group);
  std::vector<uint32_t> order(places.size(), 0);
  std::vector<uint32_t> lowest(places.size(), 0);
  std::vector<uint32_t> waiting;
  std::vector<std::pair<uint32_t, size_t>> calls;
  uint32_t met = 0;
  const auto call = [&](uint32_t place) {
    order[place] = lowest[place] = ++met;
    waiting.push_back(place);
    calls.emplace_back(place, 0);
  };
  for (uint32_t root = 0; root < places.size(); ++root) {
    if (order[root] == 0) call(root);
    while (!calls.empty()) {
      const auto [place, next] = calls.back();
      if (next < places[place].exits.size()) {
        const uint32_t exit = places[place].exits[next];
        if (order[exit] == 0) {
          call(exit);
          continue;
        }
        if (group[exit] == no_group) lowest[place] = std::min(lowest[place], lowest[exit]);
        ++calls.back().second;
        continue;
      }
      calls.pop_back();
      if (lowest[place] != order[place]) continue;
      for (; group[place] == no_group; waiting.pop_back()) group[waiting.back()] = place;
    }
  }
  return group;
}

}  // namespace

const Passages::Place& Passages::arrive(Key key, const Trail& trail, uint32_t squares) {
  const auto [found, is_new] = by_key_.try_emplace(key, static_cast<uint32_t>(places_.size()));
  const uint32_t index = found->second;
  // With no way there on record, time stands for distance.
  const uint32_t distance = last_ ? places_[*last_].distance + squares : trail->frame / 16;
  if (is_new) places_.push_back({.key = key, .distance = distance, .earliest = trail});
  Place& place = places_[index];
  if (trail->frame < place.earliest->frame) place.earliest = trail;
  if (!trail->parent) {
    place.is_open = true;
    place.distance = 0;
  }
  ++place.visits;
  if (last_ && *last_ != index) {
    place.distance = std::min(place.distance, distance);
    std::vector<uint32_t>& exits = places_[*last_].exits;
    if (std::ranges::find(exits, index) == exits.end()) {
      if (exits.size() < most_exits) exits.push_back(index);
    }
  }
  last_ = index;
  return place;
}

void Passages::note_win() {
  if (last_) places_[*last_].is_open = true;
}

bool Passages::leads_out(Key key) const {
  const auto found = by_key_.find(key);
  if (found == by_key_.end()) return false;
  std::vector<bool> is_met(places_.size());
  for (std::vector<uint32_t> waiting{found->second}; !waiting.empty();) {
    const Place& place = places_[waiting.back()];
    waiting.pop_back();
    if (place.is_open) return true;
    for (const uint32_t exit : place.exits) {
      if (!is_met[exit]) waiting.push_back(exit);
      is_met[exit] = true;
    }
  }
  return false;
}

std::vector<Passages::Enclosure> Passages::enclosures() const {
  const std::vector<uint32_t> group = groups_of(places_);
  std::vector<Enclosure> found(places_.size());
  std::vector<bool> is_open(places_.size());
  for (size_t index = 0; index < places_.size(); ++index) {
    const Place& place = places_[index];
    const auto leaves = [&](uint32_t exit) { return group[exit] != group[index]; };
    if (place.is_open || std::ranges::any_of(place.exits, leaves)) is_open[group[index]] = true;
    Enclosure& enclosure = found[group[index]];
    if (!enclosure.entry || place.earliest->frame < enclosure.entry->frame) {
      enclosure.entry = place.earliest;
      enclosure.key = place.key;
    }
    ++enclosure.size;
    enclosure.visits += place.visits;
  }
  std::vector<Enclosure> closed;
  for (size_t index = 0; index < found.size(); ++index) {
    if (found[index].entry && !is_open[index]) closed.push_back(found[index]);
  }
  std::ranges::stable_sort(closed, std::greater(), &Enclosure::visits);
  return closed;
}

}  // namespace gg::explorer

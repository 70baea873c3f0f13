#pragma once

#include <map>
#include <optional>
#include <queue>
#include <unordered_map>

#include "explorer/keys.hpp"
#include "explorer/moment.hpp"

namespace gg::explorer {

/// How one view of the game files a state.
struct Listing {
  /// States with one key are alike.
  Key key = 0;
  /// Higher is further on.
  double tier = 0;
  /// Of two that are alike, the one with less is kept. Its unit is about a frame.
  double cost = 0;
};

/// Where to go on from.
enum class Choice : uint8_t {
  /// The least worn of all, which spreads a search evenly.
  fresh,
  /// From a high tier, which pushes it on.
  far,
  /// One of the cheapest of each tier in turn, from the lowest, which carries savings forward.
  sweep
};

/// The best moment for each key of one view, as in Go-Explore (Ecoffet and others, 2021).
class Archive {
 public:
  using Index = uint32_t;
  struct Gain {
    bool is_new = false;
    /// Up to 1, for a much better way to an old key.
    double saving = 0;
    bool is_highest = false;
    /// Whether it is new, and in one of the few highest tiers.
    bool is_high = false;
  };

  /// `arrives` says that the state before had another key. Each arrival wears a cell.
  Gain offer(const Listing& listing, const Trail& trail, bool arrives);
  /// It must not be empty.
  [[nodiscard]] Index choose(Choice choice, Random& random);
  void wear(Index index, uint32_t amount) { cells_[index].wear += amount; }
  /// Files a cell's own moment again, now that more is known of the game. False if it is not what
  /// it seemed.
  bool refile(Index index, const std::optional<Listing>& listing);

  [[nodiscard]] const Trail& trail(Index index) const { return cells_[index].trail; }
  [[nodiscard]] size_t size() const { return by_key_.size(); }
  [[nodiscard]] size_t tiers() const { return tiers_.size(); }
  /// What its memory grows with.
  [[nodiscard]] size_t entries() const { return entries_; }

 private:
  struct Cell {
    Listing listing;
    /// Null once it is dropped.
    Trail trail;
    uint32_t wear = 0;
    /// That of its valid entries in the queues.
    uint32_t ticket = 0;
  };
  /// The least worn first, and then the newest. An entry's wear may lag behind its cell's.
  struct Entry {
    uint32_t wear;
    uint32_t ticket;
    Index cell;

    bool operator<(const Entry& other) const {
      return wear != other.wear ? wear > other.wear : ticket < other.ticket;
    }
  };
  using Queue = std::priority_queue<Entry>;
  struct Tier {
    size_t size = 0;
    uint32_t choices = 0;
    Queue queue;
    /// A few, in order of cost.
    std::vector<Index> cheapest;
  };

  void enter(Index index);
  void leave(Index index);
  [[nodiscard]] Index least_worn(Queue& queue);
  [[nodiscard]] Index choose_cheap(Tier& tier, Random& random);
  [[nodiscard]] Index choose_far(Random& random);
  [[nodiscard]] Index choose_in_sweep(Random& random);

  std::vector<Cell> cells_;
  std::unordered_map<Key, Index> by_key_;
  std::map<double, Tier> tiers_;
  Queue all_;
  uint32_t entries_ = 0;
  /// The tier that the sweep is at, how often it has chosen there, and how often it will.
  double sweep_tier_ = -HUGE_VAL;
  uint32_t sweep_choices_ = 0;
  uint32_t sweep_effort_ = 4;
};

}  // namespace gg::explorer

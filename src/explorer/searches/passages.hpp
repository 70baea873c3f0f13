#pragma once

#include <unordered_map>

#include "explorer/keys.hpp"
#include "explorer/moment.hpp"

namespace gg::explorer {

/// Which places have been seen to lead to which. A place is any key.
class Passages {
 public:
  struct Place {
    Key key = 0;
    /// The shortest way seen from the start, in squares.
    uint32_t distance = 0;
    uint32_t visits = 0;
    Trail earliest;
    /// Whether the search starts there, or a match has been won from there.
    bool is_open = false;
    std::vector<uint32_t> exits;
  };
  /// Places that lead to each other, and to no other.
  struct Enclosure {
    Trail entry;
    /// That of the entry's place.
    Key key = 0;
    size_t size = 0;
    uint64_t visits = 0;
  };

  /// The search has jumped: the next place does not follow the last.
  void jump() { last_.reset(); }
  /// `squares` is how far it is from the last. The result is good until the next call.
  const Place& arrive(Key key, const Trail& trail, uint32_t squares);
  /// Marks the last place.
  void note_win();

  /// Those that have no open place, the most thoroughly tried first.
  [[nodiscard]] std::vector<Enclosure> enclosures() const;
  /// Whether a way is known from one place to an open one.
  [[nodiscard]] bool leads_out(Key key) const;
  [[nodiscard]] size_t size() const { return places_.size(); }

 private:
  std::vector<Place> places_;
  std::unordered_map<Key, uint32_t> by_key_;
  std::optional<uint32_t> last_;
};

}  // namespace gg::explorer

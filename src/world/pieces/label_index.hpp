#pragma once

#include <set>

#include "world/meter.hpp"
#include "world/pieces/piece.hpp"

namespace gg {

/// The pieces that bear each name or tag, so that a search need not look at the others.
class LabelIndex {
 public:
  /// Enters a piece under the labels that it has now, in place of those that it had.
  void update(Piece& piece, Meter& meter);
  void remove(Piece& piece, Meter& meter);

  /// Calls `visit` with the pieces' ids, in creation order, until it returns false. Labels are told
  /// apart by a hash, so it must still check each piece. The empty one is not entered.
  template <class Visit>
  void each(Space space, std::string_view label, Visit visit) const {
    const uint64_t key = key_of(space, label);
    auto entry = entries_.lower_bound(Entry{key, 0});
    while (entry != entries_.end() && entry->first == key && visit(entry->second)) ++entry;
  }

 private:
  using Entry = std::pair<uint64_t, Id>;

  [[nodiscard]] static uint64_t key_of(Space space, std::string_view label);

  std::set<Entry, std::less<>, ArenaAllocator<Entry>> entries_;
};

}  // namespace gg

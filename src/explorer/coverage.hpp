#pragma once

#include <map>
#include <vector>

#include "script/room/room.hpp"

namespace gg::explorer {

/// Which parts of the game's script have run, in any of the matches that a search has tried.
class Coverage {
 public:
  /// A line and a column of the bundled script, both from 1.
  using Place = std::pair<int, int>;

  /// Call it once, before the script starts. It must outlive the room's match.
  void watch(const Room& room);

  /// How many straight runs of code have been seen. It grows when a new branch is taken.
  [[nodiscard]] uint32_t runs() const { return runs_; }
  /// Every place that has code, and whether it ran.
  [[nodiscard]] const std::map<Place, bool>& places() const { return places_; }

 private:
  void note(const void* code, const uint8_t* from, const uint8_t* to);

  /// For each address from `first_`, the length of the longest run that began there. Addresses that
  /// are not the game's own code, where `eval` may compile more, count as fully run.
  uintptr_t first_ = 0;
  std::vector<uint32_t> longest_;
  uint32_t runs_ = 0;
  std::map<Place, bool> places_;
};

}  // namespace gg::explorer

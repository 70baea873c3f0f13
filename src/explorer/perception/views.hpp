#pragma once

#include "explorer/perception/senses.hpp"
#include "explorer/searches/archive.hpp"

// No one way to tell states apart suits every game, so the explorer keeps an archive for each of
// several, and spends most on those that pay.
namespace gg::explorer {

/// All that a view may go by.
struct Sight {
  const Reading* reading = nullptr;
  double score = 0;
  Frame frame = 0;
  /// Frames or, in a game of turns, half a second for each move.
  Frame time = 0;
  /// From the start, in squares: to this place, and to this place at this stage.
  uint32_t distance = 0;
  uint32_t staged_distance = 0;
  /// Frames since the earliest arrival at this place.
  Frame lateness = 0;
  /// The author's measure.
  std::optional<double> progress;
};

/// What a view's finds are worth to a run.
struct Worth {
  /// Its new keys, all together, and its new highest tiers.
  double news = 1;
  double height = 0;
  /// Whether they count only as much as it is hard to stay alive.
  bool is_survival = false;
  /// Whether only the keys in its highest tiers are news.
  bool is_high_only = false;
};

struct View {
  /// Nothing for a state that it has no use for.
  std::optional<Listing> (*list)(const Sight& sight);
  /// For each `Choice`, how often it is made before any results are known.
  std::array<double, 3> priors;
  Worth worth;
  /// Whether it goes by speeds, which cannot always be read from one state alone.
  bool needs_past = false;
};

[[nodiscard]] const std::vector<View>& views();

}  // namespace gg::explorer

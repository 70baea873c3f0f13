#pragma once

#include "levels/recipe.hpp"
#include "levels/solving/rules.hpp"

namespace gg::levels {

/// What a witness shows of a level's rhythm. Shares and errors are in parts of `whole`, and -1
/// stands for a figure that there is nothing to measure on.
struct Rhythm {
  /// Cells travelled: along x in a side view, along any axis in 3D.
  int length = 0;
  int ticks = 0;

  int toggles = 0;
  /// Switches per 100 cells.
  int density = 0;
  /// Cells between the closest two.
  int spacing = -1;
  /// 1 less the mean deviation of the cells between switches, over their mean.
  int uniformity = -1;

  int rides = 0;
  int ride_share = 0;
  /// The fewest ticks between two rides.
  int gap = -1;
  /// Like `uniformity`, for the ticks from one departure to the next.
  int evenness = -1;

  // Against the knobs. Each error is the mean over the sections.
  int density_error = -1;
  int spacing_error = -1;
  int ride_error = -1;
  int gaps_kept = -1;
  bool meets_knobs = true;
};

/// Without a recipe, the figures against the knobs stay unset.
[[nodiscard]] Rhythm measure_rhythm(const Level& level, const Path& witness, const Recipe* recipe);

}  // namespace gg::levels

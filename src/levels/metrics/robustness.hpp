#pragma once

#include <cstdint>

#include "levels/terrain/geometry.hpp"

// Each is the share of 100 trials that stay solvable, in parts of `whole`. `stream` picks the
// trials. The level is damaged in place and put back as it was.
namespace gg::levels {

/// A trial fills a 5x5x5 cube, on every layer, around a witness cell that is at least 6 cells from
/// both the start and the goal along some axis. -1 if the witness has no such cell.
[[nodiscard]] int cave_in_robustness(Level& level, const Path& witness, uint64_t stream,
                                     Meter& meter);

/// A trial fills one in 500 of the cells that are not rock, chosen at random, on every layer.
[[nodiscard]] int scattered_robustness(Level& level, const Path& witness, uint64_t stream,
                                       Meter& meter);

}  // namespace gg::levels

#include "levels/metrics/score.hpp"

#include <algorithm>
#include <bit>

namespace gg::levels {
namespace {

/// What could not be measured earns nothing.
int64_t merit(int figure) { return std::max(figure, 0); }

/// Falls from 1 to 0 as the error grows to a quarter.
int64_t accuracy(int error) {
  return error < 0 ? 0 : std::max<int64_t>(0, whole - (int64_t{4} * error));
}

}  // namespace

int coverage(const Level& level, const Path& witness) {
  const Size& size = level.size;
  const auto region = [&](Cell at) {
    const int index =
        (4 * at.x / size.width) + (4 * (4 * at.y / size.height)) + (16 * (4 * at.z / size.depth));
    return uint64_t{1} << static_cast<unsigned>(index);
  };
  uint64_t entered = region(level.start);
  for (const Move& move : witness) entered |= region(move.to.at);
  const int regions = std::min(size.width, 4) * std::min(size.height, 4) * std::min(size.depth, 4);
  return share(std::popcount(entered), regions);
}

int space_score(const Rhythm& rhythm, int covered, int robustness) {
  const int64_t percent = (25 * accuracy(rhythm.density_error)) +
                          (25 * accuracy(rhythm.spacing_error)) + (10 * merit(rhythm.uniformity)) +
                          (10 * merit(covered)) + (30 * merit(robustness));
  return static_cast<int>(percent / 100);
}

int time_score(const Rhythm& rhythm) {
  const int64_t percent = (50 * accuracy(rhythm.ride_error)) + (25 * merit(rhythm.gaps_kept)) +
                          (25 * merit(rhythm.evenness));
  return static_cast<int>(percent / 100);
}

int overall_score(Method method, const Rhythm& rhythm, int covered, int robustness) {
  if (!uses_layers(method)) return time_score(rhythm);
  const int space = space_score(rhythm, covered, robustness);
  return uses_time(method) ? (space + time_score(rhythm)) / 2 : space;
}

}  // namespace gg::levels

#pragma once

#include <optional>

#include "levels/metrics/rhythm.hpp"
#include "levels/terrain/geometry.hpp"

namespace gg::levels {

inline constexpr int max_attempts = 24;

/// A level that the validator has solved, and has failed to solve without each of its mechanics.
struct Generated {
  Level level;
  Path witness;
  Rhythm rhythm;
  int attempts = 0;
};

/// Skeleton, grounding and validation, retried from the same seed up to `attempts` times. The
/// recipe must be complete.
[[nodiscard]] std::optional<Generated> try_generate(const Recipe& recipe, const Geometry& geometry,
                                                    int attempts, Meter& meter);

/// The same, but it throws a Refusal that says which knobs to ease.
[[nodiscard]] Generated generate(const Recipe& recipe, const Geometry& geometry, Meter& meter);

}  // namespace gg::levels

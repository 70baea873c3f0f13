#include "levels/planning/free_lattice.hpp"

namespace gg::levels {
namespace {

using Kind = Stride::Kind;

void dig(Level& level, Cell at, int layer) {
  if (level.tile(at, layer) != Tile::toggle) level.set(at, layer, Tile::open);
}

void carve(Level& level, const Stride& stride) {
  if (stride.kind == Kind::toggle) {
    for (const int layer : {0, 1}) level.set(stride.from, layer, Tile::toggle);
    return;
  }
  dig(level, stride.from, stride.layer);
  dig(level, stride.to, stride.layer);
  if (stride.kind != Kind::ride) return;
  const Cell heading = heading_of(stride);
  for (int i = 1; i < stride.length; ++i) {
    level.set(stride.from + (heading * i), stride.layer, Tile::hazard);
  }
  Mover platform =
      shuttle(stride.from + heading, heading, stride.cells, level.period, 1, stride.phase);
  platform.layer = stride.layer;
  level.platforms.push_back(std::move(platform));
}

/// A piston in a niche beside the corridor, which shuts it just after the plan has gone by.
void add_obstacle(Level& level, const Stride& stride) {
  for (const Cell& direction : directions) {
    const Cell niche = stride.to + direction;
    if (level.tile(niche, stride.layer) != Tile::solid) continue;
    level.set(niche, stride.layer, Tile::hazard);
    Mover obstacle = shuttle(niche, direction * -1, 1, level.period / 2, 1, stride.tick + 2);
    obstacle.layer = stride.layer;
    level.obstacles.push_back(std::move(obstacle));
    return;
  }
}

}  // namespace

Level ground(const FreeLattice& lattice) {
  const Recipe& recipe = lattice.recipe;
  const Strides& strides = lattice.skeleton.strides;
  Level level;
  level.size = recipe.size;
  level.mechanic = recipe.mechanic;
  level.period = recipe.period;
  level.start = strides.front().from;
  level.goal = strides.back().to;
  level.fill(Tile::solid);
  for (const Stride& stride : strides) carve(level, stride);
  for (const Stride& stride : lattice.skeleton.detour) carve(level, stride);
  if (level.period == 1) return level;

  int travelled = 0;
  for (size_t i = 0; i + 1 < strides.size(); ++i) {
    const Stride& stride = strides[i];
    travelled += stride.length;
    if (stride.kind != Kind::walk || strides[i + 1].kind != Kind::walk) continue;
    const int hazard = recipe.knobs_at(travelled, lattice.length).hazard;
    if (lattice.noise.white(stride.to, channel::hazard, 5 * whole) < hazard) {
      add_obstacle(level, stride);
    }
  }
  return level;
}

}  // namespace gg::levels

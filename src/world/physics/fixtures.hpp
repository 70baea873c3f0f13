#pragma once

#include "base/costs.hpp"
#include "base/edition.hpp"
#include "world/grids/tile_edges.hpp"
#include "world/grids/tile_run.hpp"
#include "world/pieces/piece.hpp"

class b2Fixture;

namespace gg {

/// Throws Misuse unless Box2D can simulate this shape as this kind of body.
void check_body(Shape shape, const Traits& traits, BodyKind kind);

/// Gives a checked piece's body the fixtures for its traits, in place of those it has.
void build_fixtures(Piece& piece, const Edition& edition);
/// Adds the fixture for one run of a grid.
void attach_run(Piece& piece, const TileRun& run);
/// Adds those for one block of a grid with shaped tiles. Each one's run has the block as its `line`
/// and `first`.
void attach_block(Piece& piece, const TileBlocks& blocks, Cell block);

/// What some work on all of a piece's fixtures comes to.
[[nodiscard]] Operations cost_for(const Cost::Fixtures& work, const Piece& piece);
[[nodiscard]] bool is_one_way(b2Fixture& fixture);

}  // namespace gg

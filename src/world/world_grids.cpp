// How the world keeps the fixtures of grids in step with their cells.

#include "world/grids/tile_runs.hpp"
#include "world/physics/fixtures.hpp"
#include "world/physics/physics.hpp"
#include "world/physics/physics_units.hpp"
#include "world/world.hpp"

namespace gg {
namespace {

/// Gathers a grid's own fixtures around a cell, and wakes the other bodies there.
struct Surroundings final : b2QueryCallback {
  explicit Surroundings(const b2Body& body) : grid(&body) {}

  bool ReportFixture(b2Fixture* fixture) override {
    if (fixture->GetBody() == grid) {
      fixtures.push_back(fixture);
      runs.push_back(fixture->GetUserData().run);
    } else {
      fixture->GetBody()->SetAwake(true);
    }
    return true;
  }

  const b2Body* grid;
  Vector<b2Fixture*> fixtures;
  Vector<TileRun> runs;
};

/// Holds the cell however the grid is turned, with room for the rounding of far coordinates.
b2AABB bounds_of(const Piece& grid, Cell cell) {
  const Traits& traits = grid.traits();
  const double side = std::max(traits.cell, traits.row_height());
  const Point local{.x = (cell.column + 0.5) * traits.cell,
                    .y = -(cell.row + 0.5) * traits.row_height()};
  const b2Vec2 centre = grid.body->GetWorldPoint(narrow(grid.mirror(local)));
  const float reach = narrow(side) + (4 * b2_epsilon * (centre.Length() + narrow(local).Length()));
  return {.lowerBound = centre - b2Vec2(reach, reach), .upperBound = centre + b2Vec2(reach, reach)};
}

b2AABB bounds_of(const Piece& grid, CellRange cells) {
  const auto [first, last] = cells;
  b2AABB bounds = bounds_of(grid, first);
  for (const Cell corner : {last, Cell{.column = first.column, .row = last.row},
                            Cell{.column = last.column, .row = first.row}}) {
    bounds.Combine(bounds_of(grid, corner));
  }
  return bounds;
}

Cell cell_of(const Traits& grid, uint32_t index) {
  const auto columns = static_cast<uint32_t>(grid.columns);
  return {.column = static_cast<int>(index % columns), .row = static_cast<int>(index / columns)};
}

void destroy(b2Fixture& fixture, Meter& meter) {
  meter.charge(Cost::node.times(fixture.GetBody()->GetContactCount()));
  fixture.GetBody()->DestroyFixture(&fixture);
}

void mend_runs_of(Piece& grid, Physics& physics, Meter& meter) {
  for (const uint32_t index : grid.stale_cells) {
    const Cell cell = cell_of(grid.traits(), index);
    Surroundings near(*grid.body);
    meter.charge(Cost::cell_mend +
                 Cost::node.times(physics.QueryAABB(&near, bounds_of(grid, cell))));
    const RunChanges changes = mend_runs(grid.traits(), cell, near.runs);
    for (const size_t place : changes.removed) destroy(*near.fixtures[place], meter);
    for (const TileRun& run : changes.added) attach_run(grid, run);
  }
}

/// Each once, by row and then column.
Vector<std::array<int, 2>> stale_blocks(const Piece& grid, const TileBlocks& blocks) {
  Vector<std::array<int, 2>> stale;
  for (const uint32_t index : grid.stale_cells) {
    const auto [first, last] = blocks.around(cell_of(grid.traits(), index));
    for (int row = first.row; row <= last.row; ++row) {
      for (int column = first.column; column <= last.column; ++column)
        stale.push_back({row, column});
    }
  }
  std::ranges::sort(stale);
  stale.erase(std::ranges::unique(stale).begin(), stale.end());
  return stale;
}

void mend_blocks_of(Piece& grid, Physics& physics, Meter& meter) {
  const Traits& traits = grid.traits();
  const TileBlocks blocks(traits);
  meter.charge(Cost::cell_read.times(traits.tile_shapes));
  for (const auto [row, column] : stale_blocks(grid, blocks)) {
    const Cell block{.column = column, .row = row};
    const CellRange window = blocks.window(block);
    const int columns = window.last.column - window.first.column + 1;
    const int rows = window.last.row - window.first.row + 1;
    meter.charge(Cost::cell_read.times(columns).times(rows) + shaped_steps(traits, window));
    Surroundings near(*grid.body);
    meter.charge(Cost::node.times(physics.QueryAABB(&near, bounds_of(grid, blocks.reach(block)))));
    for (size_t i = 0; i < near.runs.size(); ++i) {
      if (near.runs[i].line == row && near.runs[i].first == column)
        destroy(*near.fixtures[i], meter);
    }
    attach_block(grid, blocks, block);
  }
}

}  // namespace

void World::set_cell(Piece& grid, size_t index, uint32_t value) {
  const Traits& traits = grid.traits();
  const uint32_t before = traits.cells[index];
  if (value == before) return;
  grid.set_cell(index, value);
  const Tile tile = tile_of(traits, value);
  if (grid.stale || (tile == tile_of(traits, before) && tile != Tile::shaped)) return;
  cells_changed_ = true;
  // Past this many, building the whole grid is quicker.
  const size_t few = 16 + (traits.cells.size() / 64);
  if (edition_->local_grid_edits && grid.body != nullptr && grid.stale_cells.size() < few &&
      (traits.tile_shapes.empty() || !traits.sensor)) {
    grid.stale_cells.push_back(static_cast<uint32_t>(index));
  } else {
    grid.stale = true;
  }
}

void World::refresh() {
  carry_left_children();
  if (!std::exchange(cells_changed_, false)) return;
  meter_.charge(Cost::node.times(tile_maps_));
  for (Piece* grid : tile_maps_) {
    if (grid->stale) {
      meter_.charge(Cost::cell_read.times(grid->traits().cells));
      rebuild(*grid);
    } else if (!grid->stale_cells.empty()) {
      mend(*grid);
    }
  }
}

void World::mend(Piece& grid) {
  b2Body& body = *grid.body;
  const bool had_contacts = body.GetContactList() != nullptr;
  (grid.traits().tile_shapes.empty() ? mend_runs_of : mend_blocks_of)(grid, *physics_, meter_);
  grid.stale_cells.clear();
  body.SetAwake(true);
  // As in `rebuild`. A contact that ends and begins again within a frame raises no event.
  if (had_contacts) physics_->find_touches(body);
}

}  // namespace gg

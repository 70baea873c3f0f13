#include "world/grids/tile_runs.hpp"

#include <catch2/catch_test_macros.hpp>

#include "base/random.hpp"
#include "support/in_arena.hpp"

using namespace gg;

namespace {

uint32_t random_tile(Random& random) { return std::array{0U, 0U, 1U, 1U, 1U, 2U}[random.below(6)]; }

Traits random_grid(Random& random) {
  Traits grid;
  grid.columns = static_cast<double>(1 + random.below(8));
  grid.rows = static_cast<double>(1 + random.below(8));
  grid.solids = {1};
  grid.platforms = {2};
  grid.cells.resize(static_cast<size_t>(grid.columns * grid.rows));
  for (uint32_t& cell : grid.cells) cell = random_tile(random);
  return grid;
}

}  // namespace

TEST_CASE("the runs of any grid are the sides of its outlines, with their neighbours' directions") {
  test::in_arena([] {
    const auto same_way = [](Point a, Point b) { return cross(a, b) == 0 && dot(a, b) > 0; };
    for (uint64_t seed = 1; seed <= 200; ++seed) {
      Random random(seed);
      const Traits grid = random_grid(random);
      Vector<TileRun> runs = all_runs(grid);
      std::erase_if(runs, [](const TileRun& run) { return run.kind == TileRun::Kind::platform; });
      bool each_once = true;
      for (const Outline& outline : solid_outlines(grid)) {
        for (size_t i = 0; i < outline.size(); ++i) {
          const auto corner = [&](size_t ahead) { return outline[(i + ahead) % outline.size()]; };
          each_once = each_once && 1 == std::erase_if(runs, [&](const TileRun& run) {
                                     const auto [before, from, to, after] =
                                         border_points(grid, run);
                                     return from == corner(1) && to == corner(2) &&
                                            same_way(before - from, corner(0) - from) &&
                                            same_way(after - to, corner(3) - to);
                                   });
        }
      }
      CAPTURE(seed);
      CHECK((each_once && runs.empty()));
    }
  });
}

TEST_CASE("mending the runs around any changed cells gives those of the whole grid") {
  test::in_arena([] {
    for (uint64_t seed = 1; seed <= 500; ++seed) {
      Random random(seed);
      Traits grid = random_grid(random);
      Vector<TileRun> runs = all_runs(grid);
      Vector<int> changed(1 + random.below(12));
      for (int& index : changed) {
        index = static_cast<int>(random.below(grid.cells.size()));
        grid.cells[static_cast<size_t>(index)] = random_tile(random);
      }
      const auto columns = static_cast<int>(grid.columns);
      for (const int index : changed) {
        RunChanges changes =
            mend_runs(grid, {.column = index % columns, .row = index / columns}, runs);
        std::ranges::sort(changes.removed, std::greater());
        for (const size_t place : changes.removed)
          runs.erase(runs.begin() + static_cast<ptrdiff_t>(place));
        runs.insert(runs.end(), changes.added.begin(), changes.added.end());
      }
      CAPTURE(seed);
      CHECK(std::ranges::is_permutation(runs, all_runs(grid)));
    }
  });
}

#include <gg_libm.h>

#include <catch2/catch_test_macros.hpp>
#include <cmath>

#include "base/random.hpp"
#include "support/in_arena.hpp"
#include "world/grids/grid.hpp"
#include "world/misuse.hpp"
#include "world/physics/polygon.hpp"

using namespace gg;

TEST_CASE("any simple polygon splits into small convex parts with its area") {
  test::in_arena([] {
    for (uint64_t seed = 1; seed <= 300; ++seed) {
      Random random(seed);
      Outline star(3 + random.below(62));
      const double dent = seed % 3 == 0 ? 0 : 4;
      for (size_t i = 0; i < star.size(); ++i) {
        const double angle = -6.283 * static_cast<double>(i) / static_cast<double>(star.size());
        const double radius = 5 - (dent * random.unit());
        star[i] = {.x = radius * gg_cos(angle), .y = radius * gg_sin(angle)};
      }
      double area = 0;
      bool convex = true;
      for (const Outline& part : convex_parts(tidy_polygon(star), 8)) {
        convex = convex && part.size() <= 8;
        for (size_t i = 0; i < part.size(); ++i) {
          const Point next = part[(i + 1) % part.size()];
          convex = convex && cross(next - part[i], part[(i + 2) % part.size()] - next) > 0;
        }
        area += signed_area(part);
      }
      CAPTURE(seed);
      CHECK(convex);
      CHECK(std::abs(area + signed_area(star)) < 1e-2);
    }
  });
}

TEST_CASE("a polygon with no area, or with crossing sides, is refused") {
  test::in_arena([] {
    CHECK_THROWS_AS(tidy_polygon({{0, 0}, {1, 1e-9}, {2, 0}, {3, -1e-9}}), Misuse);
    CHECK_THROWS_AS(tidy_polygon({{0, 0}, {1, 1}, {1, 0}, {0, 1}}), Misuse);
    CHECK(tidy_polygon({{0, 0}, {1, 0}, {2, 0}, {2, 0}, {2, 2}, {0, 0}}).size() == 3);
  });
}

TEST_CASE("the outlines of any grid enclose exactly its solid cells") {
  test::in_arena([] {
    for (uint64_t seed = 1; seed <= 200; ++seed) {
      Random random(seed);
      Traits grid;
      grid.columns = static_cast<double>(1 + random.below(9));
      grid.rows = static_cast<double>(1 + random.below(9));
      grid.solids = {2};
      grid.cells.resize(static_cast<size_t>(grid.columns * grid.rows));
      double solid = 0;
      for (uint32_t& cell : grid.cells) {
        cell = random.below(5) < 3 ? 0x80000002 : 1;
        solid += cell == 1 ? 0 : 1;
      }
      double area = 0;
      for (const Outline& outline : solid_outlines(grid)) area += signed_area(outline);
      CHECK(area == solid);
    }
  });
}

TEST_CASE("a run of tiles is one outline with four corners") {
  test::in_arena([] {
    Traits grid;
    grid.columns = 50;
    grid.rows = 2;
    grid.all_solid = true;
    grid.cells.assign(100, 1);
    REQUIRE(solid_outlines(grid).size() == 1);
    CHECK(solid_outlines(grid)[0].size() == 4);
  });
}

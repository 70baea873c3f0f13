#include <catch2/catch_test_macros.hpp>

#include "support/crowded.hpp"

using namespace gg;
using namespace gg::test;

namespace {

double operations_of(const std::string& call, Frame frames, Frame skipped = 0) {
  Match match(game_of(fixture("world/growth.js") + call), {});
  play_frames(match, skipped);
  const int64_t operations = play_frames(match, frames);
  REQUIRE(!match.over());
  return static_cast<double>(operations);
}

}  // namespace

TEST_CASE("ten times the pieces, timers or listeners costs at most fifteen times the operations") {
  const std::string count = "console.log(Object.keys(scenes).length)";
  REQUIRE(log_of(fixture("world/growth.js") + count, 0) == "13");
  for (int i = 0; i < 13; ++i) {
    const std::string scene = "Object.values(scenes)[" + std::to_string(i) + "]";
    CAPTURE(scene);
    CHECK(operations_of(scene + "(10000)", 7) <= 15 * operations_of(scene + "(1000)", 7));
  }
}

TEST_CASE("changing a cell of a 1000 by 1000 grid costs about what it does in a 100 by 100 one") {
  // The first step meets every border once, whatever is changed.
  CHECK(operations_of("digging(1000)", 100, 1) <= 1.5 * operations_of("digging(100)", 100, 1));
}

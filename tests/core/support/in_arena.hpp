#pragma once

#include <catch2/catch_test_macros.hpp>

#include "base/arena.hpp"

namespace gg::test {

/// For a test that makes state with no match around it.
template <class Work>
void in_arena(Work work) {
  REQUIRE(Arena().run(work) == Fatal::none);
}

}  // namespace gg::test

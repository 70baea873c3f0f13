#include "base/random.hpp"

#include <catch2/catch_test_macros.hpp>

using gg::Random;

TEST_CASE("xoshiro256** gives its reference values") {
  Random random = Random::from_state({1, 2, 3, 4});
  for (const uint64_t expected :
       {11520ULL, 0ULL, 1509978240ULL, 1215971899390074240ULL, 1216172134540287360ULL,
        607988272756665600ULL, 16172922978634559625ULL, 8476171486693032832ULL,
        10595114339597558777ULL, 2904607092377533576ULL}) {
    CHECK(random.next() == expected);
  }
}

TEST_CASE("a seed is spread by SplitMix64, with its reference values") {
  CHECK(Random(1234567).state() == Random::State{6457827717110365317ULL, 3203168211198807973ULL,
                                                 9817491932198370423ULL, 4593380528125082431ULL});
}

TEST_CASE("streams of one seed differ") {
  CHECK(Random(7, 0).next() != Random(7, 1).next());
  CHECK(Random(7, 1).next() != Random(7, 2).next());
  CHECK(Random(1, 2).next() != Random(2, 1).next());
}

TEST_CASE("a bounded draw has no bias where a plain remainder would") {
  // A remainder of this bound would land in the lower half two times in three.
  constexpr uint64_t bound = 0xaaaaaaaaaaaaaaaa;
  Random random(1);
  int lower = 0;
  for (int i = 0; i < 10'000; ++i) lower += random.below(bound) < bound / 2 ? 1 : 0;
  CHECK(lower > 4'800);
  CHECK(lower < 5'200);
}

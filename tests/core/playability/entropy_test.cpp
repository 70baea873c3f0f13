#include "playability/entropy.hpp"

#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <numeric>
#include <vector>

#include "base/random.hpp"

namespace {

int64_t entropy(const std::vector<uint32_t>& counts) {
  return gg::playability::entropy_millibits(counts);
}

}  // namespace

TEST_CASE("the published label counts give the published entropies") {
  CHECK(entropy({2, 1, 1, 1, 1}) == 2251);
  CHECK(entropy({5, 1}) == 650);
  CHECK(entropy({2, 2, 1, 1, 1}) == 2235);
  CHECK(entropy({1, 1, 1, 1, 1}) == 2321);
}

TEST_CASE("a rational entropy is never truncated to the thousandth below") {
  for (uint32_t scale = 1; scale <= 3000; ++scale) {
    REQUIRE(entropy({scale}) == 0);
    REQUIRE(entropy({scale, scale, scale, scale}) == 2000);
    REQUIRE(entropy({2 * scale, scale, scale}) == 1500);
    // The threes cancel, though no share is a power of two.
    REQUIRE(entropy({9 * scale, 8 * scale, 6 * scale, scale}) == 1750);
  }
}

TEST_CASE("no edges have no entropy") { CHECK(entropy({}) == 0); }

TEST_CASE("entropy agrees with the textbook formula") {
  gg::Random random(5);
  for (int round = 0; round < 2000; ++round) {
    std::vector<uint32_t> counts(2 + random.below(8));
    for (uint32_t& count : counts) count = 1 + static_cast<uint32_t>(random.below(100'000));
    const double total = std::accumulate(counts.begin(), counts.end(), 0.0);
    double bits = 0;
    for (const uint32_t count : counts) bits -= count / total * std::log2(count / total);
    REQUIRE(entropy(counts) == static_cast<int64_t>(1000 * bits));
  }
}

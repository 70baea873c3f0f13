#include <catch2/catch_test_macros.hpp>

#include "base/hash.hpp"
#include "support/crowded.hpp"

using namespace gg;
using namespace gg::test;

TEST_CASE("under the first rules, random crowds end on the bits that the first release gave") {
  constexpr std::array released{
      "fadfadfc54736a69", "a8582fec07508441", "9308b3315eaa59bf", "efdde418510155ac",
      "c8aed5bad1ac3f7f", "c53f7d5a2f793368", "93af6917677d7c28", "f73b38611cc7a329",
      "76ae562dc2d9dc71", "a5e3eddc7940d3ee", "2eff4b8b0721e03e", "0f22031c0254d85f",
      "c38e55d4bd7244b0", "21717e74d1b97809", "85eccead1bc87b01", "b4a33688ae8c5550"};
  const auto game = game_under(1, fixture("world/busy.js"));
  for (uint32_t seed = 1; seed <= released.size(); ++seed) {
    Match match(game, {.start = {.seed = seed}});
    play_frames(match, 120);
    CAPTURE(seed);
    CHECK(to_hex(match.state().fingerprint) == released[seed - 1]);
  }
}

TEST_CASE("the limit on contacts strikes at the next pair, even one that the filter refuses") {
  // 245 * 244 / 2 + 111 is one pair over the limit.
  const std::string full = R"(
    const ghost = (options) => mundo.crear({ sensor: true, escalaGravedad: 0, ...options });
    for (let i = 0; i < 245; i++) ghost({});
    for (let i = 0; i < 222; i++) ghost({ x: 10 + 3 * (i >> 1) });)";
  const std::string sparks = R"(reloj.despues(0, () => {
    for (let i = 0; i < 2; i++) ghost({ y: 50, nombre: "spark", ignora: ["spark"] });
  });)";
  CHECK(log_under(1, full, 1).empty());
  CHECK(log_under(1, full + sparks, 1) == "CONTACTOS");
}

#include "playability/hands.hpp"

#include <catch2/catch_test_macros.hpp>

using namespace gg::playability;

namespace {

/// What reaches the match in each frame from 1, when the bot means to point at that frame's number.
std::vector<int> received(Skill skill, int frames) {
  Hands hands(skill, 3);
  std::vector<int> result;
  for (int frame = 1; frame <= frames; ++frame) {
    gg::Input intent;
    intent.players[0].x = static_cast<int16_t>(frame);
    result.push_back(hands.press(intent).players[0].x);
  }
  return result;
}

}  // namespace

TEST_CASE("perfect hands press what the bot means") {
  CHECK(received({}, 3) == std::vector{1, 2, 3});
}

TEST_CASE("a delay shifts every input by that many frames") {
  CHECK(received({.delay_frames = 2}, 5) == std::vector{0, 0, 1, 2, 3});
}

TEST_CASE("a slip holds the controls, and more slips only add to fewer") {
  constexpr int frames = 20'000;
  const std::vector<int> few = received({.slip_permille = 10}, frames);
  const std::vector<int> many = received({.slip_permille = 40}, frames);
  int held = 0;
  for (size_t i = 1; i < few.size(); ++i) {
    if (few[i] == static_cast<int>(i) + 1) continue;
    REQUIRE(few[i] == few[i - 1]);
    REQUIRE(many[i] == many[i - 1]);
    ++held;
  }
  // A frame is held unless none of the last 12 began a slip: 1 - 0.99^12 is 11.4%.
  CHECK(held > frames * 9 / 100);
  CHECK(held < frames * 14 / 100);
}

TEST_CASE("a turn's move is never delayed") {
  Hands hands({.delay_frames = 5, .slip_permille = 1000}, 1);
  CHECK(hands.press({.play = 2}).play == 2);
  CHECK(hands.press({}).play == 0);
}

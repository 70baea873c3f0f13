#include <array>
#include <catch2/catch_test_macros.hpp>
#include <cstdlib>

#include "made_up_game.hpp"
#include "playability/tree_search.hpp"

using namespace gg::playability;

namespace {

bool can_be_won(Playable& game, uint32_t steps) {  // NOLINT(misc-no-recursion)
  const size_t moves = game.moves().size();
  if (moves == 0 || steps == 0) return game.won();
  const Playable::Mark here = game.mark();
  bool found = false;
  for (size_t move = 0; move < moves && !found; ++move) {
    game.play(move);
    found = can_be_won(game, steps - 1);
    game.return_to(here);
  }
  return found;
}

}  // namespace

TEST_CASE("the search wins every small game that can be won, and chance does not") {
  constexpr uint32_t steps = 3;
  int winnable = 0;
  int by_chance = 0;
  for (uint32_t seed = 0; seed < 100; ++seed) {
    MadeUpGame game(seed);
    const bool possible = can_be_won(game, steps);
    CAPTURE(seed);
    CHECK(play_out(game, search_policy(seed, 200), steps) == possible);
    MadeUpGame again(seed);
    by_chance += play_out(again, random_policy(seed), steps) ? 1 : 0;
    winnable += possible ? 1 : 0;
  }
  CHECK(winnable > 20);
  CHECK(by_chance < winnable * 2 / 3);
}

TEST_CASE("the random policy favours no move, and follows its seed") {
  MadeUpGame game(0);
  const std::vector<Move> moves(3);
  const Policy policy = random_policy(7);
  const Policy twin = random_policy(7);
  std::array<int, 3> counts{};
  for (int draw = 0; draw < 3000; ++draw) {
    const size_t move = policy(game, moves, 1);
    REQUIRE(twin(game, moves, 1) == move);
    ++counts.at(move);
  }
  for (const int count : counts) CHECK(std::abs(count - 1000) < 100);
}

#include "playability/prefix_tree.hpp"

#include <catch2/catch_test_macros.hpp>
#include <deque>
#include <utility>

#include "made_up_game.hpp"

using namespace gg::playability;

namespace {

struct Walked {
  LabelCounts labels;
  Programs programs;
};

/// The definition, word for word: a queue of prefixes, each replayed from the start.
Walked walk_plainly(uint64_t seed, bool single_moves, Reach reach) {
  const auto moves_after = [&](const std::vector<size_t>& prefix) {
    MadeUpGame game(seed, single_moves);
    for (const size_t move : prefix) game.play(move);
    return game.moves();
  };
  Walked walked;
  uint32_t edges = 0;
  for (std::deque<std::pair<std::vector<size_t>, Program>> queue(1); !queue.empty();
       queue.pop_front()) {
    if (queue.front().first.size() == reach.depth) break;
    const std::vector<Move> moves = moves_after(queue.front().first);
    for (size_t move = 0; move < moves.size(); ++move) {
      if (edges++ == reach.edges) {
        walked.labels.capped = walked.programs.capped = true;
        return walked;
      }
      auto [prefix, program] = queue.front();
      const std::string& label = moves[move].label;
      ++walked.labels.counts[label];
      prefix.push_back(move);
      if (label != "e") program.push_back(label);
      if (label == "e" || single_moves || moves_after(prefix).empty()) {
        walked.programs.found.insert(std::exchange(program, {}));
      }
      queue.emplace_back(prefix, program);
    }
  }
  return walked;
}

}  // namespace

TEST_CASE("the tree finds what replaying every prefix finds, wherever the cap falls") {
  gg::Random random(11);
  int capped = 0;
  for (uint64_t seed = 0; seed < 300; ++seed) {
    const bool single_moves = seed % 5 == 0;
    MadeUpGame game(seed, single_moves);
    PrefixTree tree(game);
    // Several walks of one tree, so that each starts from wherever the last one ended.
    for (int walk = 0; walk < 3; ++walk) {
      const Reach reach{.depth = static_cast<uint32_t>(random.between(1, 6)),
                        .edges = static_cast<uint32_t>(random.between(1, 80))};
      CAPTURE(seed, reach.depth, reach.edges);
      const Walked expected = walk_plainly(seed, single_moves, reach);
      const LabelCounts labels = tree.count_labels(reach);
      const Programs programs = tree.find_programs(reach);
      REQUIRE(labels.counts == expected.labels.counts);
      REQUIRE(labels.capped == expected.labels.capped);
      REQUIRE(programs.found == expected.programs.found);
      REQUIRE(programs.capped == expected.programs.capped);
      capped += labels.capped ? 1 : 0;
    }
  }
  CHECK(capped > 100);
  CHECK(capped < 800);
}

TEST_CASE("a walk keeps one path of marks, and a second walk plays nothing") {
  const Reach reach{.depth = 10, .edges = 100'000};
  size_t most_plays = 0;
  for (uint64_t seed = 0; seed < 10; ++seed) {
    MadeUpGame game(seed);
    PrefixTree tree(game);
    const LabelCounts first = tree.count_labels(reach);
    const size_t plays = game.plays;
    CHECK(tree.count_labels(reach).counts == first.counts);
    CHECK(game.plays == plays);
    CHECK(game.most_marks <= reach.depth + 1);
    most_plays = std::max(most_plays, plays);
  }
  CHECK(most_plays > 200);
}

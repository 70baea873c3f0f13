#pragma once

// The movement rules of docs/reference/level-format.md, written a second time in the plainest way.
// It reads a level's JSON for itself and shares no code with src/levels: no tables, no traced arcs,
// no priority queue, and floating point where the validator has whole numbers.

#include <array>
#include <compare>
#include <nlohmann/json.hpp>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace naive {

using Document = nlohmann::ordered_json;
using Cell = std::array<int, 3>;

struct Hero {
  Cell at{};
  int layer = 0;
  int tick = 0;

  friend auto operator<=>(const Hero&, const Hero&) = default;
};

class Checker {
 public:
  explicit Checker(const Document& level);

  /// Whether each step is a legal move, and the last one ends on the goal.
  [[nodiscard]] bool replays(const Document& witness) const;
  /// The fewest ticks to the goal.
  [[nodiscard]] std::optional<int> quickest() const;
  /// How many reachable states have no way to the goal.
  [[nodiscard]] int locked_states() const;

  bool toggles = true;
  bool platforms = true;

 private:
  struct Mover {
    std::vector<Cell> route;
    int layer = 0;
    int pace = 1;
    int width = 1;

    [[nodiscard]] Cell at(int tick) const;
    [[nodiscard]] bool covers(Cell cell, int on_layer, int tick) const;
    [[nodiscard]] bool passes(Cell cell, int on_layer, int tick) const;
  };

  struct Flight {
    int direction = 0;
    int cells = 0;
    int delay = 0;
    bool jumps = false;
    double height = 0;
  };

  [[nodiscard]] std::optional<Hero> start() const;
  [[nodiscard]] std::set<Hero> moves(const Hero& hero) const;
  [[nodiscard]] std::set<Hero> free_moves(const Hero& hero) const;
  [[nodiscard]] std::set<Hero> side_moves(const Hero& hero) const;
  [[nodiscard]] std::optional<Hero> carried(const Hero& hero) const;
  [[nodiscard]] std::optional<Hero> fly(const Hero& hero, const Flight& flight) const;
  [[nodiscard]] double jump_height(int frame) const;

  [[nodiscard]] char tile(Cell cell, int layer) const;
  [[nodiscard]] bool hollow(Cell cell, int layer) const;
  [[nodiscard]] int up(int layer) const { return gravity_ && layer == 1 ? -1 : 1; }
  [[nodiscard]] const Mover* platform_at(Cell cell, int layer, int tick) const;
  [[nodiscard]] bool holds_up(Cell cell, int layer, int tick) const;
  [[nodiscard]] bool obstacle_passes(Cell cell, int layer, int tick) const;
  [[nodiscard]] bool anything_passes(Cell cell, int layer, int tick) const;

  Cell size_;
  Cell start_;
  Cell goal_;
  int period_;
  bool layered_;
  bool gravity_;
  int tick_frames_ = 10;
  int jump_ = 2;
  int reach_ = 4;
  std::vector<std::vector<std::string>> terrains_;
  std::vector<Mover> platforms_;
  std::vector<Mover> obstacles_;
};

}  // namespace naive

#pragma once

#include "levels/planning/lattice.hpp"

namespace gg::levels {

/// A side view is planned as a tunnel that runs to the right. A cell's y is the tunnel's lowest
/// row: the hero walks along it, or along the highest when gravity points up.
class SideLattice final : public Lattice {
 public:
  /// Rows of a pit below the floor.
  static constexpr int pit_depth = 2;
  /// Level cells after a jump, for a person to land on.
  static constexpr int landing = 2;
  static constexpr int platform_width = 2;

  SideLattice(const Recipe& the_recipe, Random& the_random, Meter& the_meter);

  /// Rows of the tunnel: a whole jump fits under the spikes of the far side.
  [[nodiscard]] int room() const { return recipe.profile.jump + 4; }

  [[nodiscard]] int distance(Cell a, Cell b) const override { return std::abs(b.x - a.x); }
  [[nodiscard]] Vector<Cell> tour() override;
  [[nodiscard]] int longest_leg() const override { return length; }
  [[nodiscard]] Cell anchor(int cells) override { return head.at + Cell{cells, 0, 0}; }
  void strides(const Trail& from, Strides& out) const override;
  void lanes(const Trail& from, Strides& out) const override;
  [[nodiscard]] Stride toggle(Cell at) const override;
  [[nodiscard]] int crowding(const Stride& stride) const override;
  [[nodiscard]] bool blocked(const Stride& /*stride*/) const override { return false; }

 private:
  void occupy(const Stride& stride) override;
  /// Appends a stride if it stays in the level, adding the cost of the row at which it ends.
  void offer(Stride stride, Strides& out) const;

  int lowest_;
  int highest_;
  int goal_x_;
  /// The row that the noise asks for, by column.
  Vector<int> relief_;
  /// The last column at which the route was on each row.
  Vector<int> last_on_row_;
};

/// Stage two for a side view: rock, pits, switches and movers around the route.
[[nodiscard]] Level ground(const SideLattice& lattice);

}  // namespace gg::levels

#pragma once

#include "levels/planning/lattice.hpp"

namespace gg::levels {

/// 3D is planned cell by cell, inside a shell of rock one cell thick.
class FreeLattice final : public Lattice {
 public:
  FreeLattice(const Recipe& the_recipe, Random& the_random, Meter& the_meter);

  [[nodiscard]] int distance(Cell a, Cell b) const override { return manhattan(a, b); }
  [[nodiscard]] Vector<Cell> tour() override;
  [[nodiscard]] int longest_leg() const override;
  [[nodiscard]] Cell anchor(int cells) override;
  void strides(const Trail& from, Strides& out) const override;
  void lanes(const Trail& from, Strides& out) const override;
  [[nodiscard]] Stride toggle(Cell at) const override;
  [[nodiscard]] int crowding(const Stride& stride) const override;
  [[nodiscard]] bool blocked(const Stride& stride) const override { return crowding(stride) > 0; }

  /// How many cells of the route are at or beside this one, on any layer. The head does not count.
  [[nodiscard]] int touches(Cell at) const {
    return touches_[static_cast<size_t>(recipe.size.index(at))];
  }

 private:
  void occupy(const Stride& stride) override;
  [[nodiscard]] bool inside(Cell at) const;

  Vector<uint8_t> touches_;
};

/// The direction of a stride that moves.
[[nodiscard]] Cell heading_of(const Stride& stride);

/// Plans the second route that the recipe's tuning asks for, into the skeleton.
[[nodiscard]] bool plan_detour(FreeLattice& lattice);

/// Stage two for 3D: corridors one cell across, switches, voids and movers.
[[nodiscard]] Level ground(const FreeLattice& lattice);

}  // namespace gg::levels

#pragma once

#include "levels/solving/arcs.hpp"
#include "levels/solving/rules.hpp"
#include "levels/solving/timetable.hpp"

namespace gg::levels {

/// Movement in a side view. Every move starts and ends with the hero at rest in the middle of a
/// cell, on the ground or on a platform, at the start of a tick.
class SideRules final : public Rules {
 public:
  SideRules(const Level& level, Allowed allowed)
      : level_(level),
        allowed_(allowed),
        timetable_(level, allowed.platforms),
        arcs_(level.profile) {}

  [[nodiscard]] bool can_start(const State& state) const override;
  void moves(const State& from, Path& out) const override;

 private:
  [[nodiscard]] Cell under(Cell at, int layer) const { return {at.x, at.y - level_.up(layer), 0}; }
  [[nodiscard]] bool on_ground(Cell at, int layer) const;
  /// Ticks run from `first` to `last`, both included.
  [[nodiscard]] bool clear(Cell at, int layer, int first, int last, uint32_t of) const;
  [[nodiscard]] bool floor(Cell cell, int layer, int first, int last) const;
  void ride(const State& from, Path& out) const;
  void walk(const State& from, int direction, Path& out) const;
  void fly(Action action, const Arc& arc, const State& from, int direction, Path& out) const;

  const Level& level_;
  Allowed allowed_;
  Timetable timetable_;
  Arcs arcs_;
};

}  // namespace gg::levels

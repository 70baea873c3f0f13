#pragma once

#include "levels/solving/rules.hpp"
#include "levels/solving/timetable.hpp"

namespace gg::levels {

/// Movement in 3D: one tick a move, along any axis, with no gravity.
class FreeRules final : public Rules {
 public:
  FreeRules(const Level& level, Allowed allowed)
      : level_(level), allowed_(allowed), timetable_(level, allowed.platforms) {}

  [[nodiscard]] bool can_start(const State& state) const override;
  void moves(const State& from, Path& out) const override;

 private:
  [[nodiscard]] bool struck(const State& state) const;

  const Level& level_;
  Allowed allowed_;
  Timetable timetable_;
};

}  // namespace gg::levels

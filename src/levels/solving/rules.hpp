#pragma once

#include <cstdint>

#include "levels/level.hpp"

namespace gg::levels {

/// A node of the expanded graph. `tick` counts from the start; only its phase tells states apart.
struct State {
  Cell at;
  int layer = 0;
  int tick = 0;

  friend bool operator==(const State&, const State&) = default;
};

enum class Action : uint8_t { walk, wait, jump, drop, toggle, board, ride, alight };

/// The direction key of a side-view move: held for `frames`, after `delay` frames. The jump or
/// toggle key, if the action needs it, goes down in the move's first frame.
struct Keys {
  int direction = 0;
  int delay = 0;
  int frames = 0;
};

/// An edge of the expanded graph.
struct Move {
  Action action = Action::wait;
  State to;
  Keys keys;
};

using Path = Vector<Move>;

/// The mechanics that a search may use. One is taken away to learn whether the level needs it.
struct Allowed {
  bool toggles = true;
  bool platforms = true;
};

/// The edges of one level's expanded graph. docs/reference/level-format.md states them in words.
class Rules {
 public:
  Rules() = default;
  Rules(const Rules&) = delete;
  Rules& operator=(const Rules&) = delete;
  virtual ~Rules() = default;

  /// Whether the hero can be in this state at all.
  [[nodiscard]] virtual bool can_start(const State& state) const = 0;
  /// Appends every legal move.
  virtual void moves(const State& from, Path& out) const = 0;
};

}  // namespace gg::levels

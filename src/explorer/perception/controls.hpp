#pragma once

#include <deque>

#include "explorer/perception/scout.hpp"

namespace gg::explorer {

/// One thing that a player can hold: an action, or an axis pushed one way.
struct Control {
  size_t player = 0;
  size_t index = 0;
  /// 1 or -1 for an axis, and 0 for an action.
  int way = 0;
  /// How it has moved the avatar, over all trials, in squares.
  Point effect;

  [[nodiscard]] bool is_held(const Input& input) const;
  /// `strength` is for an axis.
  void hold(Input& input, bool down, int strength = axis_steps) const;
};

using Plan = std::deque<Step>;

/// What a game can be played with, and what each control does.
class Controls {
 public:
  explicit Controls(const Simulation& simulation);

  /// Tries several inputs from where the scout stands, and has it learn what they change. It is
  /// left at the same moment.
  void try_out(Scout& scout);

  /// Whether pressing the pointer can do anything now.
  [[nodiscard]] bool can_point(const State& state) const;
  /// Adds a click, a drag or a turn of the wheel. `pace` is about how many frames each part takes.
  void point(Plan& plan, Input input, Scout& scout, Frame pace) const;
  /// Each control by itself, and a click on each thing that may take one.
  [[nodiscard]] std::vector<Input> taps(const State& state) const;
  /// Adds some letters, for a game that is asking for them.
  static void type(Plan& plan, Input input, Scout& scout);

  std::vector<Control> list;
  bool reads_pointer;
  /// How far the pointer alone has moved the avatar.
  double pointer_effect = 0;

 private:
  [[nodiscard]] std::vector<Plan> trials(Scout& scout, std::vector<size_t>& tried) const;

  bool reads_wheel_;
};

void aim(PlayerInput& hand, Point on_screen);
/// With nothing held, and each pointer where it was.
[[nodiscard]] Input let_go(Input input);

}  // namespace gg::explorer

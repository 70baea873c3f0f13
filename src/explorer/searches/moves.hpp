#pragma once

#include "explorer/perception/controls.hpp"
#include "explorer/searches/bandit.hpp"

namespace gg::explorer {

/// Makes up the inputs of a run. Each run has a manner and a pace, and those that pay come up more.
class Moves {
 public:
  explicit Moves(Scout& scout) : controls(scout.walker.simulation()), scout_(&scout) {}

  /// Starts a run from where the scout stands.
  void begin();
  /// The same, playing first a changed copy of steps that were once taken from there.
  void begin_again(const std::vector<Step>& steps);
  /// A few frames at most, so that the state is read often.
  [[nodiscard]] Step next();
  void credit(double reward, double frames);

  Controls controls;

 private:
  enum class Manner : uint8_t {
    /// Everything changes at once, or one control does, or one is pressed and let go.
    mash,
    drift,
    tap,
    /// What was held on the way here, which is likely to be what leads on.
    echo,
    /// Toward a piece.
    steer,
    point,
    rest,
    play,
    count
  };

  [[nodiscard]] bool is_open(Manner manner) const;
  void plan();
  [[nodiscard]] Frame any_while();
  [[nodiscard]] Input held() const;
  [[nodiscard]] Input released() const;
  void press(Input& input, const Control& control);
  void change_one(Input& input);
  void mash();
  void tap();
  void echo();
  void steer();
  void play();

  Scout* scout_;
  Bandit manners_{static_cast<size_t>(Manner::count)};
  Bandit paces_{4};
  Bandit targets_{64};
  Manner manner_ = Manner::mash;
  Frame pace_ = 1;
  /// A sort, and then the member that is being steered to.
  std::optional<size_t> target_sort_;
  Id target_ = 0;
  Plan plan_;
};

}  // namespace gg::explorer

#pragma once

#include <functional>
#include <list>
#include <unordered_map>

#include "base/limits.hpp"
#include "explorer/coverage.hpp"
#include "explorer/hints.hpp"
#include "explorer/moment.hpp"
#include "explorer/perception/touches.hpp"
#include "match/simulation.hpp"
#include "match/stored/recording.hpp"

namespace gg::explorer {

/// What a search is asked for.
struct Errand {
  Start start;
  /// The search begins where these inputs end. The first is that of frame 0.
  std::vector<Input> past;
  uint64_t frames = 0;
  bool until_won = false;
  std::optional<std::string> hints;
  size_t image_bytes = limit::search_image_bytes;
};

/// One simulation that can be taken to any moment already met, and on from there.
///
/// It keeps images of some moments and plays its way to the others. Which ones fit in memory
/// depends on the engine, so that replaying is never counted, and nothing else may depend on it.
class Walker {
 public:
  /// `beat` is called as frames go by.
  Walker(std::shared_ptr<Game> game, const Errand& errand, std::function<void()> beat);

  void go_to(Trail trail);
  /// Plays a step, or as much of it as the match lasts, which makes a new moment.
  void advance(Step step);
  /// Says that this moment is likely to be returned to.
  void keep();
  /// Says that one no longer is.
  void forget(const Moment& moment);

  [[nodiscard]] const Trail& start() const { return start_; }
  [[nodiscard]] const Trail& here() const { return here_; }
  [[nodiscard]] const Simulation& simulation() const { return simulation_; }
  [[nodiscard]] const State& state() const { return simulation_.state(); }
  /// The author's condition that the last step broke. It ends the match, for the search.
  [[nodiscard]] const std::optional<std::string>& broken() const { return broken_; }
  [[nodiscard]] bool over() const { return simulation_.over() || broken_; }

  /// The text of a recording from frame 0 to a moment, and its `Marcador`.
  [[nodiscard]] Json evidence_json(const Moment& moment) const;

  Coverage coverage;
  Touches touches;
  std::unique_ptr<Hints> hints;

 private:
  struct Kept {
    uint64_t serial;
    Simulation::Image image;
  };

  [[nodiscard]] Probes probes();
  [[nodiscard]] Input timed(Input input, Frame frame) const;
  void play(const Input& input);
  [[nodiscard]] const Simulation::Image* image_of(const Moment& moment);
  void keep(const Moment& moment);

  std::shared_ptr<Game> game_;
  const Errand* errand_;
  std::function<void()> beat_;
  /// The frame in which the script last began a share of the work.
  Frame begun_ = 0;
  Simulation simulation_;
  Trail start_;
  Trail here_;
  std::optional<std::string> broken_;
  uint64_t serial_ = 0;
  Simulation::Image first_;
  /// The most lately used first.
  std::list<Kept> kept_;
  std::unordered_map<uint64_t, std::list<Kept>::iterator> kept_by_serial_;
};

}  // namespace gg::explorer

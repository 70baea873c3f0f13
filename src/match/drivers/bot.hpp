#pragma once

#include "match/simulation.hpp"

namespace gg {

/// The game's own bot, as a source of inputs. It only reads the simulation, from an arena of its
/// own, so going back takes an image of each.
class Bot {
 public:
  /// The game must have a bot. `simulation` must be at frame 0, outlive this, and have no other.
  explicit Bot(Simulation& simulation);

  /// Runs the bot and returns what it then holds. Call it once before each frame. After its own
  /// fault it holds nothing.
  [[nodiscard]] Input think();

  [[nodiscard]] Arena::Image save() const { return workspace_->bot_arena->save(); }
  void load(const Arena::Image& image) { workspace_->bot_arena->restore(image); }

  [[nodiscard]] const Fault& fault() const { return workspace_->pilot->room.fault; }
  [[nodiscard]] const std::optional<Expectation>& expectation() const {
    return workspace_->pilot->expectation;
  }

 private:
  Workspace* workspace_;
};

}  // namespace gg

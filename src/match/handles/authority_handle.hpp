#pragma once

#include "match/drivers/authority.hpp"
#include "match/handles/game_handle.hpp"
#include "match/handles/simulation_handle.hpp"

namespace gg {

class AuthorityHandle : public SimulationHandle {
 public:
  std::string start(const GameHandle& game, const std::string& options, double wall_ms) {
    return reply([&] {
      authority_ = std::make_unique<Authority>(game.game, read_shared_start(options),
                                               static_cast<int64_t>(wall_ms));
      watch(authority_->simulation());
      return Json();
    });
  }
  std::optional<bool> fix(std::span<const int32_t> threes) {
    return if_it_fits([&] {
      authority_->fix(changes_from(threes));
      return true;
    });
  }
  std::optional<bool> advance(Frame target) {
    return if_it_fits([&] {
      pieces_digest_.reset();
      authority_->advance(target);
      return true;
    });
  }

  /// How the scene has changed for a seat, from 1, or with 0 for the spectators. It is good until
  /// the next call.
  std::optional<const SceneChanges*> view(uint32_t seat, bool effects) {
    return if_it_fits([&] {
      std::optional<Viewer>& viewer = viewers_.at(seat);
      if (!viewer) viewer.emplace(Viewer{.sight = Sight(seat)});
      if (!pieces_digest_) pieces_digest_ = Sight::digest_of_pieces(state());
      viewer->sight.look_at(state(), *pieces_digest_);
      return &viewer->writer.write(viewer->sight, *state().rules,
                                   effects ? viewer->sight.effects(state()) : Json());
    });
  }
  /// The next view of that seat tells all.
  void forget(uint32_t seat) { viewers_.at(seat).reset(); }

  [[nodiscard]] bool has_turns() const { return state().turn.declared; }
  [[nodiscard]] bool has_seats() const { return state().turn.has_seats; }
  [[nodiscard]] uint32_t turn() const { return state().turn.seat; }
  /// It changes when the turn or its legal moves do.
  [[nodiscard]] uint32_t turn_digest() const {
    Hasher hasher(turn());
    for (const Turn::Action& action : state().turn.actions) hasher.add(action.json);
    return static_cast<uint32_t>(hasher.finish());
  }
  [[nodiscard]] std::string recording() const {
    return reply([&] { return recording_text(authority_->recording(), authority_->simulation()); });
  }

 private:
  struct Viewer {
    Sight sight;
    SceneWriter writer;
  };

  std::unique_ptr<Authority> authority_;
  std::array<std::optional<Viewer>, 1 + max_players> viewers_;
  /// Of the last frame, once somebody has looked at it.
  std::optional<uint64_t> pieces_digest_;
};

}  // namespace gg

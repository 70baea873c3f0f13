#pragma once

#include "match/drivers/rollback_report.hpp"
#include "match/handles/game_handle.hpp"
#include "match/handles/simulation_handle.hpp"

namespace gg {

class RollbackHandle : public SimulationHandle {
 public:
  std::string start(const GameHandle& game, const std::string& options, double wall_ms) {
    return reply([&] {
      rollback_ = std::make_unique<Rollback>(game.game, read_shared_start(options),
                                             static_cast<int64_t>(wall_ms));
      watch(rollback_->simulation());
      return Json();
    });
  }
  template <void (Rollback::*take)(std::span<const Change>)>
  std::optional<bool> give(std::span<const int32_t> threes) {
    return if_it_fits([&] {
      (*rollback_.*take)(changes_from(threes));
      return true;
    });
  }
  void confirm(Frame frame) { rollback_->confirm(frame); }
  std::optional<std::string> advance(Frame target) {
    return text_if_it_fits([&] { return progress_json(rollback_->advance(target)); });
  }
  [[nodiscard]] Frame settled() const { return rollback_->settled(); }
  [[nodiscard]] bool finished() const { return rollback_->finished(); }
  [[nodiscard]] std::string recording() const {
    return reply([&] { return recording_text(rollback_->recording(), rollback_->simulation()); });
  }

 private:
  std::unique_ptr<Rollback> rollback_;
};

}  // namespace gg

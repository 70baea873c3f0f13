#pragma once

#include "match/drivers/rollback_report.hpp"
#include "match/handles/game_handle.hpp"
#include "match/handles/simulation_handle.hpp"

namespace gg {

/// Changes cross as threes of frame, channel and value. The host has checked the channels.
class RollbackHandle : public SimulationHandle {
 public:
  std::string start(const GameHandle& game, const std::string& options, double wall_ms) {
    return reply([&] {
      Start start = read_start(JsonReader::open(options).as_document("las opciones"));
      start.seats.online = true;
      rollback_ = std::make_unique<Rollback>(game.game, start, static_cast<int64_t>(wall_ms));
      watch(rollback_->simulation());
      return Json(state().turn.declared);
    });
  }
  /// The value of each channel in the written input, with its move by name.
  std::span<double> channels() {
    Input input = written_input();
    if (input.play != 0) input.play = rollback_->move_name(input.play - 1);
    values_.clear();
    for (const Channel& channel : rollback_->simulation().bundle().channels) {
      values_.push_back(static_cast<double>(channel.get(input)));
    }
    return values_;
  }
  template <void (Rollback::*take)(std::span<const Change>)>
  std::optional<bool> give(std::span<const int32_t> numbers) {
    return if_it_fits([&] {
      std::vector<Change> changes;
      for (size_t at = 0; at + 2 < numbers.size(); at += 3) {
        changes.push_back({.frame = static_cast<Frame>(numbers[at]),
                           .channel = static_cast<uint32_t>(numbers[at + 1]),
                           .value = numbers[at + 2]});
      }
      (*rollback_.*take)(changes);
      return true;
    });
  }
  void confirm(Frame frame) { rollback_->confirm(frame); }
  std::optional<std::string> advance(Frame target) {
    return text_if_it_fits([&] { return progress_json(rollback_->advance(target)); });
  }
  [[nodiscard]] uint32_t turn() const { return state().turn.seat; }
  [[nodiscard]] Frame settled() const { return rollback_->settled(); }
  [[nodiscard]] bool finished() const { return rollback_->finished(); }
  [[nodiscard]] std::string recording() const {
    return reply([&] { return recording_text(rollback_->recording(), rollback_->simulation()); });
  }

 private:
  std::unique_ptr<Rollback> rollback_;
  std::vector<double> values_;
};

}  // namespace gg

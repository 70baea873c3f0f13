#pragma once

#include "match/handles/game_handle.hpp"
#include "match/handles/simulation_handle.hpp"
#include "match/requests/profile_json.hpp"

namespace gg {

struct SnapshotHandle {
  [[nodiscard]] double bytes() const { return static_cast<double>(snapshot.bytes()); }

  Match::Snapshot snapshot;
};

class MatchHandle : public SimulationHandle {
 public:
  std::string start(const GameHandle& game, const std::string& options) {
    return reply([&] {
      const JsonReader request = JsonReader::open(options).as_document("las opciones");
      match_ = std::make_unique<Match>(game.game, read_setup(request, game.game->bundle()));
      watch(match_->simulation());
      Json answer;
      answer[wire::OpcionesDePartida::semilla] = state().seed;
      answer[wire::OpcionesDePartida::dificultad] = name_of(difficulty_names, state().difficulty);
      return answer;
    });
  }
  /// Where the host writes an input.
  std::span<double> input() { return numbers_; }
  void hold() { match_->hold(input_from(numbers_)); }
  std::optional<bool> advance(Frame frames) {
    return if_it_fits([&] {
      for (; frames > 0 && !match_->over(); --frames) match_->step();
      return true;
    });
  }
  void take_over() { match_->take_over(); }
  std::optional<bool> save(SnapshotHandle& into) const {
    return if_it_fits([&] {
      into.snapshot = match_->snapshot();
      return true;
    });
  }
  /// False for another match's snapshot.
  std::optional<bool> restore(const SnapshotHandle& from) {
    return if_it_fits([&] {
      try {
        match_->restore(from.snapshot);
      } catch (const Refusal&) {
        return false;
      }
      match_->mark_assisted();
      return true;
    });
  }

  std::optional<std::string> take_profile() {
    return text_if_it_fits(
        [&] { return profile_json(match_->take_profile(), match_->simulation().compiler()); });
  }
  [[nodiscard]] double snapshot_bytes() const {
    return static_cast<double>(match_->simulation().image_bytes());
  }

  template <Json (*report)(const Match&)>
  [[nodiscard]] std::optional<std::string> read() const {
    return text_if_it_fits([&] { return report(*match_); });
  }
  std::optional<std::string> take_log() {
    return text_if_it_fits([&] { return log_json(match_->take_log()); });
  }
  [[nodiscard]] std::string recording() const {
    return reply([&] { return recording_text(*match_); });
  }

 private:
  std::unique_ptr<Match> match_;
  InputNumbers numbers_{};
};

}  // namespace gg

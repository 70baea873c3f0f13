#pragma once

#include "match/requests/request.hpp"
#include "match/requests/responder.hpp"
#include "match/requests/verify_job.hpp"

// Handles are what runtime/host/library holds. None throws: whatever can be refused returns the
// text of a `Reply`, and whatever else takes memory returns nothing when there is none.

namespace gg {

/// Of an online match. Throws Refusal.
[[nodiscard]] inline Start read_shared_start(const std::string& options) {
  Start start = read_start(JsonReader::open(options).as_document("las opciones"));
  start.seats.online = true;
  return start;
}

struct GameHandle {
  std::string open(const std::string& bundle) {
    return reply([&] {
      game = std::make_shared<Game>(bundle);
      const Rules& rules = game->bundle().rules;
      Json controls;
      controls[wire::Controls::acciones] = rules.actions;
      controls[wire::Controls::ejes] = rules.axes;
      controls[wire::Controls::jugadores] = rules.players;
      for (const Channel& channel : game->bundle().channels) {
        controls[wire::Controls::canales].push_back(
            Json::array({channel.name, channel.min, channel.max}));
      }
      return controls;
    });
  }
  [[nodiscard]] std::string verify(const std::string& request) const {
    return reply(
        [&] { return run_verify_job(game, JsonReader::open(request), [](double, double) {}); });
  }
  /// Refuses what no online match could start with.
  static std::string check_start(const std::string& options) {
    return reply([&] {
      (void)read_shared_start(options);
      return Json();
    });
  }
  /// Where the host writes an input, and then the value of each channel in it.
  std::span<double> input() { return numbers; }
  std::span<double> channels() {
    const Input written = input_from(numbers);
    values.clear();
    for (const Channel& channel : game->bundle().channels) {
      values.push_back(static_cast<double>(channel.get(written)));
    }
    return values;
  }

  std::shared_ptr<Game> game;
  InputNumbers numbers{};
  std::vector<double> values;
};

}  // namespace gg

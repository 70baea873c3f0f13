#pragma once

#include "match/requests/responder.hpp"
#include "match/requests/verify_job.hpp"

// Handles are what runtime/host/library holds. None throws: whatever can be refused returns the
// text of a `Reply`, and whatever else takes memory returns nothing when there is none.

namespace gg {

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

  std::shared_ptr<Game> game;
};

}  // namespace gg

#include "match/drivers/bot.hpp"

namespace gg {

Bot::Bot(Simulation& simulation) : workspace_(simulation.workspace_.get()) {
  constexpr uint64_t own_stream = 1;
  workspace_->reset_bot();
  workspace_->pilot->room.own_random = Random(simulation.start().seed, own_stream);
  // A match that ends as it starts is still held to what its bot declares.
  if (simulation.over() && !simulation.fault()) (void)think();
}

Input Bot::think() {
  Pilot& pilot = *workspace_->pilot;
  if (!fault()) run_room(*workspace_->bot_arena, pilot.room, [&] { pilot.think(); });
  return fault() ? Input{} : pilot.hands;
}

}  // namespace gg

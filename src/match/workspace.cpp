#include "match/workspace.hpp"

#include "script/services/bindings.hpp"

namespace gg {

Workspace::Workspace(const Bundle& bundle, Compilers& compilers)
    : bundle_(&bundle), compilers_(&compilers) {
  furnish(arena, [&] {
    state = Arena::make<State>(bundle.rules);
    room = Arena::make<Room>(Role::game, *state, log);
    install_services(*room);
  });
  run_room(arena, *room, [&] { room->program.load(bundle.game_code, "juego.js"); });
  compilers.game.attach(*room);
  fresh_game_ = arena.save();
}

void Workspace::reset() {
  arena.restore(fresh_game_);
  log = {};
}

void Workspace::reset_bot() {
  if (bot_arena) {
    bot_arena->restore(fresh_bot_);
    return;
  }
  auto fresh = std::make_unique<Arena>();
  furnish(*fresh, [&] { pilot = Arena::make<Pilot>(*room, log); });
  const std::string& code = *bundle_->bot_code;
  run_room(*fresh, pilot->room, [&] { pilot->room.program.load(code, "bot.js"); });
  compilers_->bot.attach(pilot->room);
  fresh_bot_ = fresh->save();
  bot_arena = std::move(fresh);
}

}  // namespace gg

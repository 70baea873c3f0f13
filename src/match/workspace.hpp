#pragma once

#include <memory>

#include "compiler/compiler.hpp"
#include "match/stored/bundle.hpp"
#include "script/pilot.hpp"

namespace gg {

/// For the two scripts of a bundle.
struct Compilers {
  compiler::Compiler game;
  compiler::Compiler bot;
};

/// The memory that one match at a time is played in. Making a room and compiling its script cost
/// more than a short match, so each arena is saved once at that point and put back for the next.
class Workspace {
 public:
  /// Both must outlive it.
  Workspace(const Bundle& bundle, Compilers& compilers);

  /// Back to a compiled game that has not run.
  void reset();
  /// The same for the bot, which the game must have.
  void reset_bot();
  [[nodiscard]] size_t image_bytes() const {
    return arena.image_bytes() + (bot_arena ? bot_arena->image_bytes() : 0);
  }

  Arena arena;
  State* state = nullptr;
  Room* room = nullptr;
  /// Both null until a match first wants the bot.
  std::unique_ptr<Arena> bot_arena;
  Pilot* pilot = nullptr;
  Log log;

 private:
  const Bundle* bundle_;
  Compilers* compilers_;
  Arena::Image fresh_game_;
  Arena::Image fresh_bot_;
};

/// For making a room, which takes a thousandth of an arena.
template <class Work>
void furnish(Arena& arena, Work work) {
  if (arena.run(work) != Fatal::none) throw std::bad_alloc();
}

/// Runs `work` in a room's arena, and makes a fatal exit the room's fault. False after one.
template <class Work>
bool run_room(Arena& arena, Room& room, Work work) {
  Fatal fatal = Fatal::memory;
  try {
    fatal = arena.run(work);
  } catch (
      const std::bad_alloc&) {  // NOLINT(bugprone-empty-catch): the host's memory, not the arena's
  }
  if (fatal == Fatal::none) return true;
  room.cut_short = true;
  if (!room.fault) {
    room.fault.frame = room.state->frame;
    room.fault.code = fatal == Fatal::memory       ? FaultCode::memory
                      : fatal == Fatal::operations ? FaultCode::operations
                                                   : FaultCode::contacts;
  }
  return false;
}

}  // namespace gg

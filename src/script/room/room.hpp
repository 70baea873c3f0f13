#pragma once

#include <initializer_list>

#include "script/room/api.hpp"
#include "script/room/fault.hpp"
#include "script/room/log.hpp"
#include "script/room/program.hpp"
#include "script/room/stores.hpp"
#include "script/room/value_maker.hpp"

namespace gg {

struct Explanation;

/// A game's room changes the match. A bot's only reads it. A policy's sees none of it.
enum class Role : uint8_t { game, bot, policy };

/// A script engine with its globals. It lives in an arena, is used only inside that arena's `run`,
/// and is never destroyed: the arena is dropped or restored.
class Room {
 public:
  /// `match` is the state that it plays or, for a bot, reads from the game's arena.
  Room(Role room_role, State& match, Log& room_log);

  /// Runs engine code that calls script. An exception or Misuse that escapes it becomes the room's
  /// fault. After a fault it does nothing.
  template <class Work>
  void guard(Work work) {
    guard([](void* closure) { (*static_cast<Work*>(closure))(); }, &work);
  }
  /// Throws ScriptThrew.
  Value call(const Value& function, std::initializer_list<JSValueConst> arguments = {},
             JSValueConst self = JS_UNDEFINED) const;
  /// The first fault stands.
  void fail(FaultCode code, const Explanation& explanation);
  void fail_with(FaultCode code, const Value& thrown);

  [[nodiscard]] const Edition& edition() const { return state->rules->edition; }
  /// The match's stream in a game's room; the room's own in any other.
  [[nodiscard]] Random& random() { return role == Role::game ? state->random : own_random; }
  [[nodiscard]] Clock& clock() { return role == Role::game ? state->clock : own_clock; }
  /// Milliseconds since 1970, as `Date` sees them.
  [[nodiscard]] double now_ms();
  /// What `Math.random` gives.
  [[nodiscard]] double chance();
  /// The group that owns what is made now, or 0. It travels with promise jobs, and may have ended.
  [[nodiscard]] Id& current_group() const { return *JS_GetHostContext(runtime); }

  Role role;
  State* state;
  Log* log;
  JSRuntime* runtime;
  JSContext* context;
  Budget budget;
  ValueMaker make;
  Api api;
  Program program;
  Listeners listeners;
  PieceObjects pieces;
  Kept kept;

  Fault fault;
  /// Whether a fatal exit has left its values half changed, and no longer safe to read.
  bool cut_short = false;
  /// Set whenever its script uses the API, the time or chance, which change without it.
  bool looked_outside = false;
  Random own_random{0};
  Clock own_clock;
  /// The groups that were current outside this one, to which each `InGroup` goes back.
  Vector<Id> outer_groups;
  /// The seat whose click is being answered, from 1, or 0.
  uint32_t clicking_seat = 0;
  /// How many calls to `console.group` are open.
  uint32_t console_groups = 0;
  /// Those of `Nesting`.
  uint32_t value_levels = 0;
  /// The room that plays the match: this one, or for a bot the one that it watches.
  const Room* game = this;
  /// What the maker of a room wants its own members to reach. For a bot, its `Pilot`.
  void* owner_data = nullptr;

 private:
  void guard(void (*work)(void*), void* closure);
  static void out_of_operations(JSContext* context, void* room);
};

}  // namespace gg

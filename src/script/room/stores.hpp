#pragma once

#include "script/room/value.hpp"
#include "world/state.hpp"

// The script's values that the engine holds on to.

namespace gg {

enum class Event : uint8_t { frame, timer, watch, touch, part, click, group_end, count };

/// A script function that the engine calls.
struct Listener {
  Id id = 0;
  Event event = Event::frame;
  /// The piece that it listens to, or 0.
  Id piece = 0;
  /// For a contact, the other piece's name or tag; for a watch, the key.
  String label;
  Value function;
  Vector<Value> arguments;
  /// The group that owns it, or 0. It is called inside that group.
  Id group = 0;
  /// Whether it goes by the world's time.
  bool in_world = false;
  /// Whether it has yet to hear the contact that is being told. `last` if its group has since
  /// ended.
  enum class Owed : uint8_t { no, yes, last } owed = Owed::no;
};

struct Listeners {
  Registry<Listener> all;
  Id last_id = 0;
  /// Those that belong to no piece, by event, in creation order.
  std::array<IdList<Id>, static_cast<size_t>(Event::count)> by_event;
};

/// What a room keeps about a piece, so that the script always gets the same object for it.
struct PieceEntry {
  Id id = 0;
  Value object;
  IdList<Id> listeners;
};

struct PieceObjects {
  Registry<PieceEntry, 2048> entries;
  /// While a contact's listeners run, a piece that they remove is only withdrawn.
  bool removals_wait = false;
  /// Whether any was given `datos`.
  bool have_data = false;
};

/// What bindings make once and hand out again.
struct Kept {
  Value settings, loaded, turn_rules;
  Vector<Value> turn_actions;
  Id turn_group = 0;
  Value piece, text, button, grid, joint, listener, group, loop, flow;
  Value camera, world_clock;
  std::array<Value, max_players> players, pointers, hands, cameras;
  JSAtom data = JS_ATOM_NULL;
  /// `Symbol.toStringTag`, and the symbol by which an object tells the console how to show it.
  JSAtom tag_key = JS_ATOM_NULL, inspect_key = JS_ATOM_NULL;
};

}  // namespace gg

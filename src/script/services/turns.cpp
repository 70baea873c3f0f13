#include "script/services/turns.hpp"

#include "script/groups.hpp"
#include "world/misuse.hpp"

namespace gg {
namespace {

Value call_rule(Room& room, const char* name, std::initializer_list<JSValueConst> arguments = {}) {
  const InGroup inside(room, room.kept.turn_group);
  return room.call(room.kept.turn_rules[name], arguments, room.kept.turn_rules.get());
}

/// From 1. 0 if it is nobody's turn, or the game does not say.
uint32_t seat_to_move(Room& room) {
  if (!room.state->turn.has_seats || room.state->outcome != Outcome::playing) return 0;
  const Argument seat(room, call_rule(room, "turno"), "turno()");
  if (seat.is_null()) return 0;
  return static_cast<uint32_t>(seat.integer(1, static_cast<int>(room.state->rules->players)));
}

/// Plays a legal action for `seat`, unless it comes `from` another. 0 is from anybody.
bool play_for(Room& room, const Value& action, uint32_t seat, uint32_t from) {
  if (!room.state->turn.has_seats) {
    call_rule(room, "jugar", {action.get()});
    return true;
  }
  if (from != 0 && from != seat) return false;
  call_rule(room, "jugar", {action.get(), room.make.number(seat).get()});
  return true;
}

void publish_views(Room& room) {
  const State& state = *room.state;
  Turn& turn = room.state->turn;
  const auto view = [&](std::initializer_list<JSValueConst> arguments) {
    return Argument(room, call_rule(room, "vista", arguments), "vista()").json();
  };
  if (!turn.has_seats) {
    turn.view = view({});
    return;
  }
  turn.seat = seat_to_move(room);
  for (uint32_t seat = 0; seat < state.rules->players; ++seat) {
    const bool plays = state.input.seats.taken(seat) || seat + 1 == turn.seat;
    turn.views[seat] = plays ? view({room.make.number(seat + 1).get()}) : "null";
  }
  turn.view = turn.views[turn.seat == 0 ? 0 : turn.seat - 1];
}

Vector<Value> legal_actions(Room& room) {
  if (room.state->outcome != Outcome::playing) return {};
  const Argument list(room, call_rule(room, "acciones"), "acciones()");
  Vector<Value> actions(list.size(0, limit::legal_actions));
  for (size_t i = 0; i < actions.size(); ++i) actions[i] = list.at(i).value();
  return actions;
}

String label_of(Room& room, const Value& action) {
  if (room.state->turn.has_end_action &&
      checked(JS_ToBool(room.context, call_rule(room, "esFinDeTurno", {action.get()}).get())) !=
          0) {
    return String(end_of_turn);
  }
  String label = Argument(room, call_rule(room, "etiqueta", {action.get()}), "etiqueta()").text();
  if (label == end_of_turn) {
    throw Misuse(slip::reserved_label);
  }
  return label;
}

/// The game gets its own object for the action back, not the caller's equal one.
Value play_if_legal(Call& call) {
  Room& room = call.room;
  const String wanted = call.argument(0, "accion").json();
  const auto is_wanted = [&, identity = json_identity(wanted)](const String& json) {
    return room.edition().faithful_values ? json_identity(json) == identity : json == wanted;
  };
  uint32_t from = room.clicking_seat;
  if (call.state.turn.has_seats && call.argument(1, "jugador").given()) {
    const int player = call.argument(1, "jugador").integer(1, max_players);
    from = static_cast<uint32_t>(call.state.seat_of(static_cast<size_t>(player - 1)) + 1);
  }
  for (const Value& action : legal_actions(room)) {
    if (!is_wanted(Argument(room, action, "acciones()").json())) continue;
    return room.make.boolean(play_for(room, action, seat_to_move(room), from));
  }
  return room.make.boolean(false);
}

bool has_rule(const Argument& rules, const char* name, bool required) {
  const Argument rule = rules[name];
  return (required || rule.given()) && !rule.function().undefined();
}

}  // namespace

Value declare_turns(Call& call) {
  const Argument rules = call.argument(0, "reglas");
  for (const char* name : {"acciones", "etiqueta", "jugar", "vista"}) has_rule(rules, name, true);
  const bool can_redeal = has_rule(rules, "rehacerOculto", false);
  const bool has_end_action = has_rule(rules, "esFinDeTurno", false);
  const bool has_seats = call.room.edition().seats && has_rule(rules, "turno", false);
  Turn& turn = call.state.turn;
  if (turn.declared) throw Misuse(slip::turns_declared);
  turn.declared = true;
  turn.can_redeal = can_redeal;
  turn.has_end_action = has_end_action;
  turn.has_seats = has_seats;
  call.room.kept.turn_rules = rules.value();
  call.room.kept.turn_group = call.room.current_group();
  static constexpr std::array members{command("jugar", play_if_legal)};
  return call.room.api.service("turnos", members);
}

void publish_turn(Room& room) {
  Turn& turn = room.state->turn;
  if (!turn.declared) return;
  Vector<Value> actions = legal_actions(room);
  Vector<Turn::Action> published;
  for (const Value& action : actions) {
    String json = Argument(room, action, "acciones()").json();
    published.push_back({.json = std::move(json), .label = label_of(room, action)});
  }
  publish_views(room);
  turn.actions = std::move(published);
  room.kept.turn_actions = std::move(actions);
}

void play_action(Room& room, size_t index, uint32_t from) {
  if (index >= room.kept.turn_actions.size()) return;
  play_for(room, room.kept.turn_actions[index], room.state->turn.seat, from);
}

void redeal(Room& room) {
  const Turn& turn = room.state->turn;
  if (!turn.can_redeal) return;
  if (turn.has_seats) {
    call_rule(room, "rehacerOculto", {room.make.number(turn.seat).get()});
  } else {
    call_rule(room, "rehacerOculto");
  }
}

}  // namespace gg

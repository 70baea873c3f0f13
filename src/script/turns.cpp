#include "script/turns.hpp"

#include "world/misuse.hpp"

namespace gg {
namespace {

Value call_rule(Room& room, const char* name, std::initializer_list<JSValueConst> arguments = {}) {
  return room.call(room.kept.turn_rules[name], arguments, room.kept.turn_rules.get());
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
  for (const Value& action : legal_actions(room)) {
    if (Argument(room, action, "acciones()").json() != wanted) continue;
    call_rule(room, "jugar", {action.get()});
    return room.boolean(true);
  }
  return room.boolean(false);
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
  Turn& turn = call.state.turn;
  if (turn.declared) throw Misuse(slip::turns_declared);
  turn.declared = true;
  turn.can_redeal = can_redeal;
  turn.has_end_action = has_end_action;
  call.room.kept.turn_rules = rules.value();
  static constexpr std::array members{command("jugar", play_if_legal)};
  return call.room.service("turnos", members);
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
  turn.view = Argument(room, call_rule(room, "vista"), "vista()").json();
  turn.actions = std::move(published);
  room.kept.turn_actions = std::move(actions);
}

void play_action(Room& room, size_t index) {
  if (index >= room.kept.turn_actions.size()) return;
  call_rule(room, "jugar", {room.kept.turn_actions[index].get()});
}

void redeal(Room& room) {
  if (room.state->turn.can_redeal) call_rule(room, "rehacerOculto");
}

}  // namespace gg

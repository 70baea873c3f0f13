#include "script/bindings.hpp"
#include "script/controls.hpp"

namespace gg {
namespace {

// `Call::data` is the player.

enum class Phase : uint8_t { held, pressed, released };

bool in_phase(Phase phase, bool now, bool before) {
  if (phase == Phase::held) return now;
  return now != before && now == (phase == Phase::pressed);
}

const PlayerInput& current(const Call& call) { return call.state.input.players[call.data]; }
const PlayerInput& previous(const Call& call) {
  return call.state.previous_input.players[call.data];
}

template <Phase phase>
Value action(Call& call) {
  const size_t index = action_index(*call.state.rules, call.argument(0, "accion").text());
  return call.room.boolean(in_phase(phase, current(call).down(index), previous(call).down(index)));
}

Value axis(Call& call) {
  const size_t index = axis_index(*call.state.rules, call.argument(0, "nombre").text());
  return call.room.number(static_cast<double>(current(call).axes[index]) / axis_steps);
}

template <Phase phase>
Value press(Call& call) {
  return call.room.boolean(in_phase(phase, current(call).pressing, previous(call).pressing));
}

Value pointer_in_world(Call& call) {
  const Point point{.x = static_cast<double>(current(call).x),
                    .y = static_cast<double>(current(call).y)};
  return call.room.point(call.state.screen.camera.to_world(point, *call.state.rules));
}

constexpr std::array pointer_members{
    property("x", [](Call& call) { return call.room.number(current(call).x); }),
    property("y", [](Call& call) { return call.room.number(current(call).y); }),
    property("enMundo", pointer_in_world),
    property("mantenido", press<Phase::held>),
    property("pulsado", press<Phase::pressed>),
    property("soltado", press<Phase::released>),
};

constexpr std::array input_members{
    query("mantenida", action<Phase::held>),
    query("pulsada", action<Phase::pressed>),
    query("soltada", action<Phase::released>),
    query("eje", axis),
    property("puntero", [](Call& call) { return call.room.kept.pointers[call.data]; }),
};

/// Made on first use: most games have one player.
Value player(Call& call) {
  const size_t index = player_argument(call);
  Room& room = call.room;
  if (room.kept.players[index].undefined()) {
    if (index > 0) {
      room.kept.pointers[index] = room.service("puntero", pointer_members, static_cast<int>(index));
    }
    room.kept.players[index] = room.service("entrada", input_members, static_cast<int>(index));
  }
  return room.kept.players[index];
}

}  // namespace

void install_input(Room& room) {
  room.kept.pointers[0] = room.service("puntero", pointer_members);
  Value input = room.service("entrada", input_members);
  room.define(input, "entrada", query("jugador", player), 0);
  room.set_global("entrada", std::move(input));
}

}  // namespace gg

#include "script/game_frame.hpp"

#include "script/contact_listeners.hpp"
#include "script/listeners.hpp"
#include "script/pieces/piece_handles.hpp"
#include "script/room/errors.hpp"
#include "script/services/publish.hpp"
#include "script/services/turns.hpp"
#include "world/buttons.hpp"

namespace gg {
namespace {

void run_clicks(Room& room) {
  for (const Click& click : take_clicks(*room.state)) {
    const Value player = room.make.number(static_cast<double>(click.player + 1));
    room.clicking_seat = static_cast<uint32_t>(click.player + 1);
    for_each_listener(room, Event::click, click.button, [&](const Listener& listener) {
      if (is_pressable(live_piece(*room.state, click.button), click.player)) {
        room.call(listener.function, {player.get()});
      }
    });
  }
  room.clicking_seat = 0;
}

/// Charges what the world has done outside any call of the script's.
void charge_world(Room& room) {
  World& world = room.state->world;
  if (!room.state->rules->edition.charge_world_work) return;
  world.refresh();
  room.budget.charge(world.take_work());
}

/// Whether the functions that are read at a frame's end have nothing new to go by.
bool is_quiet(const Room& room) {
  const State& state = *room.state;
  return room.edition().quiet_frames && room.budget.is_whole() && !room.looked_outside &&
         state.input.seats == state.previous_input.seats;
}

}  // namespace

void run_before_physics(Room& room) {
  room.guard([&] {
    const Input& input = room.state->input;
    if (input.play != 0) play_action(room, input.play - 1, input.mover);
    run_clicks(room);
    fire_timers(room);
    fire_frame_listeners(room);
  });
}

void run_physics(Room& room) {
  if (const Piece* broken = room.fault ? nullptr : room.state->world.step()) {
    room.fail(FaultCode::physics, explain(Reason(faults::physics, {{"pieza", broken->id}})));
  }
}

void run_contact_listeners(Room& room) {
  room.guard([&] {
    charge_world(room);
    for (const ContactEvent& event : room.state->world.contacts().events()) {
      tell_contact(room, event);
    }
  });
}

void run_frame_end(Room& room) {
  room.program.settle();
  room.guard([&] {
    if (!is_quiet(room)) {
      room.looked_outside = false;
      publish_watched(room);
      publish_turn(room);
    }
    charge_world(room);
  });
}

}  // namespace gg

#include "script/game_frame.hpp"

#include "script/errors.hpp"
#include "script/listeners.hpp"
#include "script/piece_handles.hpp"
#include "script/publish.hpp"
#include "script/turns.hpp"
#include "world/buttons.hpp"

namespace gg {
namespace {

void run_clicks(Room& room) {
  for (const Click& click : take_clicks(*room.state)) {
    const Value player = room.number(static_cast<double>(click.player + 1));
    room.clicking_seat = static_cast<uint32_t>(click.player + 1);
    for_each_listener(room, Event::click, click.button, [&](const Listener& listener) {
      if (is_pressable(live_piece(*room.state, click.button), click.player)) {
        room.call(listener.function, {player.get()});
      }
    });
  }
  room.clicking_seat = 0;
}

/// `Contacto`, as the piece that met `other` sees it.
Value contact_object(const Room& room, const ContactEvent& event, const Piece& other) {
  if (!event.begins) return {};
  const Point normal = widen(event.normal);
  return room.object()
      .set("punto", room.point(event.sensed ? other.position() : widen(event.point)))
      .set("normal", room.point(other.id == event.pair.b ? normal : Point{} - normal))
      .set("velocidad", room.number(event.speed));
}

/// Calls the listeners of one piece of the pair or, with `owner` 0, of the world. A listener is
/// called only while both pieces exist.
void notify(Room& room, const ContactEvent& event, Id owner) {
  const auto& pieces = room.state->world.pieces();
  for_each_listener(
      room, event.begins ? Event::touch : Event::part, owner, [&](const Listener& listener) {
        room.charge(Cost::contact_listener + Cost::contact_label_bytes.times(listener.label));
        const Piece* a = pieces.find(event.pair.a);
        const Piece* b = pieces.find(event.pair.b);
        if (a == nullptr || b == nullptr) return;
        const Piece& other = owner == b->id ? *a : *b;
        if (!listener.label.empty() && !bears(room, other, listener.label)) return;
        const Value contact = contact_object(room, event, other);
        const Value other_object = piece_object(room, other);
        if (owner != 0) {
          room.call(listener.function, {other_object.get(), contact.get()});
        } else {
          room.call(listener.function,
                    {piece_object(room, *a).get(), other_object.get(), contact.get()});
        }
      });
}

/// Charges what the world has done outside any call of the script's.
void charge_world(Room& room) {
  World& world = room.state->world;
  if (!room.state->rules->edition.charge_world_work) return;
  world.refresh();
  room.charge(world.take_work());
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
      for (const Id owner : {event.pair.a, event.pair.b, Id{0}}) notify(room, event, owner);
    }
  });
}

void run_frame_end(Room& room) {
  room.settle();
  room.guard([&] {
    publish_watched(room);
    publish_turn(room);
    charge_world(room);
  });
}

}  // namespace gg

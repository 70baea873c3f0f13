#include "script/listeners.hpp"

#include <algorithm>

#include "world/misuse.hpp"

namespace gg {
namespace {

IdList<Id>* list_for(Room& room, Event event, Id piece) {
  if (piece == 0) return &room.listeners.by_event[static_cast<size_t>(event)];
  PieceEntry* entry = room.pieces.entries.find(piece);
  return entry == nullptr ? nullptr : &entry->listeners;
}

Value cancel(Call& call) {
  forget(call.room, call.self(Handle::listener));
  return {};
}

}  // namespace

Id listen(Room& room, Listener listener) {
  if (room.listeners.all.size() == limit::listeners) {
    throw Misuse(slip::too_many_listeners, {{"maximo", limit::listeners}});
  }
  listener.id = ++room.listeners.last_id;
  list_for(room, listener.event, listener.piece)->add(listener.id, listener.id);
  if (Group* group = owning_group(room)) {
    listener.group = group->id;
    group->listeners.add(listener.id, listener.id);
  }
  return room.listeners.all.add(Arena::make<Listener>(std::move(listener))).id;
}

void forget(Room& room, Id listener) {
  Listener* found = room.listeners.all.find(listener);
  if (found == nullptr) return;
  const bool flat = room.state->rules->edition.charge_world_work;
  room.budget.charge(flat ? Cost::listener_removal
                          : Cost::listeners_at_removal.times(room.listeners.all));
  if (found->event == Event::timer) room.clock().cancel(listener);
  list_for(room, found->event, found->piece)->remove(listener);
  if (found->group != 0) room.state->groups.find(found->group)->listeners.remove(listener);
  room.listeners.all.remove(*found);
}

void dismiss(Room& room, Group& group, Id listener) {
  Listener& found = *room.listeners.all.find(listener);
  if (found.owed == Listener::Owed::no) return forget(room, listener);
  room.budget.charge(Cost::listener_removal);
  group.listeners.remove(listener);
  if (Group* opener = room.state->groups.find(group.opener))
    opener->listeners.add(listener, listener);
  found.group = group.opener;
  found.owed = Listener::Owed::last;
}

Value cancellable(Room& room, Id listener) {
  return room.make.handle(Handle::listener, room.kept.listener, listener);
}

Id start_timer(Room& room, double seconds, bool repeats, Listener listener) {
  room.clock().check_room();
  const bool in_world = listener.in_world;
  listener.event = Event::timer;
  const Id id = listen(room, std::move(listener));
  const double frames = repeats && room.edition().steady_timers
                            ? std::max(1.0, seconds * frames_per_second)
                            : frames_for(seconds);
  const double now = room.state->world.time_in(in_world ? Space::world : Space::screen);
  room.clock().add(
      {.id = id, .due = now + frames, .period = repeats ? frames : 0, .in_world = in_world});
  return id;
}

void fire_timers(Room& room) {
  const double horizon = room.state->world.horizon_in(Space::screen);
  const double world_horizon = room.state->world.horizon_in(Space::world);
  for (Id id = 0; (id = room.clock().take_due(horizon, world_horizon, id)) != 0;) {
    const Listener timer = *room.listeners.all.find(id);
    if (!room.clock().pending(id)) forget(room, id);
    Vector<JSValue> arguments;
    for (const Value& argument : timer.arguments) arguments.push_back(argument.get());
    const InGroup inside(room, timer.group);
    const Value ignored =
        room.make.wrap(JS_Call(room.context, timer.function.get(), JS_UNDEFINED,
                               static_cast<int>(arguments.size()), arguments.data()));
  }
}

const Listener* next_listener(Room& room, Event event, Id piece, Id id) {
  const IdList<Id>* ids = list_for(room, event, piece);
  if (ids == nullptr) return nullptr;
  for (auto next = ids->after(id); next != ids->end(); ++next) {
    const Listener* listener = room.listeners.all.find(*next);
    if (listener->event == event) return listener;
    room.budget.charge(Cost::listener_passed);
  }
  return nullptr;
}

Value on_frame(Call& call) {
  return cancellable(call.room, listen(call.room, {.event = Event::frame,
                                                   .function = call.argument(0, "fn").function()}));
}

Value on_world_frame(Call& call) {
  return cancellable(call.room, listen(call.room, {.event = Event::frame,
                                                   .function = call.argument(0, "fn").function(),
                                                   .in_world = true}));
}

void fire_frame_listeners(Room& room) {
  for_each_listener(room, Event::frame, 0, [&](const Listener& listener) {
    const double pace = listener.in_world ? room.state->world.pace : 1;
    if (pace > 0) room.call(listener.function, {room.make.number(frame_seconds * pace).get()});
  });
}

void install_listeners(Room& room) {
  static constexpr std::array members{query("cancelar", cancel)};
  room.kept.listener = room.api.service("", members);
}

}  // namespace gg

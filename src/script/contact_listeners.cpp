#include "script/contact_listeners.hpp"

#include "script/listeners.hpp"
#include "script/pieces/piece_handles.hpp"

namespace gg {
namespace {

/// `Contacto`, as the piece that met `other` sees it.
Value contact_object(const Room& room, const ContactEvent& event, const Piece& other) {
  if (!event.begins) return {};
  const Point normal = widen(event.normal);
  return room.make.object()
      .set("punto", room.make.point(event.sensed ? other.position() : widen(event.point)))
      .set("normal", room.make.point(other.id == event.pair.b ? normal : Point{} - normal))
      .set("velocidad", room.make.number(event.speed));
}

/// For a listener of the world, the newer piece.
const Piece& other_for(const Room& room, const ContactEvent& event, const Listener& listener) {
  return live_piece(*room.state, listener.piece == event.pair.b ? event.pair.a : event.pair.b);
}

bool concerns(const Room& room, const ContactEvent& event, const Listener& listener) {
  room.budget.charge(Cost::contact_listener + Cost::contact_label_bytes.times(listener.label));
  const auto& pieces = room.state->world.pieces();
  if (pieces.find(event.pair.a) == nullptr || pieces.find(event.pair.b) == nullptr) return false;
  return listener.label.empty() || bears(room, other_for(room, event, listener), listener.label);
}

void tell(Room& room, const ContactEvent& event, const Listener& listener) {
  const Piece& other = other_for(room, event, listener);
  const Value contact = contact_object(room, event, other);
  const Value other_object = piece_object(room, other);
  if (listener.piece != 0) {
    room.call(listener.function, {other_object.get(), contact.get()});
  } else {
    const Value older = piece_object(room, live_piece(*room.state, event.pair.a));
    room.call(listener.function, {older.get(), other_object.get(), contact.get()});
  }
}

void tell_all(Room& room, const ContactEvent& event, const Vector<Id>& owed) {
  room.pieces.removals_wait = true;
  for (const Id id : owed) {
    Listener* found = room.listeners.all.find(id);
    if (found == nullptr) continue;
    const Listener listener = *found;
    if (std::exchange(found->owed, Listener::Owed::no) == Listener::Owed::last) forget(room, id);
    const InGroup inside(room, listener.group);
    tell(room, event, listener);
  }
  finish_removals(room);
}

}  // namespace

void tell_contact(Room& room, const ContactEvent& event) {
  Vector<Id> owed;
  const auto visit = [&](const Listener& listener) {
    if (!concerns(room, event, listener)) return;
    if (!room.edition().whole_contacts) return tell(room, event, listener);
    room.listeners.all.find(listener.id)->owed = Listener::Owed::yes;
    owed.push_back(listener.id);
  };
  for (const Id owner : {event.pair.a, event.pair.b, Id{0}}) {
    for_each_listener(room, event.begins ? Event::touch : Event::part, owner, visit);
  }
  tell_all(room, event, owed);
}

}  // namespace gg

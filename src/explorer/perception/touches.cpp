#include "explorer/perception/touches.hpp"

#include <set>

#include "explorer/perception/sorts.hpp"

namespace gg::explorer {
namespace {

constexpr size_t most_awaited = 2'000;
constexpr size_t most_touched = 100'000;
constexpr size_t most_meetings = 16;

/// The same piece in every match tried, though ids after the start depend on the way taken.
Key identity_of(const Piece& piece) {
  const Key name = mix_text(static_cast<Key>(piece.shape), label_of(piece));
  if (piece.birth_frame == 0) return mix(name, piece.id);
  if (piece.body_kind() != BodyKind::fixed) return name;
  return key_of(name, step_of(piece.position().x, 0.25), step_of(piece.position().y, 0.25));
}

bool is_for_contacts(const Listener& listener) {
  return listener.event == Event::touch || listener.event == Event::part;
}

/// Whether a listener of `piece` is for `other`.
bool listens(const Room& room, const Piece& piece, const Piece& other) {
  const PieceEntry* entry = room.pieces.entries.find(piece.id);
  if (entry == nullptr) return false;
  for (const Id id : entry->listeners) {
    const Listener* listener = room.listeners.all.find(id);
    if (listener == nullptr || !is_for_contacts(*listener)) continue;
    if (listener->label.empty() || other.is(listener->label)) return true;
  }
  return false;
}

}  // namespace

void Touches::survey(const Room& room) {
  const auto& pieces = room.state->world.pieces();
  std::set<std::string_view> labels;
  for (const Listener* listener : room.listeners.all) {
    if (!is_for_contacts(*listener)) continue;
    if (const Piece* owner = pieces.find(listener->piece)) await(*owner);
    if (!listener->label.empty()) labels.insert(listener->label);
  }
  const auto is_awaited = [&](const String& label) { return labels.contains(label); };
  for (const Piece* piece : pieces) {
    const Traits& traits = piece->traits();
    if (is_awaited(traits.name) || std::ranges::any_of(traits.tags, is_awaited)) await(*piece);
  }
}

void Touches::await(const Piece& piece) {
  if (piece.space != Space::world || awaited_.size() >= most_awaited) return;
  const Key key = identity_of(piece);
  if (!listed_.insert(key).second) return;
  awaited_.push_back({.key = key, .name = std::string(label_of(piece)), .at = piece.position()});
}

void Touches::note(const Room& room) {
  const World& world = room.state->world;
  const bool heard_by_all = !room.listeners.by_event[static_cast<size_t>(Event::touch)].empty();
  for (const ContactEvent& event : world.contacts().events()) {
    if (!event.begins) continue;
    const Piece* a = world.pieces().find(event.pair.a);
    const Piece* b = world.pieces().find(event.pair.b);
    if (a == nullptr || b == nullptr) continue;
    if (!heard_by_all && !listens(room, *a, *b) && !listens(room, *b, *a)) continue;
    for (const Piece* piece : {a, b}) {
      const Key key = identity_of(*piece);
      if (touched_.size() < most_touched || listed_.contains(key)) touched_.insert(key);
    }
    if (meetings_.size() >= most_meetings) continue;
    const double slide = a->motion(Motion::vx) - b->motion(Motion::vx);
    meetings_.push_back({.who = mix_text(mix_text(0, label_of(*a)), label_of(*b)),
                         .speed = event.sensed ? 0 : event.speed + std::abs(slide),
                         .tilt = event.sensed ? 0 : a->pose().angle - b->pose().angle});
  }
}

Json Touches::untouched_json(const Touches& others) const {
  Json list = Json::array();
  for (const Awaited& piece : awaited_) {
    if (touched_.contains(piece.key) || others.touched_.contains(piece.key)) continue;
    list.push_back(
        {{"nombre", piece.name}, {"x", rounded(piece.at.x)}, {"y", rounded(piece.at.y)}});
  }
  return list;
}

}  // namespace gg::explorer

#include "match/scene/sight.hpp"

#include <algorithm>

#include "base/flatten.hpp"
#include "match/fingerprint/fingerprint.hpp"
#include "match/move_name.hpp"
#include "match/scene/scene.hpp"
#include "world/buttons.hpp"

namespace gg {
namespace {

// The keys of a look that may be told. Names, tags, physics and `visiblePara` are not drawn.
constexpr std::array outline_keys{"espacio",  "forma",  "ancho",  "alto",   "radio",
                                  "redondeo", "anclaX", "anclaY", "grosor", "cerrada"};
constexpr std::array drawn_keys{"color",      "borde",      "imagen",  "mosaico",    "brillo",
                                "mezcla",     "esquinas",   "texto",   "renglones",  "traducciones",
                                "tamano",     "fuente",     "negrita", "alineacion", "activo",
                                "colorTexto", "bordeTexto", "colores", "filas",      "columnas",
                                "celda",      "proporcion"};
constexpr std::array surrounding_keys{"fondo", "ambiente", "musica", "fundido"};

/// Between the aliases of pieces that appear on top, so that older ones can appear under them.
constexpr uint64_t alias_spacing = uint64_t{1} << 20;

/// Places in `Stance::ties`.
constexpr size_t mask_tie = 1;
constexpr size_t sorter_tie = 2;

void copy_keys(Json& into, const Json& from, std::span<const char* const> keys) {
  for (const char* key : keys) {
    if (from.contains(key)) into[key] = from[key];
  }
}

bool is_blank(const Piece& piece) {
  const Traits& traits = piece.traits();
  const bool is_figure = piece.shape != Shape::text && piece.shape != Shape::grid;
  return is_figure && traits.color.empty() && traits.border.empty() && traits.image.empty();
}

Sight::Seen seen_drawn(const Piece& piece, const Placement& placed) {
  Stance stance = stance_of(piece, placed);
  // No parent, and every seat.
  stance.ties[0] = 0;
  stance.ties[3] = Placement::all_seats;
  if (piece.traits().image.empty()) stance.paint[0] = 0;
  return {.piece = &piece, .source = piece.id, .drawn = true, .stance = stance};
}

Sight::Seen seen_outline(const Piece& piece) {
  Placement placed = placement_of(piece);
  placed.visible = false;
  placed.opacity = placed.layer = 0;
  placed.mask = 0;
  placed.sorter = nullptr;
  Sight::Seen seen = seen_drawn(piece, placed);
  seen.stance.paint[0] = 0;
  seen.drawn = false;
  return seen;
}

uint64_t digest_of_look(const Sight::Seen& seen, const Rules& rules) {
  Hasher hasher;
  hasher.add(json_text(Sight::look_of(seen, rules)));
  const std::span points(seen.piece->traits().points);
  hasher.add_bytes(points.data(), points.size_bytes());
  return hasher.finish();
}

/// Null if it is not among them. They are in order of `source`.
const Sight::Seen* find_seen(std::span<const Sight::Seen> all, Id id) {
  const auto found = std::ranges::lower_bound(all, id, {}, &Sight::Seen::source);
  return found != all.end() && found->source == id ? &*found : nullptr;
}

}  // namespace

Id Sight::Aliases::of(Id id) {
  const auto known = known_.find(id);
  return asked_[id] = known == known_.end() ? ++last_ : known->second;
}

Sight::Sight(uint32_t seat)
    : seat_(seat), wanted_(seat == 0 ? Placement::all_seats : 1U << (seat - 1)) {}

GG_FLATTEN uint64_t Sight::digest_of_pieces(const State& state) {
  Hasher hasher;
  for (const Piece* piece : state.world.pieces()) {
    const auto [at, angle] = piece->own_pose();
    for (const double number : {at.x, at.y, angle}) hasher.add(number);
    for (const Id id : {piece->id, piece->parent == nullptr ? 0 : piece->parent->id, piece->mask}) {
      hasher.add(id);
    }
    hasher.add(piece->digest ? *piece->digest : traits_digest(*piece, state.rules->edition));
  }
  return hasher.finish();
}

void Sight::look_at(const State& state, uint64_t pieces_digest) {
  // Where the others point is theirs to know.
  const Id hovered = seat_ == 0 ? 0 : button_under_pointer(state, seat_ - 1);
  const uint64_t key = pieces_digest + hovered;
  const bool is_same = std::exchange(pieces_key_, key) == key;
  pieces_are_still_ = is_same && std::ranges::none_of(seen_, &Seen::cut);
  if (!pieces_are_still_) {
    pick_pieces(state);
    recognise_pieces(state, hovered);
    name_pieces(state.frame);
    tie_pieces();
  }
  look_around(state);
}

bool Sight::is_for_viewer(const Piece* piece) const {
  return piece == nullptr || (placement_of(*piece).seats & wanted_) == wanted_;
}

bool Sight::is_drawn(const Piece& piece, const Placement& placed, const World& world) const {
  if (!placed.visible || (placed.seats & wanted_) != wanted_) return false;
  // A button that draws nothing can still be pressed, and a screen reader says it.
  if (piece.shape != Shape::button && (placed.opacity == 0 || is_blank(piece))) return false;
  // Another seat's mask would show in the edge of what it clips.
  return placed.mask == 0 || is_for_viewer(world.pieces().find(placed.mask));
}

bool Sight::notices(const Effect& effect) const { return effect.seat == 0 || effect.seat == seat_; }

bool Sight::may_move(const State& state) const {
  if (seat_ == 0 || !state.turn.declared) return false;
  if (state.turn.has_seats) return state.turn.seat == seat_;
  // They may be anybody's, so they are told only where the page's list is the way to play.
  const Rules& rules = *state.rules;
  return state.world.button_count() == 0 && rules.actions.empty() && rules.axes.empty();
}

void Sight::pick_pieces(const State& state) {
  seen_.swap(before_);
  seen_.clear();
  std::vector<Id> needed;
  for (const Piece* piece : state.world.pieces()) {
    const Placement placed = placement_of(*piece);
    if (!is_drawn(*piece, placed, state.world)) continue;
    seen_.push_back(seen_drawn(*piece, placed));
    seen_.back().cut = placed.cut_frame == state.frame;
    if (placed.mask != 0) needed.push_back(placed.mask);
    if (placed.sorter != nullptr) needed.push_back(placed.sorter->id);
  }
  if (needed.empty()) return;
  std::ranges::sort(needed);
  needed.erase(std::ranges::unique(needed).begin(), needed.end());
  std::erase_if(needed, [&](Id id) { return find_seen(seen_, id) != nullptr; });
  for (const Id id : needed) {
    if (const Piece* piece = state.world.pieces().find(id)) seen_.push_back(seen_outline(*piece));
  }
  std::ranges::sort(seen_, {}, &Seen::source);
}

void Sight::recognise_pieces(const State& state, Id hovered) {
  auto old = before_.cbegin();
  for (Seen& seen : seen_) {
    while (old != before_.cend() && old->source < seen.source) ++old;
    const bool known =
        old != before_.cend() && old->source == seen.source && old->drawn == seen.drawn;
    seen.hovered = seen.drawn && seen.source == hovered;
    seen.source_look = look_digest(*seen.piece) + (seen.hovered ? 1 : 0);
    const bool same_look = known && old->source_look == seen.source_look;
    seen.look = same_look ? old->look : digest_of_look(seen, *state.rules);
    // Whether it was made just now, or was put where it already stood, does not show.
    seen.cut = !known || (seen.cut && seen.stance.pose != old->stance.pose);
    if (!known) continue;
    seen.alias = old->alias;
    seen.since = old->since;
  }
}

void Sight::name_pieces(Frame frame) {
  const auto is_named = [](const Seen& seen) { return seen.alias != 0; };
  uint64_t below = 0;
  for (auto first = seen_.begin(); first != seen_.end();) {
    const auto end = std::find_if(first, seen_.end(), is_named);
    const auto gaps = static_cast<uint64_t>(end - first) + 1;
    const uint64_t step = end == seen_.end() ? alias_spacing : (end->alias - below) / gaps;
    if (step == 0) {
      // No alias is left between two, so all start again.
      for (Seen& seen : seen_) seen.alias = 0;
      first = seen_.begin();
      below = 0;
      continue;
    }
    for (; first != end; ++first) {
      first->alias = below += step;
      first->since = frame;
    }
    if (first != seen_.end()) below = first++->alias;
  }
}

void Sight::tie_pieces() {
  for (Seen& seen : seen_) {
    for (const size_t tie : {mask_tie, sorter_tie}) {
      double& id = seen.stance.ties[tie];
      const Seen* other = id == 0 ? nullptr : find_seen(seen_, static_cast<Id>(id));
      id = other == nullptr ? 0 : static_cast<double>(other->alias);
    }
  }
}

void Sight::look_around(const State& state) {
  const Screen& screen = state.screen;
  head_ = {.frame = state.frame,
           .pace = state.world.pace,
           .world_time = state.world.time_in(Space::world),
           .turn = state.turn.seat,
           .shared_seat = seat_,
           .typing = seat_ == 0 ? 0 : screen.typing & wanted_,
           .camera = seat_ == 0 ? screen.camera : screen.camera_of(seat_ - 1)};
  head_.camera.target = 0;

  Hasher key(gg::surroundings_digest(state));
  key.add(may_move(state));
  std::vector<const Joint*> joints;
  for (const Joint* joint : state.world.joints()) {
    const auto shows = [&](Id end) { return is_for_viewer(state.world.pieces().find(end)); };
    if (joint->spec.color.empty() || !shows(joint->spec.a) || !shows(joint->spec.b)) continue;
    joints.push_back(joint);
    head_.joints.push_back(line_of(*joint));
    head_.joints.back().id = joints_.of(joint->id);
    key.add(joint->id);
  }
  joints_.turn_over();

  const uint64_t next_key = key.finish();
  if (std::exchange(surroundings_key_, next_key) == next_key) return;
  surroundings_ = surroundings_of(state, joints);
  Hasher digest;
  digest.add(json_text(surroundings_));
  surroundings_digest_ = digest.finish();
}

Json Sight::surroundings_of(const State& state, std::span<const Joint* const> joints) {
  const Json all = surroundings_json(state);
  Json json;
  copy_keys(json, all, surrounding_keys);
  json["bucles"] = Json::array();
  for (size_t i = 0; i < state.screen.loops.size(); ++i) {
    const Loop& loop = state.screen.loops[i];
    if (!notices(loop.sound)) continue;
    json["bucles"].emplace_back(all["bucles"][i])["id"] = loops_.of(loop.id);
  }
  loops_.turn_over();
  for (size_t seat = 0; seat <= seat_; ++seat) {
    json["cameraLimits"].push_back(all["cameraLimits"][seat_]);
  }
  json["jointColors"] = Json::array();
  for (const Joint* joint : joints) json["jointColors"].push_back(std::string(joint->spec.color));
  if (!may_move(state)) return json;
  json["jugadas"] = all["jugadas"];
  json["moveNames"] = Json::array();
  for (size_t i = 0; i < state.turn.actions.size(); ++i) {
    json["moveNames"].push_back(move_name(state.turn, i));
  }
  return json;
}

Json Sight::effects(const State& state) const {
  Json list = Json::array();
  for (const Effect& effect : state.screen.effects) {
    if (notices(effect)) list.push_back(effect_json(effect, state.rules->edition));
  }
  return list;
}

Json Sight::look_of(const Seen& seen, const Rules& rules) {
  const Piece& piece = *seen.piece;
  const Json all = look_json(piece, rules);
  Json json;
  json["cuerpo"] = name_of(body_names, BodyKind::none);
  copy_keys(json, all, outline_keys);
  if (!seen.drawn) return json;
  copy_keys(json, all, drawn_keys);
  if (seen.hovered) json["encima"] = true;
  // It is what a screen reader says of a button with no text.
  if (piece.shape == Shape::button && piece.traits().text.empty()) {
    copy_keys(json, all, std::array{"nombre"});
  }
  return json;
}

uint8_t Sight::groups_of(const Seen& seen) {
  return seen.piece->groups() & static_cast<uint8_t>(~group::physics);
}

}  // namespace gg

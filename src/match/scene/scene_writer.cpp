#include "match/scene/scene_writer.hpp"

#include <algorithm>
#include <bit>

#include "match/fingerprint/fingerprint.hpp"
#include "match/scene/scene.hpp"
#include "world/pieces/family.hpp"

namespace gg {
namespace {

/// The bits of `Head` and `Part` in scene-changes.ts.
namespace head {
constexpr uint32_t whole = 1;
constexpr uint32_t surroundings = 2;
constexpr uint32_t effects = 4;
}  // namespace head

namespace part {
constexpr uint32_t gone = 1;
constexpr uint32_t born = 2;
constexpr uint32_t cut = 4;
constexpr uint32_t look = 8;
constexpr uint32_t new_look = 16;
constexpr uint32_t pose = 32;
constexpr uint32_t paint = 64;
constexpr uint32_t size = 128;
constexpr uint32_t ties = 256;
constexpr uint32_t cells = 512;
}  // namespace part

/// A run of changed cells goes on over this many equal ones, which cost less than a new run.
constexpr size_t run_gap = 4;
/// Cells that are compared at once.
constexpr size_t stride = 64;

double number(bool flag) { return flag ? 1 : 0; }

/// Unlike `==`, it tells -0 from 0.
template <size_t count>
bool same_bits(const std::array<double, count>& a, const std::array<double, count>& b) {
  uint64_t differences = 0;
  for (size_t i = 0; i < count; ++i) {
    differences |= std::bit_cast<uint64_t>(a[i]) ^ std::bit_cast<uint64_t>(b[i]);
  }
  return differences == 0;
}

/// Whose view one device shows, from 1. Between the turns of several people it is nobody's.
uint32_t shared_seat(const State& state) {
  if (state.turn.seat != 0) return state.turn.seat;
  size_t taken = 0;
  for (size_t seat = 0; seat < state.rules->players; ++seat) {
    if (state.input.seats.taken(seat)) ++taken;
  }
  return state.turn.has_seats && taken > 1 ? 0 : 1;
}

std::array<double, 6> ties_of(const Piece& piece, const Placement& placed) {
  Point parallax{.x = 1, .y = 1};
  for (const Piece* elder = &piece; elder != nullptr; elder = elder->parent) {
    const Traits& traits = elder->traits();
    parallax.x *= traits.parallax * traits.parallax_x;
    parallax.y *= traits.parallax * traits.parallax_y;
  }
  return {static_cast<double>(piece.parent == nullptr ? 0 : piece.parent->id),
          static_cast<double>(placed.mask),
          static_cast<double>(placed.sorter == nullptr ? 0 : placed.sorter->id),
          static_cast<double>(placed.seats),
          parallax.x,
          parallax.y};
}

/// The first place from `at` where they differ, or their size.
size_t next_difference(std::span<const uint32_t> a, std::span<const uint32_t> b, size_t at) {
  for (; at + stride <= a.size(); at += stride) {
    uint32_t differences = 0;
    for (size_t i = at; i < at + stride; ++i) differences |= a[i] ^ b[i];
    if (differences != 0) break;
  }
  while (at < a.size() && a[at] == b[at]) ++at;
  return at;
}

}  // namespace

const SceneChanges& SceneWriter::write(const State& state, const Json& effects) {
  const bool whole = whole_;
  if (whole) *this = {};
  whole_ = true;
  changes_.numbers.clear();
  changes_.cells = std::vector<uint32_t>();
  changes_.text.clear();
  write_head(state, effects, whole);
  write_pieces(state);
  if (!changes_.text.empty()) changes_.text += ']';
  whole_ = false;
  return changes_;
}

void SceneWriter::write_head(const State& state, const Json& effects, bool whole) {
  const Screen& screen = state.screen;
  uint32_t flags = whole ? head::whole : 0;
  const uint64_t digest = surroundings_digest(state);
  if (std::exchange(surroundings_, digest) != digest || whole) {
    flags |= head::surroundings;
    put_json(surroundings_json(state));
  }
  if (!effects.empty()) {
    flags |= head::effects;
    put_json(effects);
  }
  put({static_cast<double>(flags), static_cast<double>(state.frame), state.score, state.world.pace,
       state.world.time_in(Space::world), static_cast<double>(state.turn.seat),
       static_cast<double>(shared_seat(state)), static_cast<double>(screen.typing)});

  const auto put_camera = [&](const Camera& camera) {
    put({number(camera.cut_frame == state.frame), camera.x, camera.y, camera.angle, camera.zoom,
         static_cast<double>(camera.target)});
  };
  put_camera(screen.camera);
  for (const std::optional<Camera>& own : screen.seat_cameras) {
    put({number(own.has_value())});
    if (own) put_camera(*own);
  }

  put({static_cast<double>(state.world.joints().size())});
  for (const Joint* joint : state.world.joints()) {
    const auto [a, b] = joint->ends();
    put({static_cast<double>(joint->id), a.x, a.y, b.x, b.y, joint->spec.thickness});
  }
}

void SceneWriter::write_pieces(const State& state) {
  next_rows_.clear();
  auto old = rows_.cbegin();
  for (const Piece* piece : state.world.pieces()) {
    while (old != rows_.cend() && old->id < piece->id) drop(*old++);
    // After a rollback, an id may have gone to another piece.
    const bool same = old != rows_.cend() && old->id == piece->id &&
                      old->birth_frame == piece->birth_frame && old->shape == piece->shape &&
                      old->space == piece->space;
    if (!same && old != rows_.cend() && old->id == piece->id) drop(*old++);
    if (same) {
      next_rows_.push_back(*old++);
    } else {
      next_rows_.push_back({.id = piece->id,
                            .place = take_place(),
                            .birth_frame = piece->birth_frame,
                            .shape = piece->shape,
                            .space = piece->space});
    }
    write_piece(*piece, state, next_rows_.back(), !same);
  }
  while (old != rows_.cend()) drop(*old++);
  rows_.swap(next_rows_);
}

void SceneWriter::write_piece(const Piece& piece, const State& state, Row& row, bool born) {
  std::vector<double>& numbers = changes_.numbers;
  const size_t start = numbers.size();
  put({static_cast<double>(row.place), 0});
  if (born) put({static_cast<double>(piece.id)});
  uint32_t parts = born ? part::born : 0;
  const auto compare = [&]<size_t count>(uint32_t bit, std::array<double, count>& known,
                                         const std::array<double, count>& values) {
    if (!born && same_bits(known, values)) return;
    known = values;
    parts |= bit;
    for (const double value : values) numbers.push_back(value);
  };

  // Most pieces only move. The fingerprint has left a digest that says so, without a read of their
  // traits, unless they depend on another piece.
  std::optional<uint64_t> traits_key;
  if (piece.digest && piece.parent == nullptr && piece.mask == 0) {
    traits_key = *piece.digest + static_cast<uint64_t>(piece.body_kind());
  }
  Frame cut_frame = piece.cut_frame;
  if (traits_key && traits_key == row.traits_key) {
    const Pose pose = piece.own_pose();
    compare(part::pose, row.pose, {pose.at.x, pose.at.y, pose.angle});
  } else {
    row.traits_key = traits_key;
    parts |= write_look(piece, *state.rules, row, born);
    const Traits& traits = piece.traits();
    const Placement placed = placement_of(piece);
    const int flags = (traits.flip_x ? 1 : 0) | (traits.flip_y ? 2 : 0) | (placed.visible ? 4 : 0);
    compare(part::pose, row.pose, {placed.pose.at.x, placed.pose.at.y, placed.pose.angle});
    compare(part::paint, row.paint,
            {traits.image_frame, placed.opacity, static_cast<double>(flags)});
    compare(part::size, row.size,
            {traits.scale, traits.scale_x * placed.outer_scale.x,
             traits.scale_y * placed.outer_scale.y, placed.layer});
    compare(part::ties, row.ties, ties_of(piece, placed));
    if (piece.shape == Shape::grid && write_cells(piece)) parts |= part::cells;
    cut_frame = placed.cut_frame;
  }

  const bool cut = cut_frame == state.frame;
  if (std::exchange(row.cut, cut) == cut && parts == 0) {
    numbers.resize(start);
  } else {
    numbers[start + 1] = parts | (cut ? part::cut : 0);
  }
}

uint32_t SceneWriter::write_look(const Piece& piece, const Rules& rules, Row& row, bool born) {
  const uint64_t look = look_digest(piece) + static_cast<uint64_t>(piece.body_kind());
  if (!born && look == row.look) return 0;
  if (!born) looks_.take_off(row.slot);
  const auto [slot, is_new] = looks_.wear(look);
  row.look = look;
  row.slot = slot;
  put({static_cast<double>(slot)});
  if (!is_new) return part::look;
  const uint8_t groups = piece.groups();
  if (!usual_looks_[groups]) put_json(usual_look_json(groups));
  usual_looks_[groups] = true;
  put_json(look_json(piece, rules));
  const Vector<Point>& points = piece.traits().points;
  put({static_cast<double>(groups), 2 * static_cast<double>(points.size())});
  for (const Point& point : points) put({point.x, point.y});
  return part::look | part::new_look;
}

bool SceneWriter::write_cells(const Piece& piece) {
  const Vector<uint32_t>& cells = piece.traits().cells;
  auto& [digest, known] = grids_[piece.id];
  if (digest == piece.cells_digest && known.size() == cells.size()) return false;
  digest = piece.cells_digest;
  if (known.size() != cells.size()) known.assign(cells.size(), 0);
  for (size_t first = next_difference(cells, known, 0); first < cells.size();) {
    size_t end = first + 1;
    for (size_t at = end; at < cells.size() && at <= end + run_gap; ++at) {
      if (cells[at] != known[at]) end = at + 1;
    }
    const auto run = std::span(cells).subspan(first, end - first);
    put({static_cast<double>(run.size()), static_cast<double>(first)});
    changes_.cells.insert(changes_.cells.end(), run.begin(), run.end());
    std::ranges::copy(run, &known[first]);
    first = next_difference(cells, known, end);
  }
  put({0});
  return true;
}

uint32_t SceneWriter::take_place() {
  if (free_places_.empty()) return places_++;
  const uint32_t place = free_places_.back();
  free_places_.pop_back();
  return place;
}

void SceneWriter::drop(const Row& row) {
  looks_.take_off(row.slot);
  if (row.shape == Shape::grid) grids_.erase(row.id);
  free_places_.push_back(row.place);
  put({static_cast<double>(row.place), part::gone});
}

void SceneWriter::put(std::initializer_list<double> numbers) {
  for (const double value : numbers) changes_.numbers.push_back(value);
}

void SceneWriter::put_json(const Json& value) {
  changes_.text += changes_.text.empty() ? '[' : ',';
  changes_.text += json_text(value);
}

}  // namespace gg

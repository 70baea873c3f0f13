#include "match/scene/scene_writer.hpp"

#include <algorithm>
#include <bit>

#include "match/fingerprint/fingerprint.hpp"
#include "match/scene/scene.hpp"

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

bool SceneWriter::begin() {
  const bool whole = whole_;
  if (whole) *this = {};
  whole_ = true;
  changes_.numbers.clear();
  changes_.cells = std::vector<uint32_t>();
  changes_.text.clear();
  next_rows_.clear();
  passed_ = 0;
  return whole;
}

const SceneChanges& SceneWriter::finish() {
  while (passed_ < rows_.size()) drop(rows_[passed_++]);
  rows_.swap(next_rows_);
  if (!changes_.text.empty()) changes_.text += ']';
  changes_.still = changes_.still && changes_.numbers.size() == head_.size();
  whole_ = false;
  return changes_;
}

void SceneWriter::write_head(const SceneHead& scene, bool whole, uint64_t digest,
                             const auto& surroundings, const Json& effects) {
  uint32_t flags = whole ? head::whole : 0;
  if (std::exchange(surroundings_, digest) != digest || whole) {
    flags |= head::surroundings;
    put_json(surroundings());
  }
  if (!effects.empty()) {
    flags |= head::effects;
    put_json(effects);
  }
  put({0, 0, scene.score, scene.pace, 0, static_cast<double>(scene.turn),
       static_cast<double>(scene.shared_seat), static_cast<double>(scene.typing)});

  const auto put_camera = [&](const Camera& camera) {
    put({number(camera.cut_frame == scene.frame), camera.x, camera.y, camera.angle, camera.zoom,
         static_cast<double>(camera.target)});
  };
  put_camera(scene.camera);
  for (const std::optional<Camera>& own : scene.seat_cameras) {
    put({number(own.has_value())});
    if (own) put_camera(*own);
  }

  put({static_cast<double>(scene.joints.size())});
  for (const auto& [id, ends, thickness] : scene.joints) {
    put({static_cast<double>(id), ends[0].x, ends[0].y, ends[1].x, ends[1].y, thickness});
  }

  // The flags and the two times are left out of the comparison.
  std::vector<double>& numbers = changes_.numbers;
  changes_.still = flags == 0 && numbers == head_;
  head_ = numbers;
  numbers[0] = flags;
  numbers[1] = scene.frame;
  numbers[4] = scene.world_time;
}

void SceneWriter::write_row(uint64_t id, Frame birth_frame, const Piece& piece, const auto& write) {
  // After a rollback, an id may have gone to another piece.
  const auto is_it = [&](const Row& row) {
    return row.id == id && row.birth_frame == birth_frame && row.shape == piece.shape &&
           row.space == piece.space;
  };
  while (passed_ < rows_.size() && rows_[passed_].id <= id && !is_it(rows_[passed_])) {
    drop(rows_[passed_++]);
  }
  const bool born = passed_ == rows_.size() || rows_[passed_].id != id;
  if (born) {
    next_rows_.push_back({.id = id,
                          .place = take_place(),
                          .birth_frame = birth_frame,
                          .shape = piece.shape,
                          .space = piece.space});
  } else {
    next_rows_.push_back(rows_[passed_++]);
  }
  Row& row = next_rows_.back();

  std::vector<double>& numbers = changes_.numbers;
  const size_t start = numbers.size();
  put({static_cast<double>(row.place), 0});
  if (born) put({static_cast<double>(id)});
  const uint32_t parts = write(row, born) | (born ? part::born : 0);
  const bool cut = (parts & part::cut) != 0;
  if (std::exchange(row.cut, cut) == cut && (parts & ~part::cut) == 0) {
    numbers.resize(start);
  } else {
    numbers[start + 1] = parts;
  }
}

uint32_t SceneWriter::write_look(const Piece& piece, uint64_t look, uint8_t groups,
                                 const auto& json, Row& row, bool born) {
  if (!born && look == row.look) return 0;
  if (!born) looks_.take_off(row.slot);
  const auto [slot, is_new] = looks_.wear(look);
  row.look = look;
  row.slot = slot;
  put({static_cast<double>(slot)});
  if (!is_new) return part::look;
  if (!usual_looks_[groups]) put_json(usual_look_json(groups));
  usual_looks_[groups] = true;
  put_json(json());
  const Vector<Point>& points = piece.traits().points;
  put({static_cast<double>(groups), 2 * static_cast<double>(points.size())});
  for (const Point& point : points) put({point.x, point.y});
  return part::look | part::new_look;
}

template <size_t count>
uint32_t SceneWriter::write_part(uint32_t bit, std::array<double, count>& known,
                                 const std::array<double, count>& values, bool born) {
  if (!born && same_bits(known, values)) return 0;
  known = values;
  for (const double value : values) changes_.numbers.push_back(value);
  return bit;
}

uint32_t SceneWriter::write_stance(const Stance& stance, Row& row, bool born) {
  uint32_t parts = write_part(part::pose, row.stance.pose, stance.pose, born);
  parts |= write_part(part::paint, row.stance.paint, stance.paint, born);
  parts |= write_part(part::size, row.stance.size, stance.size, born);
  return parts | write_part(part::ties, row.stance.ties, stance.ties, born);
}

const SceneChanges& SceneWriter::write(const State& state, const Json& effects) {
  const auto surroundings = [&] { return surroundings_json(state); };
  const bool whole = begin();
  write_head(head_of(state), whole, surroundings_digest(state), surroundings, effects);
  for (const Piece* piece : state.world.pieces()) {
    write_row(piece->id, piece->birth_frame, *piece,
              [&](Row& row, bool born) { return write_piece(*piece, state, row, born); });
  }
  return finish();
}

const SceneChanges& SceneWriter::write(const Sight& sight, const Rules& rules,
                                       const Json& effects) {
  const auto surroundings = [&] { return sight.surroundings(); };
  const bool whole = begin();
  write_head(sight.head(), whole, sight.surroundings_digest(), surroundings, effects);
  if (sight.pieces_are_still() && !whole) {
    next_rows_.swap(rows_);
    return finish();
  }
  for (const Sight::Seen& seen : sight.pieces()) {
    const auto json = [&] { return Sight::look_of(seen, rules); };
    write_row(seen.alias, seen.since, *seen.piece, [&](Row& row, bool born) {
      uint32_t parts = write_look(*seen.piece, seen.look, Sight::groups_of(seen), json, row, born);
      parts |= write_stance(seen.stance, row, born);
      if (seen.drawn) parts |= write_cells(*seen.piece, row);
      return parts | (seen.cut ? part::cut : 0);
    });
  }
  return finish();
}

uint32_t SceneWriter::write_piece(const Piece& piece, const State& state, Row& row, bool born) {
  const auto cut_at = [&](Frame frame) { return frame == state.frame ? part::cut : 0; };
  const auto body = static_cast<uint64_t>(piece.body_kind());
  // Most pieces only move. The fingerprint has left a digest that says so, without a read of their
  // traits, unless they depend on another piece.
  std::optional<uint64_t> traits_key;
  if (piece.digest && piece.parent == nullptr && piece.mask == 0) traits_key = *piece.digest + body;
  if (traits_key && traits_key == row.traits_key) {
    const Pose pose = piece.own_pose();
    return write_part(part::pose, row.stance.pose, {pose.at.x, pose.at.y, pose.angle}, born) |
           cut_at(piece.cut_frame);
  }
  row.traits_key = traits_key;
  const Placement placed = placement_of(piece);
  const auto json = [&] { return look_json(piece, *state.rules); };
  uint32_t parts = write_look(piece, look_digest(piece) + body, piece.groups(), json, row, born);
  parts |= write_stance(stance_of(piece, placed), row, born);
  return parts | write_cells(piece, row) | cut_at(placed.cut_frame);
}

uint32_t SceneWriter::write_cells(const Piece& piece, const Row& row) {
  if (piece.shape != Shape::grid) return 0;
  const Vector<uint32_t>& cells = piece.traits().cells;
  auto& [digest, known] = grids_[row.id];
  if (digest == piece.cells_digest && known.size() == cells.size()) return 0;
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
  return part::cells;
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

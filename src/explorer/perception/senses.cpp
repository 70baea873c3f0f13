#include "explorer/perception/senses.hpp"

#include "script/pieces/piece_data.hpp"

namespace gg::explorer {
namespace {

/// Of each sort, those that may be the avatar.
constexpr size_t first_members = 48;
/// Squares beyond the level.
constexpr double astray_margin = 3;
constexpr uint32_t visits_per_frame = 12;
constexpr size_t most_published = 512;

double length_of(Point way) { return std::sqrt(dot(way, way)); }

}  // namespace

Key Reading::place(double grains) const {
  if (!avatar) return 0;
  // There is little to find out there.
  if (avatar->is_outside) grains = std::max(grains, 3.0);
  return key_of(avatar->is_outside, avatar->sort, step_of(avatar->square.x, grains),
                step_of(avatar->square.y, grains));
}

Reading Senses::read(const Room& room, Frame frames) {
  const State& state = *room.state;
  survey_debt_ -= frames;
  variables_.open();
  sorts_.read(state);
  script_.read(room);
  read_published(room);
  Reading reading{variables_.close(frames > 0)};
  if (const std::optional<Member> member = most_obedient(state)) {
    reading.avatar = read_avatar(state, *member, frames);
  }
  last_ = reading.avatar;
  return reading;
}

void Senses::survey(const Room& room, bool at_once) {
  if (at_once || survey_debt_ <= 0) survey_debt_ = script_.survey(room) / visits_per_frame;
}

/// What the script's values may not show: a view that is worked out, or a piece's own data.
void Senses::read_published(const Room& room) {
  const auto set = [&](Key name, Key token) {
    auto found = published_.find(name);
    if (found == published_.end()) {
      if (published_.size() >= most_published) return;
      found = published_.emplace(name, variables_.add(Source::text)).first;
    }
    variables_.set_token(found->second, token);
  };
  for (const Published& entry : room.state->published) {
    set(mix_text(0, entry.key), mix_text(0, entry.json));
  }
  if (room.state->turn.declared) set(0, mix_text(0, room.state->turn.view));
  for (size_t sort = 0; room.pieces.have_data && sort < sorts().size(); ++sort) {
    std::array<Key, 4> fields{};
    size_t count = 0;
    for (const Piece* piece : sorts()[sort].members) {
      const PieceData data(room, piece->id);
      for (size_t i = 0; i < std::min(data.size(), fields.size()); ++i) {
        if (data.value(i).kind() == Datum::Kind::piece) continue;
        fields[i] += key_of(bits_of(data.value(i).number()));
        count = std::max(count, i + 1);
      }
    }
    for (size_t i = 0; i < count; ++i) set(key_of(sort, i), fields[i]);
  }
}

const Piece* Senses::piece_of(Member member) const {
  const std::vector<const Piece*>& members = sorts()[member.first].members;
  return member.second < members.size() ? members[member.second] : nullptr;
}

std::optional<Senses::Member> Senses::most_obedient(const State& state) const {
  std::optional<Member> best;
  double most = 0;
  for (const auto& [member, obedience] : obedience_) {
    const Piece* piece = piece_of(member);
    if (piece == nullptr) continue;
    // Bars, shadows and scenery follow the player too.
    const double weight = (piece->id == state.screen.camera.target ? 4 : 1) *
                          (piece->body != nullptr ? 3 : 1) * (piece->space == Space::world ? 2 : 1);
    const double worth = weight * obedience.moved / (obedience.trials + 1);
    if (worth <= most * 1.05) continue;
    most = worth;
    best = member;
  }
  return best;
}

Avatar Senses::read_avatar(const State& state, Member member, Frame frames) {
  const Piece& piece = *piece_of(member);
  Avatar avatar{.piece = &piece,
                .sort = member.first,
                .grain = grain_of(piece, grain_of(state, piece.space)),
                .at = piece.position()};
  const auto in_squares = [&](Point point, double times = 1) {
    return Point{.x = point.x * times / avatar.grain, .y = point.y * times / avatar.grain};
  };
  const bool follows = frames > 0 && last_ && last_->sort == avatar.sort;
  avatar.velocity = in_squares({.x = piece.motion(Motion::vx), .y = piece.motion(Motion::vy)});
  if (follows && avatar.velocity == Point{}) {
    avatar.velocity =
        in_squares(avatar.at - last_->at, static_cast<double>(frames_per_second) / frames);
  }

  if (!follows || (!last_->is_astray && level_.nearest_to(avatar.at) != avatar.at)) {
    level_ = level_around(state, piece);
  }
  const Point edge = level_.nearest_to(avatar.at);
  const Point past = in_squares(avatar.at - edge);
  const Point kept{.x = std::clamp(past.x, -astray_margin, astray_margin),
                   .y = std::clamp(past.y, -astray_margin, astray_margin)};
  // What goes up comes down, so the sky is part of the level.
  const bool falls_back = piece.body_kind() == BodyKind::dynamic &&
                          past.y * state.world.gravity().y * piece.traits().gravity_scale < 0;
  avatar.is_astray = past.x != kept.x || (past.y != kept.y && !falls_back);
  avatar.is_outside = past != Point{} && !falls_back;
  avatar.square = in_squares(edge) + kept;
  if (falls_back) avatar.square.y += std::clamp(past.y - kept.y, -16.0, 16.0);
  return avatar;
}

Outlook Senses::outlook() const {
  Outlook outlook{.values = variables_.values()};
  for (const Sort& sort : sorts()) {
    std::vector<Point>& positions = outlook.positions.emplace_back();
    for (size_t i = 0; i < std::min(sort.members.size(), first_members); ++i) {
      positions.push_back(sort.members[i]->position());
    }
  }
  return outlook;
}

std::vector<Point> Senses::learn(const State& state, const Outlook& start,
                                 const std::vector<Outlook>& ends) {
  std::vector<std::vector<double>> values;
  values.reserve(ends.size());
  for (const Outlook& end : ends) values.push_back(end.values);
  variables_.compare(start.values, values);

  const auto shift = [&](const Outlook& end, Member member) {
    const std::vector<Point>& idle = ends.front().positions[member.first];
    const std::vector<Point>& moved = end.positions[member.first];
    // Where one was removed, the others have changed places in the list.
    const size_t count = start.positions[member.first].size();
    if (idle.size() < count || moved.size() < count) return Point{};
    return member.second < count ? moved[member.second] - idle[member.second] : Point{};
  };
  std::vector<std::pair<Member, double>> reaches;
  double farthest = 0;
  for (uint32_t sort = 0; sort < start.positions.size(); ++sort) {
    for (uint32_t i = 0; i < start.positions[sort].size(); ++i) {
      double reach = 0;
      for (const Outlook& end : ends) reach += length_of(shift(end, {sort, i}));
      reach /= grain_of(state, piece_of({sort, i})->space);
      reaches.emplace_back(Member{sort, i}, reach);
      farthest = std::max(farthest, reach);
    }
  }
  if (farthest < 0.05) return {};
  for (const auto& [member, reach] : reaches) {
    if (reach < farthest / 8 && !obedience_.contains(member)) continue;
    Obedience& obedience = obedience_[member];
    obedience.moved += reach / farthest;
    obedience.trials += 1;
  }
  std::vector<Point> shifts;
  if (const std::optional<Member> member = most_obedient(state)) {
    for (const Outlook& end : ends) shifts.push_back(shift(end, *member));
  }
  return shifts;
}

}  // namespace gg::explorer

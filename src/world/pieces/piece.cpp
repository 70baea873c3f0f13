#include "world/pieces/piece.hpp"

#include <box2d/box2d.h>
#include <gg_libm.h>

#include <algorithm>

#include "world/pieces/family.hpp"

namespace gg {
namespace {

/// A grid's digest is the sum of these, so one cell can change alone. The mix is SplitMix64's.
uint64_t cell_hash(size_t index, uint32_t value) {
  uint64_t bits = (static_cast<uint64_t>(index) << 32) | value;
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return bits ^ (bits >> 31);
}

}  // namespace

Point rotated(Point point, double angle) {
  if (angle == 0) return point;
  const double cosine = gg_cos(angle);
  const double sine = gg_sin(angle);
  return {.x = (point.x * cosine) - (point.y * sine), .y = (point.x * sine) + (point.y * cosine)};
}

void Piece::set_cell(size_t index, uint32_t value) {
  const uint32_t before = std::exchange(edit_lively().cells[index], value);
  cells_digest += cell_hash(index, value) - cell_hash(index, before);
}

void Piece::digest_cells() {
  uint64_t sum = 0;
  for (size_t i = 0; i < traits_.cells.size(); ++i) sum += cell_hash(i, traits_.cells[i]);
  cells_digest = sum;
  digest.reset();
}

double Piece::motion(Motion which) const {
  if (body == nullptr || parent != nullptr) return drift[static_cast<size_t>(which)];
  switch (which) {
    case Motion::x: return body->GetPosition().x;
    case Motion::y: return body->GetPosition().y;
    case Motion::angle: return body->GetAngle();
    case Motion::vx: return body->GetLinearVelocity().x;
    case Motion::vy: return body->GetLinearVelocity().y;
    default: return body->GetAngularVelocity();
  }
}

Pose Piece::own_pose() const {
  if (body == nullptr || parent != nullptr) {
    return {.at = {.x = drift[0], .y = drift[1]}, .angle = drift[2]};
  }
  return {.at = {.x = body->GetPosition().x, .y = body->GetPosition().y},
          .angle = body->GetAngle()};
}

Pose Piece::pose() const { return parent == nullptr ? own_pose() : placement_of(*this).pose; }

BodyKind Piece::body_kind() const {
  static_assert(static_cast<int>(BodyKind::fixed) == b2_staticBody &&
                static_cast<int>(BodyKind::dynamic) == b2_dynamicBody);
  return body == nullptr ? BodyKind::none : static_cast<BodyKind>(body->GetType());
}

uint8_t Piece::groups() const {
  uint8_t bits = group::common | group::size;
  if (body != nullptr) bits |= group::physics;
  if (shape == Shape::text || shape == Shape::button) bits |= group::letters;
  if (shape == Shape::button) bits |= group::button;
  if (shape == Shape::grid) bits |= group::grid;
  return bits;
}

bool Piece::is(std::string_view label) const {
  return traits_.name == label ||
         std::find(traits_.tags.begin(), traits_.tags.end(), label) != traits_.tags.end();
}

bool Piece::is(std::string_view label, Steps& steps) const {
  const Steps each = comparison_steps(label);
  steps += each + each.times(traits_.tags);
  return is(label);
}

bool Piece::accepts(const Piece& other, Steps& steps) const {
  const auto names_it = [&](const Strings& labels) {
    return std::ranges::any_of(labels, [&](const String& label) { return other.is(label, steps); });
  };
  return (traits_.collides_with.empty() || names_it(traits_.collides_with)) &&
         !names_it(traits_.ignores);
}

Point Piece::local_scale() const {
  return takes_scale && body == nullptr ? placement_of(*this).outer_scale
                                        : mirror({.x = 1, .y = 1});
}

Point Piece::to_local(Point point) const {
  const auto [at, angle] = pose();
  const Point scale = local_scale();
  const Point turned = rotated(point - at, -angle);
  return {.x = turned.x / scale.x, .y = turned.y / scale.y};
}

Point Piece::from_local(Point point) const {
  const auto [at, angle] = pose();
  return at + rotated(scaled(point, local_scale()), angle);
}

Piece& piece_of(const b2Body& body) {
  // NOLINTNEXTLINE(*-const-cast, performance-no-int-to-ptr): Box2D's user data is a mutable integer
  return *reinterpret_cast<Piece*>(const_cast<b2Body&>(body).GetUserData().pointer);
}

}  // namespace gg

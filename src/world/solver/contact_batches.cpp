#include "world/solver/contact_batches.hpp"

#include <algorithm>

namespace gg {
namespace {

using namespace lanes;  // NOLINT(google-build-using-namespace): this file is written in them

/// Past this, the two points of a contact are too alike to be solved together.
constexpr float max_condition = 1000;

/// The velocities of four bodies, or their positions.
struct Motion {
  Vec linear;
  Floats angular;
};

template <class T>
GG_LANES Motion load(const Scratch<T>& records, const Indices& at) {
  const Square fields = gather(records.begin(), at);
  return {.linear = {fields.a, fields.b}, .angular = fields.c};
}

/// Both sides of a batch. It reads them when made, and `store` writes them back.
template <class T>
struct Sides {
  GG_LANES Sides(const Scratch<T>& from, const Batch& of)
      : records(from.begin()), batch(&of), a(load(from, of.a)), b(load(from, of.b)) {}

  GG_LANES void store() const {
    scatter(records, batch->a, {a.linear.x, a.linear.y, a.angular, a.angular});
    scatter(records, batch->b, {b.linear.x, b.linear.y, b.angular, b.angular});
  }

  /// How fast `b` leaves `a` in a direction.
  [[nodiscard]] GG_LANES Floats speed(Vec direction, const Batch::Row& row) const {
    return dot(b.linear - a.linear, direction) +
           ((b.angular * row.arm_b) - (a.angular * row.arm_a));
  }

  GG_LANES void push(Vec impulse, Floats twist_a, Floats twist_b) {
    a.linear = a.linear - (batch->weights_a.inverse_mass * impulse);
    a.angular -= batch->weights_a.inverse_moment * twist_a;
    b.linear = b.linear + (batch->weights_b.inverse_mass * impulse);
    b.angular += batch->weights_b.inverse_moment * twist_b;
  }

  GG_LANES void push(Vec direction, const Batch::Row& row, Floats impulse) {
    push(impulse * direction, impulse * row.arm_a, impulse * row.arm_b);
  }

  T* records;
  const Batch* batch;
  Motion a;
  Motion b;
};

GG_LANES Vec tangent_of(Vec normal) { return {normal.y, -normal.x}; }

/// Points that coincide part along x.
GG_LANES Vec direction_of(Vec gap) {
  const Floats squared = dot(gap, gap);
  return select(squared > b2_epsilon * b2_epsilon, (1 / sqrt(squared)) * gap,
                Vec{all(1), Floats{}});
}

/// The speed that a unit push with one pair of arms gives at another.
GG_LANES Floats response(const Batch& batch, const Batch::Row& one, const Batch::Row& other) {
  return batch.weights_a.inverse_mass + batch.weights_b.inverse_mass +
         (batch.weights_a.inverse_moment * one.arm_a * other.arm_a) +
         (batch.weights_b.inverse_moment * one.arm_b * other.arm_b);
}

GG_LANES void aim(const Batch& batch, Batch::Row& row, Vec direction, Vec from_a, Vec from_b) {
  row.arm_a = cross(from_a, direction);
  row.arm_b = cross(from_b, direction);
  row.mass = inverse(response(batch, row, row));
}

/// What is read of one contact, in records that the lanes can gather.
struct alignas(16) Reading {
  std::array<Floats, 4> face{};      // its point and its normal
  std::array<Floats, 4> surfaces{};  // two radii, friction and restitution
  std::array<Floats, 4> kind{};      // whether it is round, its points, its slowest bounce
  std::array<std::array<Floats, 4>, 2> points{};  // a place and two impulses
};

GG_LANES Square fields_of(const std::array<Floats, 4>& records) {
  return transposed({records[0], records[1], records[2], records[3]});
}

void read(const Link& link, size_t lane, Reading& reading, Batch& batch, Shapes& shapes) {
  b2Contact& contact = *link.contact;
  b2Manifold& manifold = *contact.GetManifold();
  float radius_a = contact.GetFixtureA()->GetShape()->m_radius;
  float radius_b = contact.GetFixtureB()->GetShape()->m_radius;
  if (manifold.type == b2Manifold::e_faceB) std::swap(radius_a, radius_b);
  batch.a[lane] = link.a;
  batch.b[lane] = link.b;
  shapes.manifolds[lane] = &manifold;
  shapes.islands[lane] = link.island;
  reading.face[lane] = Floats{manifold.localPoint.x, manifold.localPoint.y, manifold.localNormal.x,
                              manifold.localNormal.y};
  reading.surfaces[lane] =
      Floats{radius_a, radius_b, contact.GetFriction(), contact.GetRestitution()};
  reading.kind[lane] =
      Floats{static_cast<float>(manifold.type == b2Manifold::e_circles),
             static_cast<float>(manifold.pointCount), contact.GetRestitutionThreshold(), 0};
  for (size_t i = 0; i < static_cast<size_t>(manifold.pointCount); ++i) {
    const b2ManifoldPoint& point = manifold.points[i];
    reading.points[i][lane] =
        Floats{point.localPoint.x, point.localPoint.y, point.normalImpulse, point.tangentImpulse};
  }
}

void prepare_block(Batch& batch, Mask two_points) {
  auto& [first, second] = batch.points;
  const Batch::Symmetric k{.first = response(batch, first.normal, first.normal),
                           .across = response(batch, first.normal, second.normal),
                           .second = response(batch, second.normal, second.normal)};
  const Floats determinant = (k.first * k.second) - (k.across * k.across);
  batch.paired = two_points & (k.first * k.first < max_condition * determinant);
  const Floats scale = inverse(determinant);
  batch.response = k;
  batch.block_mass = {
      .first = scale * k.second, .across = -scale * k.across, .second = scale * k.first};
  for (Batch::Row* row : {&second.normal, &second.tangent}) {
    row->impulse = select(batch.paired, row->impulse, Floats{});
  }
}

void prepare(const Reading& reading, const Slots& slots, float carry, Batch& batch,
             Shapes& shapes) {
  const Square inertia_a = gather(slots.inertias.begin(), batch.a);
  const Square inertia_b = gather(slots.inertias.begin(), batch.b);
  batch.weights_a = {.inverse_mass = inertia_a.a, .inverse_moment = inertia_a.b};
  batch.weights_b = {.inverse_mass = inertia_b.a, .inverse_moment = inertia_b.b};
  const Square stance_a = gather(slots.stances.begin(), batch.a);
  const Square stance_b = gather(slots.stances.begin(), batch.b);
  const Sides places(slots.positions, batch);
  const Sides speeds(slots.velocities, batch);
  const Vec between = places.b.linear - places.a.linear;
  const Square face = fields_of(reading.face);
  const auto [radius_a, radius_b, friction, restitution] = fields_of(reading.surfaces);
  const Square kind = fields_of(reading.kind);

  shapes.round = kind.a > 0;
  shapes.two_points = kind.b > 1;
  shapes.radii = radius_a + radius_b;
  shapes.angle_a = places.a.angular;
  shapes.angle_b = places.b.angular;
  shapes.on_a = turn({stance_a.a, stance_a.b}, {face.a - stance_a.c, face.b - stance_a.d});
  batch.friction = friction;

  for (size_t i = 0; i < static_cast<size_t>(batch.point_count); ++i) {
    const Square given = fields_of(reading.points[i]);
    const Vec on_b = turn({stance_b.a, stance_b.b}, {given.a - stance_b.c, given.b - stance_b.d});
    shapes.on_b[i] = on_b;
    const Vec gap = between + on_b - shapes.on_a;
    if (i == 0) {
      batch.normal =
          select(shapes.round, direction_of(gap), turn({stance_a.a, stance_a.b}, {face.c, face.d}));
    }
    // Halfway between the two surfaces.
    const Vec from_b =
        on_b + ((0.5F * (radius_a - radius_b - dot(gap, batch.normal))) * batch.normal);
    const Vec from_a = from_b + between;
    Batch::Point& point = batch.points[i];
    aim(batch, point.normal, batch.normal, from_a, from_b);
    aim(batch, point.tangent, tangent_of(batch.normal), from_a, from_b);
    point.normal.impulse = carry * given.c;
    point.tangent.impulse = carry * given.d;
    const Floats speed = speeds.speed(batch.normal, point.normal);
    point.bounce = select(speed < -kind.c, -restitution * speed, Floats{});
  }
  if (batch.point_count == 2) prepare_block(batch, shapes.two_points);
}

GG_LANES void rub(const Batch& batch, Batch::Point& point, Sides<b2Velocity>& sides) {
  const Vec tangent = tangent_of(batch.normal);
  Batch::Row& row = point.tangent;
  const Floats most = batch.friction * point.normal.impulse;
  const Floats impulse = clamp(row.impulse - (row.mass * sides.speed(tangent, row)), -most, most);
  sides.push(tangent, row, impulse - row.impulse);
  row.impulse = impulse;
}

/// The impulse that a point needs by itself, when it parts `excess` faster than it should.
GG_LANES Floats lone_impulse(const Batch::Row& row, Floats excess) {
  return max(row.impulse - (row.mass * excess), Floats{});
}

GG_LANES void press_one(Batch& batch, Sides<b2Velocity>& sides) {
  Batch::Point& point = batch.points[0];
  const Floats impulse =
      lone_impulse(point.normal, sides.speed(batch.normal, point.normal) - point.bounce);
  sides.push(batch.normal, point.normal, impulse - point.normal.impulse);
  point.normal.impulse = impulse;
}

/// Each point either pushes and stays, or does not push and may part. Of the four ways that gives,
/// a lane takes the first that holds: both push, the first, the second, neither.
GG_LANES void press_two(Batch& batch, Sides<b2Velocity>& sides) {
  Batch::Row& first = batch.points[0].normal;
  Batch::Row& second = batch.points[1].normal;
  const Batch::Symmetric& k = batch.response;
  const Batch::Symmetric& m = batch.block_mass;
  const Vec old{first.impulse, second.impulse};
  const Vec excess{sides.speed(batch.normal, first) - batch.points[0].bounce,
                   sides.speed(batch.normal, second) - batch.points[1].bounce};
  // As it would be with no impulse at all.
  const Vec free = excess - Vec{dot({k.first, k.across}, old), dot({k.across, k.second}, old)};

  Vec impulse = select((free.x >= 0) & (free.y >= 0), Vec{}, old);
  const Floats only_second = -second.mass * free.y;
  impulse = select((only_second >= 0) & ((k.across * only_second) + free.x >= 0),
                   Vec{Floats{}, only_second}, impulse);
  const Floats only_first = -first.mass * free.x;
  impulse = select((only_first >= 0) & ((k.across * only_first) + free.y >= 0),
                   Vec{only_first, Floats{}}, impulse);
  const Vec both{-dot({m.first, m.across}, free), -dot({m.across, m.second}, free)};
  impulse = select((both.x >= 0) & (both.y >= 0), both, impulse);
  impulse = select(batch.paired, impulse, Vec{lone_impulse(first, excess.x), Floats{}});

  const Vec more = impulse - old;
  sides.push((more.x + more.y) * batch.normal, dot(more, {first.arm_a, second.arm_a}),
             dot(more, {first.arm_b, second.arm_b}));
  first.impulse = impulse.x;
  second.impulse = impulse.y;
}

/// Corrects one point in the lanes that are `open`, and says in which it was too deep.
GG_LANES Mask part(const Batch& batch, const Shapes& shapes, size_t point, Mask open, float pace,
                   Sides<b2Position>& sides) {
  const Vec turn_a = rotation(sides.a.angular - shapes.angle_a);
  const Vec on_b = turn(rotation(sides.b.angular - shapes.angle_b), shapes.on_b[point]);
  const Vec from_a = sides.b.linear - sides.a.linear + on_b;
  const Vec gap = from_a - turn(turn_a, shapes.on_a);
  const Vec normal = select(shapes.round, direction_of(gap), turn(turn_a, batch.normal));
  const Floats separation = dot(gap, normal) - shapes.radii;
  const Floats correction = pace * clamp(-b2_baumgarte * (separation + b2_linearSlop), Floats{},
                                         all(b2_maxLinearCorrection));
  Batch::Row row{};
  aim(batch, row, normal, from_a, on_b);
  sides.push(normal, row, select(open, row.mass * correction, Floats{}));
  return open & (separation < -3 * b2_linearSlop);
}

int32_t batches_for(const Colouring& colouring) {
  int32_t count = 0;
  int32_t start = 0;
  for (const int32_t end : colouring.ends) {
    count += (end - std::exchange(start, end) + width - 1) / width;
  }
  return count;
}

}  // namespace

ContactBatches::ContactBatches(const Scratch<Link>& links, Slots& slots, const Colouring& colouring,
                               float carry)
    : slots_(&slots), batches_(batches_for(colouring)), shapes_(batches_for(colouring)) {
  int32_t count = 0;
  int32_t next = 0;
  for (const int32_t end : colouring.ends) {
    for (; next < end; ++count) {
      Batch& batch = batches_[count];
      Shapes& shapes = shapes_[count];
      batch.a = batch.b = shapes.islands = {};
      shapes.manifolds = {};
      batch.point_count = links[colouring.order[next]].two_points ? 2 : 1;
      Reading reading;
      for (size_t lane = 0; lane < width && next < end; ++lane) {
        read(links[colouring.order[next++]], lane, reading, batch, shapes);
      }
      prepare(reading, slots, carry, batch, shapes);
    }
  }
  batches_.resize(count);
}

void ContactBatches::warm_start() {
  for (const Batch& batch : batches_) {
    Sides sides(slots_->velocities, batch);
    for (size_t i = 0; i < static_cast<size_t>(batch.point_count); ++i) {
      const Batch::Point& point = batch.points[i];
      sides.push(batch.normal, point.normal, point.normal.impulse);
      sides.push(tangent_of(batch.normal), point.tangent, point.tangent.impulse);
    }
    sides.store();
  }
}

void ContactBatches::solve_velocities() {
  for (Batch& batch : batches_) {
    Sides sides(slots_->velocities, batch);
    // Friction goes first, since not sinking matters more.
    rub(batch, batch.points[0], sides);
    if (batch.point_count == 1) {
      press_one(batch, sides);
    } else {
      rub(batch, batch.points[1], sides);
      press_two(batch, sides);
    }
    sides.store();
  }
}

void ContactBatches::keep_impulses() {
  for (int32_t i = 0; i < batches_.size(); ++i) {
    for (size_t lane = 0; lane < width; ++lane) {
      b2Manifold* manifold = shapes_[i].manifolds[lane];
      if (manifold == nullptr) break;
      for (size_t j = 0; j < static_cast<size_t>(manifold->pointCount); ++j) {
        manifold->points[j].normalImpulse = batches_[i].points[j].normal.impulse[lane];
        manifold->points[j].tangentImpulse = batches_[i].points[j].tangent.impulse[lane];
      }
    }
  }
}

void ContactBatches::solve_positions(float pace, const bool* done, bool* strained) {
  for (int32_t i = 0; i < batches_.size(); ++i) {
    const Batch& batch = batches_[i];
    const Shapes& shapes = shapes_[i];
    const auto [first, second, third, fourth] = shapes.islands;
    if (done[first] && done[second] && done[third] && done[fourth]) continue;
    const Mask open = Mask{done[first], done[second], done[third], done[fourth]} == 0;
    Sides sides(slots_->positions, batch);
    Mask deep = part(batch, shapes, 0, open, pace, sides);
    if (batch.point_count == 2)
      deep |= part(batch, shapes, 1, open & shapes.two_points, pace, sides);
    sides.store();
    for (size_t lane = 0; lane < width; ++lane) strained[shapes.islands[lane]] |= deep[lane] != 0;
  }
}

}  // namespace gg

#include "world/physics/joint.hpp"

#include "world/physics/physics.hpp"
#include "world/physics/physics_units.hpp"

namespace gg {
namespace {

using S = JointSpec;

template <class Definition>
void limit_travel(Definition& definition, const S& spec) {
  definition.enableLimit = spec.limited;
  definition.lowerTranslation = narrow(spec.lower);
  definition.upperTranslation = narrow(spec.upper);
}

template <class Definition>
void add_linear_spring(Definition& definition, const S& spec) {
  b2LinearStiffness(definition.stiffness, definition.damping, narrow(spec.frequency),
                    narrow(spec.damping), definition.bodyA, definition.bodyB);
}

b2DistanceJointDef distance_definition(const S& spec, b2Body& a, b2Body& b) {
  b2DistanceJointDef rod;
  rod.Initialize(&a, &b, narrow(spec.anchor), narrow(spec.anchor_b));
  if (spec.length > 0) rod.length = rod.minLength = rod.maxLength = narrow(spec.length);
  if (spec.kind == JointKind::rope) {
    rod.minLength = 0;
  } else if (spec.frequency > 0) {
    rod.minLength = 0;
    rod.maxLength = narrow(4 * limit::coordinate);
    add_linear_spring(rod, spec);
  }
  return rod;
}

template <class Motorised>
Motorised& run_motor(b2Joint& link, const S& spec) {
  auto& joint = static_cast<Motorised&>(link);
  joint.EnableMotor(spec.motor_force > 0);
  joint.SetMotorSpeed(narrow(spec.motor_speed));
  return joint;
}

template <class Link>
const b2Vec2& anchor_on(const b2Body& body, b2Joint& link) {
  const auto& joint = static_cast<const Link&>(link);
  return &body == link.GetBodyA() ? joint.GetLocalAnchorA() : joint.GetLocalAnchorB();
}

const b2Vec2& anchor_on(const b2Body& body, b2Joint& link, JointKind kind) {
  switch (kind) {
    case JointKind::hinge: return anchor_on<b2RevoluteJoint>(body, link);
    case JointKind::slider: return anchor_on<b2PrismaticJoint>(body, link);
    case JointKind::wheel: return anchor_on<b2WheelJoint>(body, link);
    case JointKind::weld: return anchor_on<b2WeldJoint>(body, link);
    default: return anchor_on<b2DistanceJoint>(body, link);
  }
}

}  // namespace

void Joint::connect(b2World& physics, b2Body& a, b2Body& b) {
  const auto create = [&](b2JointDef& definition) {
    definition.collideConnected = spec.collide;
    definition.userData.pointer = reinterpret_cast<uintptr_t>(this);
    link = physics.CreateJoint(&definition);
  };
  b2Vec2 axis = narrow(spec.axis);
  axis.Normalize();
  if (spec.kind == JointKind::hinge) {
    b2RevoluteJointDef hinge;
    hinge.Initialize(&a, &b, narrow(spec.anchor));
    hinge.enableLimit = spec.limited;
    hinge.lowerAngle = narrow(spec.lower);
    hinge.upperAngle = narrow(spec.upper);
    create(hinge);
  } else if (spec.kind == JointKind::slider) {
    b2PrismaticJointDef slider;
    slider.Initialize(&a, &b, narrow(spec.anchor), axis);
    limit_travel(slider, spec);
    create(slider);
  } else if (spec.kind == JointKind::wheel) {
    b2WheelJointDef wheel;
    wheel.Initialize(&a, &b, narrow(spec.anchor), axis);
    limit_travel(wheel, spec);
    add_linear_spring(wheel, spec);
    // With no spring Box2D lets the wheel slide freely, so a rigid one is pinned by its limits.
    if (spec.frequency == 0) wheel.enableLimit = true;
    create(wheel);
  } else if (spec.kind == JointKind::weld) {
    b2WeldJointDef weld;
    weld.Initialize(&a, &b, narrow(spec.anchor));
    b2AngularStiffness(weld.stiffness, weld.damping, narrow(spec.frequency), narrow(spec.damping),
                       &a, &b);
    create(weld);
  } else {
    b2DistanceJointDef rod = distance_definition(spec, a, b);
    create(rod);
  }
  a.SetAwake(true);
  b.SetAwake(true);
  drive();
}

void Joint::drive() const {
  const float most = narrow(spec.motor_force);
  if (spec.kind == JointKind::hinge) {
    run_motor<b2RevoluteJoint>(*link, spec).SetMaxMotorTorque(most);
  } else if (spec.kind == JointKind::wheel) {
    run_motor<b2WheelJoint>(*link, spec).SetMaxMotorTorque(most);
  } else if (spec.kind == JointKind::slider) {
    run_motor<b2PrismaticJoint>(*link, spec).SetMaxMotorForce(most);
  }
}

void Joint::mirror_anchor(const b2Body& body, Mirror mirror) const {
  // NOLINTNEXTLINE(*-const-cast): Box2D shows a joint's anchors only as const
  auto& anchor = const_cast<b2Vec2&>(anchor_on(body, *link, spec.kind));
  anchor = narrow(mirror(widen(anchor)));
}

double Joint::position() const {
  switch (spec.kind) {
    case JointKind::hinge: return static_cast<b2RevoluteJoint*>(link)->GetJointAngle();
    case JointKind::slider: return static_cast<b2PrismaticJoint*>(link)->GetJointTranslation();
    case JointKind::wheel: return static_cast<b2WheelJoint*>(link)->GetJointTranslation();
    case JointKind::weld:
      return link->GetBodyB()->GetAngle() - link->GetBodyA()->GetAngle() -
             static_cast<b2WeldJoint*>(link)->GetReferenceAngle();
    default: return b2Distance(link->GetAnchorA(), link->GetAnchorB());
  }
}

std::array<Point, 2> Joint::ends() const {
  return {widen(link->GetAnchorA()), widen(link->GetAnchorB())};
}

float Joint::force() const {
  const auto& physics = static_cast<const Physics&>(*link->GetBodyA()->GetWorld());
  return solved ? link->GetReactionForce(frames_per_second / physics.pace()).Length() : 0;
}

Joint& joint_of(b2Joint& link) {
  return *reinterpret_cast<Joint*>(link.GetUserData().pointer);  // NOLINT(*-no-int-to-ptr)
}

}  // namespace gg

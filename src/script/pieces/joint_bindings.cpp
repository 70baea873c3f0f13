#include "script/pieces/joint_bindings.hpp"

#include "script/calls/options.hpp"
#include "script/groups.hpp"
#include "script/pieces/piece_handles.hpp"
#include "script/services/bindings.hpp"
#include "world/misuse.hpp"

namespace gg {
namespace {

Joint* find_self(const Call& call) {
  return call.state.world.joints().find(call.self(Handle::joint));
}

Joint& self_joint(const Call& call) {
  Joint* joint = find_self(call);
  if (joint == nullptr) throw Misuse(slip::joint_removed);
  return *joint;
}

std::optional<Point> optional_point(const Argument& argument) {
  return argument.given() ? std::optional(argument.point()) : std::nullopt;
}

void read_limits(const Argument& limits, JointSpec& spec) {
  if (!limits.given()) return;
  spec.limited = limits.size(2, 2) == 2;
  spec.lower = limits.at(0).number(range::coordinate);
  spec.upper = limits.at(1).number(range::coordinate);
  if (spec.lower > spec.upper) throw Misuse(slip::limits_reversed);
}

Value get_field(Call& call) {
  return read_field(call.room, self_joint(call).spec, joint_fields()[call.data]);
}

Value set_field(Call& call) {
  write_field(joint_fields()[call.data], call.assigned(), [&](auto member, auto value) {
    Joint& joint = self_joint(call);
    joint.spec.*member = std::move(value);
    joint.drive();
  });
  return {};
}

template <Id JointSpec::* side>
Value joined_piece(Call& call) {
  return piece_object(call.room, live_piece(call.state, self_joint(call).spec.*side));
}

Value remove_joint(Call& call) {
  call.room.budget.charge(Cost::joint);
  if (Joint* joint = find_self(call)) call.state.world.remove(*joint);
  return {};
}

constexpr std::array joint_members{
    property("id", [](Call& call) { return call.room.make.number(call.self(Handle::joint)); }),
    property("existe",
             [](Call& call) { return call.room.make.boolean(find_self(call) != nullptr); }),
    property("tipo",
             [](Call& call) {
               return call.room.make.text(name_of(joint_names, self_joint(call).spec.kind));
             }),
    property("a", joined_piece<&JointSpec::a>),
    property("b", joined_piece<&JointSpec::b>),
    property("posicion",
             [](Call& call) { return call.room.make.number(self_joint(call).position()); }),
    property("fuerza", [](Call& call) { return call.room.make.number(self_joint(call).force()); }),
    command("quitar", remove_joint),
};

}  // namespace

Value create_joint(Call& call) {
  Options options(call.argument(0, "opciones"));
  JointSpec spec{.kind = static_cast<JointKind>(options.take("tipo").choice(joint_names))};
  spec.a = piece_id(options.take("a"));
  spec.b = piece_id(options.take("b"));
  const bool wheel = spec.kind == JointKind::wheel;
  const bool spans = spec.kind == JointKind::rod || spec.kind == JointKind::rope;
  const std::optional<Point> anchor = optional_point(options.take("ancla"));
  const std::optional<Point> anchor_b =
      spans ? optional_point(options.take("anclaB")) : std::nullopt;
  spec.axis = wheel ? Point{.x = 0, .y = 1} : Point{.x = 1, .y = 0};
  if (wheel || spec.kind == JointKind::slider) {
    spec.axis = optional_point(options.take("eje")).value_or(spec.axis);
    if (dot(spec.axis, spec.axis) < 1e-12) throw Misuse(slip::null_axis);
  }
  if (spec.kind <= JointKind::wheel) read_limits(options.take("limites"), spec);
  if (wheel) spec.frequency = 4;
  options.fill(spec, joint_fields());
  options.finish();
  const Point at_a = live_piece(call.state, spec.a).position();
  const Point at_b = live_piece(call.state, spec.b).position();
  spec.anchor = anchor.value_or(spans ? at_a : at_b);
  spec.anchor_b = anchor_b.value_or(at_b);
  call.room.budget.charge(Cost::joint);
  Joint& joint = call.state.world.join(std::move(spec));
  if (Group* group = owning_group(call.room)) {
    joint.group = group->id;
    group->has_joints = true;
  }
  return call.room.make.handle(Handle::joint, call.room.kept.joint, joint.id);
}

void install_joints(Room& room) {
  room.kept.joint = room.api.service("union", joint_members);
  define_fields(room, room.kept.joint, "union", joint_fields(), group::common, get_field,
                set_field);
}

}  // namespace gg

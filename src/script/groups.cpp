#include "script/groups.hpp"

#include <algorithm>

#include "script/listeners.hpp"
#include "script/pieces/piece_handles.hpp"
#include "world/misuse.hpp"

namespace gg {
namespace {

Group* find_group(const Call& call) { return call.state.groups.find(call.self(Handle::group)); }

Group& self_group(const Call& call) {
  Group* group = find_group(call);
  if (group == nullptr) throw Misuse(slip::group_ended);
  return *group;
}

void remove_joints(Room& room, Id group) {
  World& world = room.state->world;
  room.budget.charge(Cost::listed.times(world.joints()));
  for (Id id = 0; Joint* joint = world.joints().after(id);) {
    id = joint->id;
    if (joint->group == group) world.remove(*joint);
  }
}

/// Removes a group that has none left inside it, and adds its `alTerminar` to `farewells`.
void dissolve(Room& room, Group& group, Vector<Value>& farewells) {
  State& state = *room.state;
  room.budget.charge(Cost::group);
  for (const Id id : group.listeners) {
    const Listener& listener = *room.listeners.all.find(id);
    if (listener.event == Event::group_end) farewells.push_back(listener.function);
  }
  while (!group.listeners.empty()) dismiss(room, group, group.listeners.back());
  while (!group.pieces.empty()) remove_piece(room, live_piece(state, group.pieces.back()));
  if (group.has_joints) remove_joints(room, group.id);
  std::erase_if(state.screen.loops, [&](const Loop& loop) { return loop.group == group.id; });
  if (Group* opener = state.groups.find(group.opener)) opener->groups.remove(group.id);
  if (room.current_group() == group.id) room.current_group() = group.opener;
  if (room.edition().composed_features) {
    room.budget.charge(Cost::node.times(room.outer_groups));
    std::ranges::replace(room.outer_groups, group.id, group.opener);
  }
  state.groups.remove(group);
}

/// No script runs until all of it is gone, so no callback can meet a group that is half ended.
Value end_group(Call& call) {
  const Id id = call.self(Handle::group);
  auto& groups = call.state.groups;
  Group* group = groups.find(id);
  if (group == nullptr) return {};
  const Id opener = group->opener;
  Vector<Value> farewells;
  // Not by recursion: they may nest as deep as they are many.
  while (group != nullptr) {
    while (!group->groups.empty()) group = groups.find(group->groups.back());
    Group* next = group->id == id ? nullptr : groups.find(group->opener);
    dissolve(call.room, *group, farewells);
    group = next;
  }
  for (const Value& farewell : farewells) {
    const InGroup outside(call.room, opener);
    call.room.call(farewell);
  }
  return {};
}

Value run_inside(Call& call) {
  const Value function = call.argument(0, "fn").function();
  const InGroup inside(call.room, self_group(call).id);
  return call.room.call(function);
}

Value on_end(Call& call) {
  Value function = call.argument(0, "fn").function();
  const InGroup inside(call.room, self_group(call).id);
  return cancellable(
      call.room, listen(call.room, {.event = Event::group_end, .function = std::move(function)}));
}

constexpr std::array group_members{
    since(2,
          property("activo",
                   [](Call& call) { return call.room.make.boolean(find_group(call) != nullptr); })),
    since(2, command("terminar", end_group)),
    since(2, command("dentro", run_inside)),
    since(2, command("alTerminar", on_end)),
};

}  // namespace

Value open_group(Call& call) {
  Room& room = call.room;
  const Argument given = call.argument(0, "fn");
  const Value function = given.given() ? given.function() : Value();
  if (call.state.groups.size() == limit::groups) {
    throw Misuse(slip::too_many_groups, {{"maximo", limit::groups}});
  }
  room.budget.charge(Cost::group);
  Group group{.id = ++call.state.last_group_id};
  if (Group* opener = owning_group(room)) {
    group.opener = opener->id;
    opener->groups.add(group.id, group.id);
  }
  const Id id = call.state.groups.add(Arena::make<Group>(std::move(group))).id;
  Value object = room.make.handle(Handle::group, room.kept.group, id);
  const InGroup inside(room, id);
  if (given.given()) room.call(function, {object.get()});
  return object;
}

void install_groups(Room& room) { room.kept.group = room.api.service("grupo", group_members); }

}  // namespace gg

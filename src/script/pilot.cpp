#include "script/pilot.hpp"

#include <algorithm>
#include <cmath>

#include "script/listeners.hpp"
#include "script/pieces/piece_handles.hpp"
#include "script/services/bindings.hpp"
#include "world/misuse.hpp"

namespace gg {

Pilot::Pilot(const Room& game, Log& log) : room(Role::bot, *game.state, log) {
  room.game = &game;
  room.owner_data = this;
  install_services(room);
}

void Pilot::think() {
  hands.drop_moments();
  room.budget.allow(started_ ? limit::frame_operations : limit::start_operations);
  if (!std::exchange(started_, true)) room.program.start();
  room.guard([&] {
    forget_removed_pieces(room);
    fire_timers(room);
    for (Task& task : std::exchange(tasks_, {})) {
      if (const std::optional<Value> result = advance(task)) {
        room.call(task.resolve, {result->get()});
      } else {
        tasks_.push_back(std::move(task));
      }
    }
  });
  room.program.settle();
  room.guard([&] { fire_frame_listeners(room); });
  room.program.settle();
}

Value Pilot::begin(Task task) {
  if (tasks_.size() >= limit::timers) throw Misuse(slip::too_many_waits);
  Value promise = room.make.promise(task.resolve);
  if (const std::optional<Value> result = advance(task)) {
    room.call(task.resolve, {result->get()});
  } else {
    tasks_.push_back(std::move(task));
  }
  return promise;
}

std::optional<Value> Pilot::advance(const Task& task) {
  const Frame now = room.state->frame;
  PlayerInput& hand = hands.players[task.player];
  switch (task.kind) {
    case Task::Kind::travel: return travel(task);
    case Task::Kind::condition: {
      const bool holds = checked(JS_ToBool(room.context, room.call(task.subject).get())) != 0;
      if (holds || now >= task.until) return room.make.boolean(holds);
      return {};
    }
    case Task::Kind::typing:
      if (now >= task.until) return Value();
      hand.letter = task.letters[task.letters.size() - (task.until - now)];
      return {};
    case Task::Kind::delay:
      if (now >= task.until) return Value();
      return {};
    default:
      // One frame up, so that the next press is a new one.
      if (now > task.until) return Value();
      if (now < task.until) return {};
      if (task.kind == Task::Kind::press) {
        hand.set(task.action, false);
      } else {
        hand.pressing = false;
      }
      return {};
  }
}

std::optional<Value> Pilot::travel(const Task& task) {
  PlayerInput& hand = hands.players[task.player];
  const auto stop = [&](bool arrived) {
    for (const std::optional<size_t>& axis : task.axes) {
      if (axis) hand.axes[*axis] = 0;
    }
    return room.make.boolean(arrived);
  };
  const auto& pieces = room.state->world.pieces();
  const Id goal = id_behind(task.subject.get(), Handle::piece);
  if (goal != 0 && pieces.find(goal) == nullptr) return stop(true);
  const Piece* piece = pieces.find(task.piece);
  if (piece == nullptr) return stop(false);

  Point gap = Argument(room, task.subject, "destino").point() - piece->position();
  if (piece->space == Space::screen) gap.y = -gap.y;
  const std::array way{task.axes[0] ? gap.x : 0, task.axes[1] ? gap.y : 0};
  const double distance = std::sqrt((way[0] * way[0]) + (way[1] * way[1]));
  if (distance <= task.tolerance) return stop(true);
  if (room.state->frame >= task.until) return stop(false);
  for (size_t i = 0; i < way.size(); ++i) {
    if (const std::optional<size_t> axis = task.axes[i]) {
      hand.axes[*axis] = quantise_axis(way[i] / distance);
    }
  }
  return {};
}

}  // namespace gg

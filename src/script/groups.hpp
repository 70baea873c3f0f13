#pragma once

#include "script/calls/call.hpp"

namespace gg {

/// The group that owns what is made now, or null.
[[nodiscard]] inline Group* owning_group(const Room& room) {
  const Id id = room.current_group();
  return id == 0 ? nullptr : room.state->groups.find(id);
}

/// While it lives, what is made belongs to a group or, with 0, to none.
class InGroup {
 public:
  InGroup(Room& room, Id group) : room_(&room) {
    room.outer_groups.push_back(std::exchange(room.current_group(), group));
  }
  InGroup(const InGroup&) = delete;
  InGroup& operator=(const InGroup&) = delete;
  InGroup(InGroup&&) = delete;
  InGroup& operator=(InGroup&&) = delete;
  ~InGroup() {
    room_->current_group() = room_->outer_groups.back();
    room_->outer_groups.pop_back();
  }

 private:
  Room* room_;
};

/// `juego.grupo`.
Value open_group(Call& call);
void install_groups(Room& room);

}  // namespace gg

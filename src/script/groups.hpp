#pragma once

#include "script/call.hpp"

namespace gg {

/// The group that owns what is made now, or null.
[[nodiscard]] inline Group* owning_group(const Room& room) {
  const Id id = room.current_group();
  return id == 0 ? nullptr : room.state->groups.find(id);
}

/// While it lives, what is made belongs to a group or, with 0, to none.
class InGroup {
 public:
  InGroup(const Room& room, Id group)
      : current_(&room.current_group()), outer_(std::exchange(*current_, group)) {}
  InGroup(const InGroup&) = delete;
  InGroup& operator=(const InGroup&) = delete;
  InGroup(InGroup&&) = delete;
  InGroup& operator=(InGroup&&) = delete;
  ~InGroup() { *current_ = outer_; }

 private:
  Id* current_;
  Id outer_;
};

/// `juego.grupo`.
Value open_group(Call& call);
void install_groups(Room& room);

}  // namespace gg

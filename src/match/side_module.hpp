#pragma once

#include "match/requests/report.hpp"

namespace gg {

/// Thrown when a script faults under an analysis, which must never count that as a lost match.
struct ScriptFault {
  /// "juego", "bot", "politica" or "pistas".
  const char* culprit;
  /// `Fallo` (runtime/host/contract/types.ts).
  Json fault;
};

/// A module of the author's that an analysis calls, such as the hints or the policies. It has an
/// arena of its own, so it leaves no trace in a match. Any member may throw ScriptFault.
class SideModule {
 public:
  /// Runs `code` in the room that `make_room` makes.
  SideModule(const char* culprit, const char* file, const std::string& code,
             const std::function<Room*(Log&)>& make_room);

  /// Calls `work(room)` with a frame's operations to spend.
  template <class Work>
  void run(Work work) {
    run_room(arena_, *room_, [&] {
      room_->budget.allow(limit::frame_operations);
      room_->guard([&] { work(*room_); });
      room_->program.settle();
    });
    if (room_->fault) throw ScriptFault{.culprit = culprit_, .fault = fault_json(room_->fault)};
  }
  /// `forget` goes back to the moment of `keep`.
  void keep() { kept_ = arena_.save(); }
  void forget() { arena_.restore(kept_); }
  [[nodiscard]] std::deque<Log::Line> take_log() { return log_.take(); }

 private:
  const char* culprit_;
  Arena arena_;
  Log log_;
  Room* room_ = nullptr;
  Arena::Image kept_;
};

/// `Object.keys`, for the argument that messages call `name`.
[[nodiscard]] Strings keys_of(Room& room, const Value& object, const char* name);

}  // namespace gg

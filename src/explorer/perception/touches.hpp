#pragma once

#include <unordered_map>
#include <unordered_set>

#include "base/json.hpp"
#include "explorer/keys.hpp"
#include "script/room/room.hpp"

namespace gg::explorer {

/// The pieces whose contacts the script listens to, and which of them anything has touched.
class Touches {
 public:
  /// A contact that a listener heard.
  struct Meeting {
    /// Of the names of both.
    Key who = 0;
    /// Metres a second, and radians between them.
    double speed = 0;
    double tilt = 0;
  };

  /// Lists those that the match has now.
  void survey(const Room& room);
  /// Call it after the physics and before the listeners, which may remove what was touched.
  void note(const Room& room);

  /// Those since the last call.
  [[nodiscard]] std::vector<Meeting> take_meetings() { return std::exchange(meetings_, {}); }
  /// `PiezaSinTocar[]` (runtime/host/contract/exploration.ts), without what `others` saw touched.
  [[nodiscard]] Json untouched_json(const Touches& others) const;

 private:
  struct Awaited {
    Key key;
    std::string name;
    Point at;
  };

  void await(const Piece& piece);

  std::vector<Awaited> awaited_;
  std::unordered_set<Key> listed_;
  std::unordered_set<Key> touched_;
  std::vector<Meeting> meetings_;
};

}  // namespace gg::explorer

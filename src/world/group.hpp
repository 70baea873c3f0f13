#pragma once

#include "base/id_list.hpp"

namespace gg {

/// What was made in one `juego.grupo`, and ends with it.
struct Group {
  Id id = 0;
  /// The group in which it was opened, or 0.
  Id opener = 0;
  IdList<Id> groups;
  IdList<Id> pieces;
  IdList<Id> listeners;
  /// Joints go with their pieces, and so are not listed: each names its group.
  bool has_joints = false;
};

}  // namespace gg

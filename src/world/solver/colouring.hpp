#pragma once

#include "world/solver/slots.hpp"

namespace gg {

/// Sorts links into colours, within which no two move the same body, so that they can be solved at
/// once. A body's links with what it cannot move come after its others, and so have the last word.
class Colouring {
 public:
  Colouring(const Scratch<Link>& links, int32_t slot_count);

  /// Indices of links, by colour. In a colour, those with two points come first.
  Scratch<int32_t> order;
  /// Where each colour ends in `order`.
  Scratch<int32_t> ends;
};

}  // namespace gg

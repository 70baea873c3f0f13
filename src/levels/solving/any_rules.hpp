#pragma once

#include <memory>

#include "levels/solving/free_rules.hpp"
#include "levels/solving/side_rules.hpp"

namespace gg::levels {

/// The rules of a level of either kind. For the tools only: it is on the heap, and links 3D.
[[nodiscard]] inline std::unique_ptr<Rules> rules_of(const Level& level) {
  if (level.size.side_view()) return std::make_unique<SideRules>(level, Allowed{});
  return std::make_unique<FreeRules>(level, Allowed{});
}

}  // namespace gg::levels

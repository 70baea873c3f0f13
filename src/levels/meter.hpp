#pragma once

#include "base/costs.hpp"

namespace gg::levels {

/// Told of all work as it is done. The room charges it to the script, and may never return; the
/// tools turn it into heartbeats.
class Meter {
 public:
  Meter() = default;
  Meter(const Meter&) = delete;
  Meter& operator=(const Meter&) = delete;
  virtual ~Meter() = default;

  virtual void charge(Operations /*work*/) {}
};

}  // namespace gg::levels

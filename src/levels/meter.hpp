#pragma once

#include <cstdint>

namespace gg::levels {

/// Told of all work as it is done. The room charges it to the script, and may never return; the
/// tools turn it into heartbeats. A unit is about one state or one stride looked at.
class Meter {
 public:
  Meter() = default;
  Meter(const Meter&) = delete;
  Meter& operator=(const Meter&) = delete;
  virtual ~Meter() = default;

  virtual void spend(int64_t /*units*/) {}
};

}  // namespace gg::levels

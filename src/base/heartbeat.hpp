#pragma once

#include <functional>

namespace gg {

/// Tells the host that a long job is alive, and how far it has come. Cheap to call often.
using Heartbeat = std::function<void(double done, double total)>;

}  // namespace gg

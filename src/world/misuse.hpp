#pragma once

#include <stdexcept>

namespace gg {

/// A call that the game API does not allow. It is thrown before anything has changed, and reaches
/// the script as a TypeError with this message.
struct Misuse : std::runtime_error {
  using std::runtime_error::runtime_error;
};

}  // namespace gg

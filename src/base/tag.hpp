#pragma once

#include <string_view>

namespace gg {

/// What a fingerprint hashes to tell one thing from another. Recordings hold those hashes, so a
/// released tag never changes. It is not a name: nothing shows it, and no name converts to it.
struct Tag {
  constexpr explicit Tag(std::string_view frozen) : text(frozen) {}

  std::string_view text;
};

}  // namespace gg

#pragma once

#include <exception>
#include <utility>

#include "world/slips.hpp"

namespace gg {

/// A call that the game API does not allow. It is thrown before anything has changed, and reaches
/// the script as a TypeError.
struct Misuse : std::exception {
  explicit Misuse(Reason why) : reason(std::move(why)) {}
  Misuse(const Wording& wording, std::initializer_list<Reason::Detail> details)
      : reason(wording, details) {}

  [[nodiscard]] const char* what() const noexcept override { return reason.key(); }

  Reason reason;
  /// What script reads after the reason's words, where errors are not short. Hosts give better
  /// ones.
  std::string hint;
};

}  // namespace gg

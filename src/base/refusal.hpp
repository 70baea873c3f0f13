#pragma once

#include <exception>
#include <string>
#include <utility>

#include "base/reason.hpp"

namespace gg {

/// Input that the core will not take. `code` is stable, and coarser than the reason's key.
struct Refusal : std::exception {
  Refusal(const char* stable_code, Reason why) : code(stable_code), reason(std::move(why)) {}

  [[nodiscard]] const char* what() const noexcept override { return reason.key(); }

  const char* code;
  Reason reason;
};

}  // namespace gg

#pragma once

#include <stdexcept>
#include <string>
#include <utility>

namespace gg {

/// Input that the core will not take. `code` is stable; the message is for people.
struct Refusal : std::runtime_error {
  Refusal(std::string stable_code, const std::string& message)
      : std::runtime_error(message), code(std::move(stable_code)) {}

  std::string code;
};

}  // namespace gg

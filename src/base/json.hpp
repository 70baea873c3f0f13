#pragma once

#include <nlohmann/json.hpp>
#include <string>

#include "base/wire.hpp"

namespace gg {

/// A tree, for what the core writes. It lives on the process's heap, never in an arena. What comes
/// from outside is read through `JsonReader`.
using Json = nlohmann::ordered_json;

/// One line. Bytes that are not UTF-8, such as a script's lone surrogates, become U+FFFD.
[[nodiscard]] std::string json_text(const Json& value);
/// Writes whole numbers without a fraction, as JavaScript does.
[[nodiscard]] Json json_number(double value);

}  // namespace gg

#pragma once

// JSON as text. The library's parser builds a tree of up to forty times the text's size, and even
// its validator keeps several copies of what it has read, so neither sees a stranger's document.

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "base/reason.hpp"

namespace gg {

/// What keeps `text` from being one JSON value, in UTF-8, whose numbers a double can hold. Its
/// depth must have been bounded. It takes one pass, and no memory.
[[nodiscard]] std::optional<Reason> json_syntax_problem(std::string_view text);

// The rest take text that has passed that check.

/// `text` from its first value on, past any byte order mark, spaces, comma or colon.
[[nodiscard]] std::string_view skip_to_value(std::string_view text);
/// The value that `text` starts with.
[[nodiscard]] std::string_view first_value(std::string_view text);
/// What a string, given with its quotes, stands for.
[[nodiscard]] std::string string_value(std::string_view token);
[[nodiscard]] double number_value(std::string_view token);

}  // namespace gg

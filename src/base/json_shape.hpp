#pragma once

#include <cstddef>
#include <string_view>

namespace gg {

inline constexpr size_t max_json_depth = 64;
/// Objects keep their keys in order and find them by walking, so a huge one would be slow to read.
inline constexpr size_t max_json_keys = 1024;

/// What is wrong with the shape of JSON text, in Spanish, or null. `depth` is at most
/// `max_json_depth`. It takes one pass and does not check the syntax.
[[nodiscard]] const char* json_shape_problem(std::string_view text, size_t depth);

}  // namespace gg

#pragma once

#include <cstddef>
#include <cstdint>

namespace gg {

/// 0 while the script starts, 1 in the first frame.
using Frame = uint32_t;

inline constexpr Frame frames_per_second = 60;
inline constexpr double frame_seconds = 1.0 / frames_per_second;

/// These decide where a match faults, so they are part of the engine's rules. docs/limits.md lists
/// them.
namespace limit {

inline constexpr size_t pieces = 10'000;
inline constexpr size_t joints = 10'000;
inline constexpr int contacts = 30'000;
inline constexpr size_t timers = 10'000;
inline constexpr size_t listeners = 100'000;
inline constexpr size_t effects_per_frame = 1'000;
inline constexpr size_t grid_cells = size_t{1} << 20;
inline constexpr size_t polygon_points = 64;
inline constexpr size_t line_points = 1'024;
inline constexpr size_t list_items = 256;
inline constexpr size_t text_bytes = 16'384;
inline constexpr size_t published_keys = 256;
inline constexpr size_t json_bytes = 65'536;
inline constexpr size_t json_depth = 32;
inline constexpr size_t legal_actions = 4'096;
inline constexpr int call_depth = 500;
inline constexpr int64_t frame_operations = 40'000'000;
inline constexpr int64_t start_operations = 5 * frame_operations;
inline constexpr double match_seconds = 14'400;

/// Metres or pixels. Beyond this a float cannot tell centimetres apart.
inline constexpr double coordinate = 1e6;
/// Metres. Box2D's collision skin is this thick.
inline constexpr double smallest_body = 0.01;

}  // namespace limit
}  // namespace gg

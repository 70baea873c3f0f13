#pragma once

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/edition.hpp"
#include "world/limits.hpp"

namespace gg {

enum class Difficulty : uint8_t { easy, normal, hard };
inline constexpr std::array difficulty_names{"facil", "normal", "dificil"};

/// How wide a font's letters are, in thousandths of its size.
struct FontMetrics {
  /// Code points in ascending order, and their widths.
  std::vector<uint32_t> letters;
  std::vector<uint32_t> regular;
  std::vector<uint32_t> bold;
};

/// A tag of an atlas.
struct NamedAnimation {
  std::vector<uint32_t> frames;
  std::vector<uint32_t> ms;
  bool loops = true;
};

/// What the bundle fixes for every match of a game. It never changes, so it is outside the arena.
struct Rules {
  Edition edition{Edition::first};
  std::vector<std::string> actions;
  std::vector<std::string> axes;
  double screen_width = 960;
  double screen_height = 540;
  size_t players = 1;
  Frame last_frame = 600 * frames_per_second;
  bool wall_clock = false;
  /// By `fuente`; "" is the default one.
  std::map<std::string, FontMetrics, std::less<>> fonts;
  /// By "atlas.json#tag".
  std::map<std::string, NamedAnimation, std::less<>> animations;
};

template <class Names>
[[nodiscard]] std::optional<size_t> index_of(const Names& names, std::string_view name) {
  const auto found = std::find(names.begin(), names.end(), name);
  if (found == names.end()) return {};
  return static_cast<size_t>(found - names.begin());
}

/// The API's name for a value of an enumeration.
template <class Names, class Enum>
[[nodiscard]] const char* name_of(const Names& names, Enum value) {
  return names[static_cast<size_t>(value)];
}

}  // namespace gg

#pragma once

#include <optional>

#include "base/json.hpp"
#include "match/channel.hpp"

namespace gg {

inline constexpr int bundle_format = 1;
inline constexpr size_t max_bundle_bytes = size_t{16} << 20;

/// What the core needs of a `Paquete` (runtime/host/contract/types.ts).
struct Bundle {
  std::string name;
  std::string identity;
  Rules rules;
  std::vector<Channel> channels;
  /// `juego.ajustes` for each difficulty.
  std::array<Json, difficulty_names.size()> settings;
  std::string game_code;
  std::optional<std::string> bot_code;
};

/// Throws Refusal.
[[nodiscard]] Bundle read_bundle(std::string_view text);

}  // namespace gg

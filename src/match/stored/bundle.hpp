#pragma once

#include <optional>

#include "base/json_reader.hpp"
#include "match/stored/channel.hpp"

namespace gg {

/// Format 2 is format 1 with a `reglas` in its manifest, which a reader of format 1 would ignore.
inline constexpr int bundle_format = 2;

/// What the core needs of a `Paquete` (runtime/host/contract/types.ts).
struct Bundle {
  std::string name;
  std::string identity;
  Rules rules;
  std::vector<Channel> channels;
  /// JSON texts: the manifest's `ajustes`, and what each difficulty lays over them.
  std::string settings;
  std::array<std::string, difficulty_names.size()> difficulties;
  /// From `usa`. A bundle without it may read both.
  bool reads_pointer = true;
  bool reads_wheel = true;
  std::string game_code;
  std::optional<std::string> bot_code;
};

/// Throws Refusal.
[[nodiscard]] Bundle read_bundle(std::string_view text);

}  // namespace gg

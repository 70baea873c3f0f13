#pragma once

#include "base/json_reader.hpp"
#include "base/random.hpp"
#include "world/input.hpp"
#include "world/rules.hpp"

namespace gg {

/// What a match begins with, beside its game.
struct Start {
  uint32_t seed = 1;
  Difficulty difficulty = Difficulty::normal;
  /// `juego.guardado`.
  Json saved;
  /// Empty, or the JSON text of an object laid over the difficulty's settings.
  std::string overrides;
  /// Those of frame 0. After it they are part of each input.
  Seats seats;
  /// With it, `azar` does not come from the seed. Like the names, it needs `keyed_starts`.
  std::optional<Random::State> key;
  /// By seat.
  std::vector<std::string> names;
};

/// The 64 hexadecimal digits of `clave`.
[[nodiscard]] std::string key_text(const Random::State& key);

/// Reads `semilla`, `clave`, `dificultad`, `guardado`, `ajustes`, `jugadores` and `nombres`, each
/// if it is there. Throws Refusal.
[[nodiscard]] Start read_start(const JsonReader& source);

}  // namespace gg

#pragma once

#include <cstdint>

namespace gg::compiler {

/// Why a function or a loop stays interpreted.
enum class Obstacle : uint8_t {
  none,
  /// It has not run enough.
  cold,
  /// `eval` made it, or it calls `eval`.
  eval,
  /// It runs a `finally`.
  finally,
  /// It is a generator or async. Its loops that do not wait are compiled apart.
  suspends,
  /// It defines a class, or has some other rare instruction.
  rare_instruction,
  too_large,
  /// Its guards kept failing.
  unstable,
  /// The game has all the compiled code that it may.
  no_room,
  /// The host has no compiler, or would not take the module.
  host,
};

/// Thrown to abandon one compilation.
struct GiveUp {
  Obstacle obstacle;
};

}  // namespace gg::compiler

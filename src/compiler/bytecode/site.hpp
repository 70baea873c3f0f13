#pragma once

#include <cstdint>
#include <vector>

#include "script/quickjs/compiler.h"

namespace gg::compiler {

/// A set of the types that a value may have.
using Kinds = uint16_t;

namespace kind {
inline constexpr Kinds integer = 1;
/// A number that is stored as a double, even if it is whole. Some charges tell the two apart.
inline constexpr Kinds real = 2;
inline constexpr Kinds boolean = 4;
inline constexpr Kinds null = 8;
inline constexpr Kinds undefined = 16;
inline constexpr Kinds object = 32;
/// A flat string.
inline constexpr Kinds text = 64;
/// A variable before its declaration.
inline constexpr Kinds unset = 128;
/// What `try` and `for…of` leave on the stack.
inline constexpr Kinds marker = 256;
/// Ropes, symbols and BigInts.
inline constexpr Kinds other = 512;

inline constexpr Kinds number = integer | real;
inline constexpr Kinds counted = object | text | other;
inline constexpr Kinds value = number | boolean | null | undefined | counted;
inline constexpr Kinds variable = value | unset;
}  // namespace kind

[[nodiscard]] Kinds kinds_of(JSValueConst value);
[[nodiscard]] constexpr bool within(Kinds kinds, Kinds allowed) { return (kinds & ~allowed) == 0; }

/// All that one instruction has been seen to meet. It only ever grows, so recompiling comes to an
/// end. It is a guess: compiled code checks whatever it takes from here.
struct Site {
  bool reached = false;
  bool unusual = false;
  bool replaces_counted = false;
  bool many_paths = false;
  bool many_targets = false;
  /// A bit for each JSWay.
  uint8_t ways = 0;
  /// Of the top two values of the stack, before it runs.
  Kinds top = 0;
  Kinds second = 0;
  /// The first of each that was seen.
  JSPath path{};
  JSTarget target{};
  /// Of every local and then of the stack, only where a jump lands.
  std::vector<Kinds> frame;

  /// These say whether there was anything new.
  bool learn(const JSSighting& seen);
  bool learn_second(JSValueConst value);
  bool learn_frame(const JSSighting& seen, int argument_count, int variable_count);

  [[nodiscard]] bool has_one_path(JSWay way) const { return !many_paths && path.way == way; }
  [[nodiscard]] bool has_one_target() const { return reached && !many_targets; }
};

}  // namespace gg::compiler

#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "compiler/ir/ir.hpp"
#include "script/quickjs/compiler.h"

namespace gg::compiler {

/// What can turn a module into a function. Only WebAssembly has one: elsewhere, all is interpreted.
struct Host {
  /// Null if the module is refused.
  std::function<JSCompiledCode*(std::span<const uint8_t> module)> install;
  std::function<void(JSCompiledCode* code)> remove;
  /// For tests: it is shown each function before its module is written.
  std::function<void(const Ir&)> inspect;
  /// Everything is compiled at the first chance, to test the compiler.
  bool eager = false;
};

/// For the games that are opened from now on.
inline Host host;

/// Of all the games in this process. No match depends on any of it.
struct Totals {
  uint32_t compilations = 0;
  uint32_t refused = 0;
  uint32_t failed_guards = 0;
  /// Times that compiled code was entered, as far as its games have counted them in.
  double entries = 0;
  uint32_t pauses = 0;
  double longest_pause_ms = 0;
  double all_pauses_ms = 0;
  /// What the compilers hold now, their modules included.
  size_t bytes = 0;
};

inline Totals totals;

}  // namespace gg::compiler

#pragma once

#include <vector>

#include "compiler/wasm/schedule.hpp"

namespace gg::compiler {

/// A module that exports one JSCompiledCode, as `run`. From `core` it imports `memory`, and each
/// function that it calls, under its address in decimal. It does not import the table: engines copy
/// that for each instance.
[[nodiscard]] std::vector<uint8_t> write_module(const Ir& ir, const Schedule& schedule);

}  // namespace gg::compiler

// The player module with the analyses added.

#include "tools/tools.hpp"

#include "wasm/shared/module_tools.hpp"

std::span<const gg::Tool> gg::module_tools() { return analysis_tools(); }

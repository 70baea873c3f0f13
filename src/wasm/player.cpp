// The module that plays matches, in Node and in pages alike. It leaves the analyses out to stay
// small.

#include "wasm/shared/module_tools.hpp"

std::span<const gg::Tool> gg::module_tools() { return {}; }

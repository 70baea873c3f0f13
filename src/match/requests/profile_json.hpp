#pragma once

#include "base/json.hpp"
#include "compiler/compiler.hpp"
#include "script/profiler.hpp"

namespace gg {

/// `SampledProfile` of runtime/host/contract/profile.ts.
[[nodiscard]] Json profile_json(const Profile& profile, const compiler::Compiler& compiler);

}  // namespace gg

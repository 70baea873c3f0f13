#pragma once

#include "script/call.hpp"

namespace gg {

/// `mundo.unir`.
Value create_joint(Call& call);

}  // namespace gg

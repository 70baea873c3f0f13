#pragma once

#include "script/calls/call.hpp"

namespace gg {

/// `mundo.unir`.
Value create_joint(Call& call);

}  // namespace gg

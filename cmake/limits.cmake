# Turns schemas/limits.json into base/limits.hpp, in the build folder.

block()
  set(source "${PROJECT_SOURCE_DIR}/schemas/limits.json")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${source}")
  file(READ "${source}" limits)
  string(JSON count LENGTH "${limits}")
  math(EXPR last "${count} - 1")
  set(constants "")
  foreach(index RANGE ${last})
    string(JSON name MEMBER "${limits}" ${index})
    foreach(key value type about)
      string(JSON ${key} GET "${limits}" ${name} ${key})
    endforeach()
    string(APPEND constants "/// ${about}\ninline constexpr ${type} ${name} = ${value};\n")
  endforeach()
  file(CONFIGURE OUTPUT generated/base/limits.hpp @ONLY CONTENT [[
// Made from schemas/limits.json.
#pragma once

#include <cstddef>
#include <cstdint>

namespace gg::limit {

@constants@
}  // namespace gg::limit
]])
endblock()

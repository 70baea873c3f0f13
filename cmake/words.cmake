# Puts the core's page of the catalogue of words into base/spanish.hpp, in the build folder.

block()
  set(source "${PROJECT_SOURCE_DIR}/runtime/host/words/es/core.json")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${source}")
  file(READ "${source}" words)
  file(CONFIGURE OUTPUT generated/base/spanish.hpp @ONLY CONTENT [[
#pragma once
namespace gg { inline constexpr const char* spanish_json = R"json(@words@)json"; }
]])
endblock()

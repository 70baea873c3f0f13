# Build through scripts/build.sh, which provides the toolchain and the sources:
# docs/internals/building.md.
cmake_minimum_required(VERSION 3.29)
project(greengames LANGUAGES C CXX)

include(cmake/options.cmake)
include(cmake/third_party.cmake)
include(cmake/editions.cmake)
include(cmake/limits.cmake)
include(cmake/words.cmake)
include(cmake/targets.cmake)

# Each layer sees only those that it names, and what they see.
gg_layer(base USES gg_libm gg_headers)
gg_layer(world USES gg_base HIDES box2d unibreak)
gg_layer(levels USES gg_base)
gg_layer(script USES gg_world gg_levels quickjs)
gg_layer(compiler USES gg_script)
gg_layer(match USES gg_compiler)
gg_layer(explorer USES gg_match)
gg_layer(playability USES gg_match)
gg_layer(debugger USES gg_match)
gg_layer(tools USES gg_match HIDES gg_debugger gg_explorer gg_playability)
gg_hot_sources(src/world/solver/*.cpp src/world/paths/*.cpp
               src/match/fingerprint/fingerprint.cpp src/base/hash.cpp)

if(EMSCRIPTEN)
  include(cmake/wasm.cmake)
else()
  include(cmake/native.cmake)
endif()

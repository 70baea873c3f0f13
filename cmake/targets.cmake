# How the project's own targets are made. Sources are found by folder: a new file needs no edit here.

function(gg_sources variable folder)
  file(GLOB_RECURSE found CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/${folder}/*.cpp")
  if(NOT found)
    message(FATAL_ERROR "There are no sources in ${folder}.")
  endif()
  set(${variable} ${found} PARENT_SCOPE)
endfunction()

function(gg_own_code target optimize)
  target_include_directories(${target} PUBLIC "${PROJECT_SOURCE_DIR}/src")
  target_compile_options(${target} PRIVATE ${optimize} -Wall -Wextra -Wno-missing-field-initializers
                                           $<$<CXX_COMPILER_ID:GNU>:-Wno-psabi>)
endfunction()

# gg_precompiled(<name> <optimisation> <headers...>): a header that several targets share. GCC goes
# without, and so finds any include that a file forgot.
function(gg_precompiled name optimize)
  file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
  add_library(${name} OBJECT EXCLUDE_FROM_ALL "${PROJECT_BINARY_DIR}/${name}.cpp")
  gg_own_code(${name} ${optimize})
  target_link_libraries(${name} PRIVATE gg_headers)
  target_precompile_headers(${name} PRIVATE ${ARGN})
  # ccache can only reuse a precompiled header that holds no date.
  target_compile_options(${name} PRIVATE "SHELL:-Xclang -fno-pch-timestamp")
endfunction()

function(gg_use_precompiled target name)
  if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
    target_precompile_headers(${target} REUSE_FROM ${name})
  endif()
endfunction()

gg_precompiled(gg_pch ${GG_OPTIMIZE} <algorithm> <functional> <optional> <span> <string> <variant>
               <vector> <nlohmann/json.hpp>)

function(gg_product_code target)
  gg_own_code(${target} ${GG_OPTIMIZE})
  gg_use_precompiled(${target} gg_pch)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${GG_UNITY} UNITY_BUILD_BATCH_SIZE 0)
endfunction()

# gg_layer(<name> USES <targets...> [HIDES <targets...>]): the library gg_<name>, from src/<name>.
# The layers over it cannot include the headers of what it hides.
function(gg_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;HIDES")
  gg_sources(sources src/${name})
  add_library(gg_${name} STATIC ${sources} "${PROJECT_BINARY_DIR}/gg_pch.cpp")
  gg_product_code(gg_${name})
  target_link_libraries(gg_${name} PUBLIC ${arg_USES} PRIVATE ${arg_HIDES})
endfunction()

# gg_hot_sources(<patterns...>): optimises those sources of a layer for speed, even in WebAssembly.
function(gg_hot_sources)
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS ${GG_OPTIMIZE_HOT}
                              SKIP_PRECOMPILE_HEADERS ON)
endfunction()

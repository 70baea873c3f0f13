# The native program, and what tests it.

gg_sources(command_sources src/native)
set(main "${PROJECT_SOURCE_DIR}/src/native/main.cpp")
list(REMOVE_ITEM command_sources "${main}")
add_library(gg_native STATIC ${command_sources} "${PROJECT_BINARY_DIR}/gg_pch.cpp")
gg_product_code(gg_native)
target_link_libraries(gg_native PUBLIC gg_tools)

add_executable(greengames-core "${main}")
gg_product_code(greengames-core)
target_link_libraries(greengames-core PRIVATE gg_native)

# The same program with one bit of one value changed: proof that the cross-check can fail.
gg_sources(perturbed_sources tests/perturbed)
add_executable(greengames-core-perturbed ${perturbed_sources})
gg_product_code(greengames-core-perturbed)
target_link_libraries(greengames-core-perturbed PRIVATE gg_native)

add_executable(bench-levels EXCLUDE_FROM_ALL bench/levels.cpp)
gg_product_code(bench-levels)
target_link_libraries(bench-levels PRIVATE gg_levels)

# The `asan` preset links the fuzzers too, so that CI needs no other build to run their seeds. Only
# the `fuzz` preset gives them the coverage that guides a search.
if(GG_SANITIZE)
  add_custom_target(fuzzers)
  gg_sources(fuzz_sources tests/fuzz)
  foreach(source IN LISTS fuzz_sources)
    cmake_path(GET source STEM name)
    add_executable(fuzz-${name} "${source}")
    gg_product_code(fuzz-${name})
    target_compile_definitions(fuzz-${name} PRIVATE GG_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    target_link_libraries(fuzz-${name} PRIVATE gg_match)
    target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
    add_dependencies(fuzzers fuzz-${name})
  endforeach()
endif()

if(NOT CMAKE_CROSSCOMPILING)
  find_package(Catch2 3 REQUIRED PATHS "${GG_CACHE}/toolchain" NO_DEFAULT_PATH)
  # Assertion macros are slow to optimise, and the time of a test is spent in the libraries.
  gg_precompiled(gg_test_pch -O0 <catch2/catch_test_macros.hpp> <nlohmann/json.hpp>)
  target_link_libraries(gg_test_pch PRIVATE Catch2::Catch2WithMain)

  enable_testing()
  add_custom_target(tests)
  # A folder of tests is named after the layer that it tests.
  file(GLOB folders CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/tests/core"
       "${PROJECT_SOURCE_DIR}/tests/core/*")
  list(REMOVE_ITEM folders support)
  foreach(layer IN LISTS folders)
    gg_sources(test_sources tests/core/${layer})
    add_executable(test-${layer} ${test_sources})
    gg_own_code(test-${layer} -O0)
    gg_use_precompiled(test-${layer} gg_test_pch)
    target_include_directories(test-${layer} PRIVATE tests/core)
    target_compile_definitions(test-${layer} PRIVATE GG_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    target_link_libraries(test-${layer} PRIVATE gg_${layer} Catch2::Catch2WithMain)
    add_dependencies(tests test-${layer})
    add_test(NAME ${layer} COMMAND test-${layer} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
  endforeach()
endif()

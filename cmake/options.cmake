# Compiler options for every target, third-party code included.

option(GG_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(GG_UNITY "Compile each layer as one file: faster from scratch, slower after an edit" OFF)
option(GG_FUZZ "Measure coverage, to guide the libFuzzer targets" OFF)
if(NOT IS_DIRECTORY "${GG_CACHE}/sources")
  message(FATAL_ERROR "Configure through scripts/build.sh, which downloads the sources.")
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

find_program(GG_CCACHE ccache)
if(GG_CCACHE)
  set(CMAKE_C_COMPILER_LAUNCHER "${GG_CCACHE}")
  set(CMAKE_CXX_COMPILER_LAUNCHER "${GG_CCACHE}")
endif()

# The same arithmetic everywhere: no fused multiply-add, square roots as one instruction, and a
# plain `char` that is signed on arm64 too.
add_compile_options(-ffp-contract=off -fno-math-errno -fsigned-char)
# No path of the building machine ends up in a binary.
add_compile_options("-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=")

# GG_OPTIMIZE_HOT is for physics and mathematics, GG_OPTIMIZE for the rest.
set(GG_OPTIMIZE -O2)
set(GG_OPTIMIZE_HOT -O2)

if(EMSCRIPTEN)
  # Smaller, and for the interpreter also much faster: -O2 leaves it more values than registers.
  set(GG_OPTIMIZE -Os)
  add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-fwasm-exceptions;-msimd128>"
                      -sSUPPORT_LONGJMP=wasm)
  add_link_options(-fwasm-exceptions -sSUPPORT_LONGJMP=wasm)
endif()

if(GG_SANITIZE)
  set(GG_OPTIMIZE -O1)
  set(GG_OPTIMIZE_HOT -O1)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all
                      -fno-omit-frame-pointer -gline-tables-only)
  add_link_options(-fsanitize=address,undefined)
else()
  add_compile_definitions(NDEBUG)
endif()

if(GG_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

# The WebAssembly modules: <name>.mjs, <name>.wasm and <name>.d.mts in the build folder.

# The compiler is much of the download, and runs for a moment.
target_compile_options(gg_compiler PRIVATE -Oz)

gg_sources(shared_sources src/wasm/shared)
# An object library, because the linker would drop bindings that nothing refers to from an archive.
add_library(gg_wasm_shared OBJECT ${shared_sources} "${PROJECT_BINARY_DIR}/gg_pch.cpp")
gg_product_code(gg_wasm_shared)
target_link_libraries(gg_wasm_shared PUBLIC gg_match)

function(gg_wasm_module name library)
  add_executable(${name} src/wasm/${name}.cpp)
  gg_product_code(${name})
  set_target_properties(${name} PROPERTIES SUFFIX .mjs)
  target_link_libraries(${name} PRIVATE gg_wasm_shared ${library} embind)
  target_link_options(${name} PRIVATE
    -O2 --no-entry --emit-tsd=${name}.d.mts
    # Linking with -Os would also rename the exports, which the compiler's host asks for.
    -sBINARYEN_EXTRA_PASSES=-Os
    # Binaryen 121 works, though Emscripten expects 123.
    -Wno-version-check
    # No `eval`, so that pages can have a strict content security policy.
    -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT
    # Node hands over the bytes through `instantiateWasm`, so one file serves every host.
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sFILESYSTEM=0
    -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB
    # A referee's memory holds many matches, and V8 collects garbage each time that it grows.
    -sMEMORY_GROWTH_GEOMETRIC_CAP=0
    # Compiled script is called through the table.
    -sALLOW_TABLE_GROWTH
    # Holds the deepest script that the counted depth allows: docs/reference/language.md.
    -sSTACK_SIZE=4MB -Wl,--stack-first)
endfunction()

gg_wasm_module(player gg_match)
gg_wasm_module(tools gg_tools)

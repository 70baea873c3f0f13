include(cmake/patched_source.cmake)

# Header-only libraries. They are linked into a folder of their own because the toolchain's include
# folder also holds headers of the host, which a cross compiler must not see.
set(headers "${PROJECT_BINARY_DIR}/third_party/include")
file(MAKE_DIRECTORY "${headers}")
foreach(entry IN ITEMS nlohmann CLI xxhash.h)
  file(CREATE_LINK "${GG_CACHE}/toolchain/include/${entry}" "${headers}/${entry}" SYMBOLIC)
endforeach()
add_library(gg_headers INTERFACE)
target_include_directories(gg_headers SYSTEM INTERFACE "${headers}")
target_compile_definitions(gg_headers INTERFACE XXH_INLINE_ALL)

# musl's mathematics, under private names.
set(libm_sources
    acos acosh asin asinh atan atan2 atan2f atanf atanh cbrt cos cosf cosh exp exp_data expm1 hypot
    log log10 log1p log2 log2_data log_data pow pow_data sin sinf sinh tan tanh
    __cos __cosdf __expo2 __math_divzero __math_invalid __math_oflow __math_uflow __math_xflow
    __rem_pio2 __rem_pio2_large __rem_pio2f __sin __sindf __tan)
list(TRANSFORM libm_sources REPLACE "(.+)" "src/math/\\1.c")
gg_patched_source(musl FROM musl-1.2.5
  SHA256 969b9073d4c8839817c738943a73892c25e68e01e1481ec7107b4b6dd6298f94
  FILES ${libm_sources} src/math/*_data.h src/internal/libm.h arch/generic/fp_arch.h)
list(TRANSFORM libm_sources PREPEND "${musl_DIR}/")
add_library(gg_libm STATIC ${libm_sources})
target_include_directories(gg_libm
  PUBLIC cmake/libm
  PRIVATE "${musl_DIR}/src/internal" "${musl_DIR}/arch/generic")
target_compile_options(gg_libm PRIVATE ${GG_OPTIMIZE_HOT} -w -fno-sanitize=all
  "SHELL:-include \"${PROJECT_SOURCE_DIR}/cmake/libm/private_names.h\"")

gg_patched_source(quickjs FROM quickjs-2025.04.26
  SHA256 be0d8bd186b527d10f4cdc6055703bcc9c02449b3d8320f82c1cf353d0a5923b
  FILES cutils.[ch] dtoa.[ch] libregexp*.[ch] libunicode*.[ch] list.h quickjs.[ch] quickjs-atom.h
        quickjs-opcode.h)
file(GLOB quickjs_sources "${quickjs_DIR}/*.c")
add_library(quickjs STATIC ${quickjs_sources})
target_include_directories(quickjs SYSTEM PUBLIC "${quickjs_DIR}")
target_include_directories(quickjs PRIVATE src/script/quickjs)
target_link_libraries(quickjs PUBLIC gg_libm)
target_compile_definitions(quickjs PRIVATE _GNU_SOURCE CONFIG_VERSION="2025-04-26")
# QuickJS is written for wrapping integers, and leans on other behaviour that C leaves undefined
# (offsets from null, shifts of negative numbers), so only AddressSanitizer watches it.
target_compile_options(quickjs PRIVATE ${GG_OPTIMIZE} -w -fwrapv -funsigned-char
                                       -fno-sanitize=undefined)
if(GG_SANITIZE)
  # Red zones around the interpreter's locals would overflow the stack before the counted depth.
  target_compile_options(quickjs PRIVATE "SHELL:-mllvm -asan-stack=0")
endif()

gg_patched_source(box2d FROM box2d-2.4.1
  SHA256 779308a696bc9ab742309aeb7c293325165e38b84cb563d6c89dfcd67793edda
  FILES include/box2d/*.h src/collision/* src/common/* src/dynamics/*)
file(GLOB box2d_sources "${box2d_DIR}/src/*/*.cpp")
add_library(box2d STATIC ${box2d_sources})
target_include_directories(box2d SYSTEM PUBLIC "${box2d_DIR}/include" src/world/box2d)
target_include_directories(box2d PRIVATE "${box2d_DIR}/src" src "${PROJECT_BINARY_DIR}/generated")
target_link_libraries(box2d PUBLIC gg_libm)
target_compile_definitions(box2d PUBLIC B2_USER_SETTINGS)
target_compile_options(box2d PRIVATE ${GG_OPTIMIZE_HOT} -w)
set_target_properties(box2d PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

# Where lines and graphemes break. Its tables are part of the rules.
set(unibreak_sources eastasianwidthdef emojidef graphemebreak linebreak linebreakdata linebreakdef
                     unibreakdef)
list(TRANSFORM unibreak_sources REPLACE "(.+)" "src/\\1.c")
gg_patched_source(unibreak FROM libunibreak-6.1
  SHA256 eae2ea6573f117c7b4a0b64fec3a1cb79e58d39b67a91bf22dccf2b070dcbb3f
  FILES src/*.[ch])
list(TRANSFORM unibreak_sources PREPEND "${unibreak_DIR}/")
add_library(unibreak STATIC ${unibreak_sources})
target_include_directories(unibreak SYSTEM PUBLIC "${unibreak_DIR}/src")
target_compile_options(unibreak PRIVATE ${GG_OPTIMIZE} -w)
if(GG_SANITIZE)
  # It calls its reader of each encoding through one pointer type, which takes the text as `void*`.
  target_compile_options(unibreak PRIVATE -fno-sanitize=function)
endif()

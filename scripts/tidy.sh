#!/usr/bin/env bash
# Runs clang-tidy on the C++ files named, or on all of them.
set -euo pipefail
# shellcheck source=scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"

files=()
for file; do files+=("$(realpath --relative-to="$ROOT" "$file")"); done
cd "$ROOT"

# Most of the time goes on the standard headers, so each layer is checked as one file.
if ((${#files[@]} == 0)); then
  rm -rf build/tidy
  mkdir -p build/tidy
  # The solver is compiled apart from its layer.
  for layer in src/*/ src/world/solver; do
    layer=${layer%/}
    [[ $layer == src/wasm ]] && continue
    find "$ROOT/$layer" -name '*.cpp' -not -path "$ROOT/$layer/solver/*" | sort |
      sed 's/.*/#include "&"/' >"build/tidy/${layer##*/}.cpp"
  done
  # Tests reuse their private names, so each file gets a namespace, after all their headers.
  for folder in tests/core/*; do
    mapfile -t sources < <(find "$ROOT/$folder" -name '*_test.cpp' | sort)
    ((${#sources[@]})) || continue
    {
      grep -h '^#include' "${sources[@]}" | sort -u | sed -E "s|\"([^/]+)\"|\"$ROOT/$folder/\1\"|"
      for i in "${!sources[@]}"; do printf 'namespace t%d {\n#include "%s"\n}\n' "$i" "${sources[i]}"; done
    } >"build/tidy/test-${folder##*/}.cpp"
  done
  mapfile -t files < <(find build/tidy src/wasm tests bench -name '*.cpp' -not -name '*_test.cpp' | sort)
fi

# Configuring is what lays out the third-party headers.
scripts/build.sh native build.ninja
third_party=build/native/third_party
flags=(
  -std=c++20 -Wall -Wextra -Wno-missing-field-initializers
  -DXXH_INLINE_ALL -DB2_USER_SETTINGS '-DGG_SOURCE_DIR=""' -Isrc -Itests/core -Icmake/libm
  -isystem src/world/box2d -isystem "$third_party/include" -isystem "$third_party/quickjs"
  -isystem "$third_party/box2d/include" -isystem "$third_party/unibreak/src"
  -isystem build/native/generated
)
emscripten=$TOOLCHAIN/lib/emscripten-4.0.9/cache/sysroot
wasm_flags=(--target=wasm32-unknown-emscripten --sysroot="$emscripten"
  -isystem "$emscripten/include/compat")

# tidy <grep option that picks files> <compiler flags...>
tidy() {
  local pick=$1
  shift
  printf '%s\n' "${files[@]}" | { grep "$pick" '^src/wasm/' || true; } |
    xargs --no-run-if-empty -P "$(nproc)" -I {} \
      "$TOOLCHAIN/bin/clang-tidy" --quiet {} -- -fno-caret-diagnostics "$@"
}

status=0
tidy -ve "${flags[@]}" -idirafter "$TOOLCHAIN/include" || status=1
tidy -e "${flags[@]}" "${wasm_flags[@]}" || status=1
exit "$status"

#!/usr/bin/env bash
# Builds the core into build/<preset>/, after setting up whatever is missing.
set -euo pipefail
# shellcheck source=scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"
source "$ROOT/scripts/lib/toolchain.sh"
source "$ROOT/scripts/lib/sources.sh"
source "$ROOT/scripts/lib/system.sh"

usage="usage: scripts/build.sh <native|wasm|asan|arm64|fuzz> [targets...]"
case ${1:-} in
  native | wasm | asan | arm64 | fuzz) ;;
  -h | --help) echo "$usage" && exit ;;
  *) FAIL_STATUS=2 fail "$usage" ;;
esac
preset=$1
shift

set_up() {
  ensure_toolchain
  ensure_sources
}

build() {
  cd "$ROOT"
  # Only builds see the toolchain's PATH: it holds a Node that is not the user's.
  export PATH=$TOOLCHAIN/bin:$PATH EM_BINARYEN_ROOT=$GREENGAMES_CACHE/binaryen
  export CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
  local folder=build/$preset made_for
  made_for="$ROOT $GREENGAMES_CACHE $(cat CMakePresets.json cmake/toolchains/* | cksum)"
  if [[ ! -f $folder/build.ninja || $(cat "$folder/made-for" 2>/dev/null) != "$made_for" ]]; then
    say "Configuring $folder"
    quietly cmake --preset "$preset" --fresh
    echo "$made_for" >"$folder/made-for"
  fi
  # Going on after a failure shows the errors of every file in one run.
  ninja -C "$folder" -j "${GREENGAMES_JOBS:-$(nproc)}" -k 0 "$@" >&2
}

locked setup set_up
if [[ $preset == arm64 ]]; then locked system ensure_engines arm64; fi
locked build build "$@"

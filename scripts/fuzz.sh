#!/usr/bin/env bash
# Runs libFuzzer on the readers of bundles and recordings.
set -euo pipefail
# shellcheck source=scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"
cd "$ROOT"

target=${1:-}
seconds=${2:-600}
if [[ ! -f tests/fuzz/$target.cpp || ! $seconds =~ ^[1-9][0-9]*$ ]]; then
  FAIL_STATUS=2 fail "usage: scripts/fuzz.sh <bundle|recording> [seconds]"
fi

scripts/build.sh fuzz "fuzz-$target"
work=build/fuzz/$target
mkdir -p "$work/corpus"
say "Fuzzing $target for $seconds s. Inputs that fail are kept in $work/"
"build/fuzz/fuzz-$target" -max_total_time="$seconds" -timeout=60 -max_len=4096 \
  -print_final_stats=1 -artifact_prefix="$work/" "$work/corpus" "tests/fuzz/seeds/$target"

#!/usr/bin/env bash
# Builds and runs the level generator's benchmark. Usage: bench/levels.sh [seeds] [side...]
set -euo pipefail
cd "$(dirname "$0")/.."
scripts/build.sh native bench-levels >&2
exec build/native/bench-levels "$@"

#!/usr/bin/env bash
# Runs the runtime and its peers in turn on the same scenes: docs/performance.md.
#
#   bench/runtime.sh [--json] [--rounds N] [frames snapshots script verify match seek sweep size]
set -euo pipefail
cd "$(dirname "$0")/.."

scripts/build.sh native greengames-core bench-box2d
scripts/build.sh wasm player
npm run --silent build:js
npx esbuild bench/runtime/main.ts --bundle --packages=external --format=esm --platform=node \
  --outfile=build/bench/main.mjs --log-level=warning
node build/bench/main.mjs "$@"

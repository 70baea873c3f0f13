#!/usr/bin/env bash
# Runs the runtime, its first release and its peers in turn on the same work: docs/performance.md.
#
#   bench/runtime.sh [--horda FOLDER] [--others] [--rounds N] [--json] [--write] [parts...]
set -euo pipefail
# shellcheck source=scripts/lib/common.sh
source "$(dirname "$0")/../scripts/lib/common.sh"
source "$ROOT/scripts/lib/node.sh"

first_release=e25168c
export GREENGAMES_BEFORE=$GREENGAMES_CACHE/release-$first_release

build_first_release() (
  say "Building $first_release in $GREENGAMES_BEFORE"
  mkdir -p "$GREENGAMES_BEFORE"
  git -C "$ROOT" archive "$first_release" | tar -x -C "$GREENGAMES_BEFORE"
  cd "$GREENGAMES_BEFORE"
  quietly npm ci --ignore-scripts
  scripts/build.sh wasm player
  npm run --silent build:js
)

ensure_node
[[ -f $GREENGAMES_BEFORE/dist/runtime/index.js ]] || build_first_release
"$ROOT/scripts/build.sh" native greengames-core
"$ROOT/scripts/build.sh" wasm player
build_javascript
"$ROOT/node_modules/.bin/esbuild" "$ROOT/bench/runtime/main.ts" --bundle --packages=external \
  --format=esm --platform=node --outfile="$ROOT/build/bench/main.mjs" --log-level=warning
node "$ROOT/build/bench/main.mjs" "$@"

#!/usr/bin/env bash
# Runs the runtime, its interpreter and its peers in turn on the same work:
# docs/reference/performance.md.
#
#   [BEFORE=COMMIT] bench/runtime.sh [--others] [--rules N] [--rounds N] [--json] [--write] [parts...]
set -euo pipefail
# shellcheck source=scripts/lib/common.sh
source "$(dirname "$0")/../scripts/lib/common.sh"
source "$ROOT/scripts/lib/node.sh"

build_commit() (
  say "Building $1 in $2"
  mkdir -p "$2"
  git -C "$ROOT" archive "$1" | tar -x -C "$2"
  cd "$2"
  quietly npm ci --ignore-scripts
  scripts/build.sh wasm player
  npm run --silent build:js
)

ensure_node
if [[ -n ${BEFORE:-} ]]; then
  folder=$GREENGAMES_CACHE/release-$BEFORE
  [[ -f $folder/dist/runtime/index.js ]] || build_commit "$BEFORE" "$folder"
  set -- --against "$folder" "$@"
fi
"$ROOT/scripts/build.sh" native greengames-core
"$ROOT/scripts/build.sh" wasm player
build_javascript
"$ROOT/node_modules/.bin/esbuild" main="$ROOT/bench/runtime/main.ts" \
  node-worker="$ROOT/node-harness/engines/node-worker.ts" --bundle --packages=external \
  --format=esm --platform=node --outdir="$ROOT/build/bench" --log-level=warning
node "$ROOT/build/bench/main.js" "$@"

#!/usr/bin/env bash
# Builds all that the npm package holds. `npm pack` and an install from git run this.
set -euo pipefail
# shellcheck source=scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"
source "$ROOT/scripts/lib/node.sh"
cd "$ROOT"
# Standard output belongs to `npm pack`, which prints the tarball's name there.
exec >&2
# The install that runs this may be global, or omit development packages. The build is neither.
unset npm_config_global npm_config_prefix npm_config_omit npm_config_dry_run NODE_ENV

ensure_node
scripts/build.sh wasm player tools
say "Building the command, the library and the pages"
build_javascript
quietly npm run --silent build:web
npm run --silent build:types

# shellcheck shell=bash
# Node, the npm packages, and the project's JavaScript.

source "$ROOT/scripts/lib/toolchain.sh"

OWN_NODE=$GREENGAMES_CACHE/node/bin

# As "engines" in package.json.
node_is_recent() {
  has node && has npm &&
    node -e 'const [major, minor] = process.versions.node.split(".").map(Number);
      process.exit(major >= 24 || minor >= { 20: 19, 22: 12 }[major] ? 0 : 1)' 2>/dev/null
}

uses_own_node() { [[ $(command -v node) -ef $OWN_NODE/node ]]; }

ensure_npm_packages() {
  # npm writes this file last, and whenever it changes what is installed.
  [[ $ROOT/node_modules/.package-lock.json -nt $ROOT/package-lock.json ]] && return
  say "Installing the npm packages"
  (cd "$ROOT" && quietly npm ci --ignore-scripts --no-audit --no-fund) ||
    fail "the npm packages could not be installed. Check the connection and run this again"
}

# Uses the user's Node if it is recent enough, and otherwise one of its own. Installs the packages.
ensure_node() {
  if ! node_is_recent; then
    locked setup ensure_prefix node nodejs=22
    export PATH=$OWN_NODE:$PATH
  fi
  ensure_npm_packages
  # `npx` and `npm run` look here first, so an old system's own npx reaches this Node too.
  local link=$ROOT/node_modules/.bin/node
  if uses_own_node; then ln -sfn "$OWN_NODE/node" "$link"; else rm -f "$link"; fi
}

say_how_to_reach_node() {
  uses_own_node || return 0
  say "This used its own Node $(node --version), as the system's is missing or too old. In this" \
    "folder, npx and npm run find it by themselves. With no npx, or anywhere else, first run:"
  # shellcheck disable=SC2016 # The user's shell expands it.
  printf '    export PATH=%q:"$PATH"\n' "$OWN_NODE" >&2
}

build_javascript() { (cd "$ROOT" && npm run --silent build:js >&2); }

greengames() { node "$ROOT/dist/node-harness/main.js" "$@"; }

# shellcheck shell=bash
# Node, the npm packages, and the project's JavaScript.

# As "engines" in package.json.
node_is_recent() {
  has node && has npm &&
    node -e 'const [major, minor] = process.versions.node.split(".").map(Number);
      process.exit(major >= 24 || minor >= { 20: 19, 22: 12 }[major] ? 0 : 1)'
}

# Uses the user's Node if it is recent enough, and otherwise one of its own.
ensure_node() {
  node_is_recent && return
  locked setup ensure_prefix node nodejs=22
  export PATH=$GREENGAMES_CACHE/node/bin:$PATH
}

ensure_npm_packages() {
  # npm writes this file last, and whenever it changes what is installed.
  [[ $ROOT/node_modules/.package-lock.json -nt $ROOT/package-lock.json ]] && return
  say "Instalando los paquetes de npm"
  (cd "$ROOT" && quietly npm ci --ignore-scripts --no-audit --no-fund) ||
    fail "no se pudieron instalar los paquetes de npm. Revisa la conexion y repite la orden"
}

build_javascript() { (cd "$ROOT" && npm run --silent build:js >&2); }

greengames() { node "$ROOT/dist/node-harness/main.js" "$@"; }

#!/usr/bin/env bash
# Sets up, builds, and shows that every engine plays the same matches.
set -euo pipefail
# shellcheck source=scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"
source "$ROOT/scripts/lib/toolchain.sh"
source "$ROOT/scripts/lib/system.sh"
source "$ROOT/scripts/lib/node.sh"

usage() {
  cat <<'TEXT'
uso: scripts/determinismo.sh [--todos] [argumentos de greengames determinismo]

Instala lo que falte, compila el nucleo y compara las partidas de los juegos en tres
motores: nativo, node y chromium.

  --todos   tambien en firefox, webkit y arm64
TEXT
}

engines=nativo,node,chromium
arguments=()
while (($#)); do
  case $1 in
    -h | --help) usage && exit ;;
    --todos) engines=todos ;;
    --motores=*) engines=${1#*=} ;;
    --motores)
      (($# > 1)) || FAIL_STATUS=2 fail "a --motores le falta la lista, como en --motores nativo,node"
      engines=$2
      shift
      ;;
    *) arguments+=("$1") ;;
  esac
  shift
done
if [[ $engines == todos ]]; then engines=nativo,node,chromium,firefox,webkit,arm64; fi
IFS=, read -ra wanted <<<"$engines"
wants() { [[ ,$engines, == *,$1,* ]]; }

# What may need the user comes first, so that it does not wait behind minutes of compiling.
locked setup ensure_engines "${wanted[@]}"
ensure_node
ensure_npm_packages

if wants nativo; then "$ROOT/scripts/build.sh" native greengames-core; fi
"$ROOT/scripts/build.sh" wasm player
if wants arm64; then "$ROOT/scripts/build.sh" arm64 greengames-core; fi
build_javascript

say "Jugando las partidas en ${engines//,/, }"
greengames determinismo --motores "$engines" "${arguments[@]}"

#!/usr/bin/env bash
# Sets up, builds, and shows that every engine plays the same matches.
set -euo pipefail
# shellcheck source=scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"
source "$ROOT/scripts/lib/system.sh"
source "$ROOT/scripts/lib/node.sh"

usage() {
  cat <<'TEXT'
usage: scripts/determinismo.sh [--todos] [arguments of greengames determinismo]

Installs what is missing, builds the core, the command and the pages, and compares the
games' matches on three engines: nativo, node and chromium.

  --todos   also on firefox, webkit and arm64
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
      (($# > 1)) || FAIL_STATUS=2 fail "--motores needs a list, as in --motores nativo,node"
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
locked system ensure_engines "${wanted[@]}"
ensure_node

if wants nativo; then "$ROOT/scripts/build.sh" native greengames-core; fi
if wants arm64; then "$ROOT/scripts/build.sh" arm64 greengames-core; fi
"$ROOT/scripts/build-package.sh"

say "Playing the matches on ${engines//,/, }"
status=0
greengames determinismo --motores "$engines" "${arguments[@]}" || status=$?

say_how_to_reach_node
say "To open the portal: npx greengames ver"
exit "$status"

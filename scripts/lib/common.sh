# shellcheck shell=bash
# What every script needs: where things live, and how to speak to the user.

# Progress goes to standard error, so that `--json` keeps standard output to itself.
say() { printf '==> %s\n' "$*" >&2; }

fail() {
  printf 'error: %s\n' "$*" >&2
  exit "${FAIL_STATUS:-1}"
}

has() { command -v "$1" >/dev/null; }

[[ $(uname -sm) == "Linux x86_64" ]] ||
  fail "this needs Linux on x86-64, and this system is $(uname -sm)." \
    "Use a container, a virtual machine or WSL. Making games needs only Node: see docs/start/tutorial.md"

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
GREENGAMES_CACHE=${GREENGAMES_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/greengames}
mkdir -p "$GREENGAMES_CACHE"
GREENGAMES_CACHE=$(cd "$GREENGAMES_CACHE" && pwd)
TOOLCHAIN=$GREENGAMES_CACHE/toolchain
export ROOT GREENGAMES_CACHE TOOLCHAIN

# Runs a command and shows its output only if it fails.
quietly() {
  local output status=0
  output=$("$@" 2>&1) || status=$?
  if ((status)); then printf '%s\n' "$output" >&2; fi
  return "$status"
}

# Runs a command while holding the lock named $1. The command does not inherit the lock, so a
# process that it leaves behind cannot keep others waiting.
locked() {
  local name=$1
  shift
  has flock || fail "flock is missing. Install util-linux and run this again"
  (
    if ! flock --nonblock 9; then
      say "Waiting for another process that uses $GREENGAMES_CACHE ($name)"
      flock 9
    fi
    "$@" 9>&-
  ) 9>"$GREENGAMES_CACHE/$name.lock"
}

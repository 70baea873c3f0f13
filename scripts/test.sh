#!/usr/bin/env bash
# Every check of the project, or those named. CI runs this.
# shellcheck disable=SC2329 # The steps are called by name.
set -euo pipefail
# shellcheck source=scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"
source "$ROOT/scripts/lib/toolchain.sh"
source "$ROOT/scripts/lib/system.sh"
source "$ROOT/scripts/lib/node.sh"
cd "$ROOT"

# Quick steps first, so that a slip shows early.
ALL_STEPS=(format lint core types suites determinism compiler sanitizers tidy)
QUICK_STEPS=(format lint core types quick_suites quick_determinism)
# The suites that need a browser, arm64, another build of the core or an install of the package, and
# those that play thousands of matches.
SLOW_SUITES='^tests/(web/|package/|cli/(cross-check|engines|publishing|servers|taking-turns)|levels/workshop|online/(crashes|commands|database)|traps/binaries'
SLOW_SUITES+='|explorer/|playability/|games/(seats|horda)|runtime/documents|traps/limits|cli/outputs)'

usage() {
  cat <<'TEXT'
usage: scripts/test.sh [steps...]

Installs what is missing and checks everything. The steps are:

  format        clang-format
  lint          Biome, ShellCheck, and the direction of imports and #includes
  core          the core's tests (Catch2)
  types         TypeScript
  suites        the tests in tests/**/*.test.mjs (node:test)
  determinism   the 42 runs, and four for several players, on the six engines
  compiler      those runs, the corpora and the trap games again, with all script compiled
  sanitizers    the core, the fuzzers and the trap games under ASan and UBSan
  tidy          clang-tidy

For daily work, in under five minutes once built:

  quick         format, lint, core and types; then, on nativo and node only, the 42 runs
                and the short tests that need no browser
TEXT
}

cpp_files() { find src tests bench cmake -name '*.[ch]pp' -print0 -o -name '*.h' -print0; }

run_core_tests() {
  scripts/build.sh "$1" tests
  "$TOOLCHAIN/bin/ctest" --test-dir "build/$1" --parallel "$(nproc)" --output-on-failure \
    --no-tests=error --timeout 600
}

suite_files() { find tests -name '*.test.mjs' -not -path '*/node_modules/*' | sort; }

# Its arguments, if any, are a command that runs the tests' own.
run_suites() { xargs "$@" node --test --test-reporter=spec --test-concurrency="$(nproc)"; }

set_up() {
  locked setup ensure_toolchain
  ensure_node
}

ensure_programs() {
  ensure_engines chromium firefox webkit arm64
  ensure_nginx
  ensure_postgres
}

step_format() { cpp_files | xargs -0 "$TOOLCHAIN/bin/clang-format" --dry-run --Werror; }

step_lint() {
  npm run --silent lint
  "$TOOLCHAIN/bin/shellcheck" --external-sources scripts/*.sh scripts/lib/*.sh bench/*.sh .ci/run
}

step_core() { run_core_tests native; }

step_types() {
  # The build writes the declarations of the wasm modules, and the benchmarks import from dist/.
  scripts/build.sh wasm
  build_javascript
  npm run --silent types
}

step_suites() {
  locked system ensure_programs
  scripts/build.sh native greengames-core greengames-core-perturbed
  scripts/build.sh wasm
  scripts/build.sh arm64 greengames-core
  build_javascript
  quietly npm run --silent build:web
  suite_files | run_suites node tests/web/chromium.mjs
}

build_without_pages() {
  scripts/build.sh native greengames-core
  scripts/build.sh wasm
  build_javascript
}

step_quick_suites() {
  build_without_pages
  suite_files | grep -Ev "$SLOW_SUITES" | GREENGAMES_MOTORES=nativo,node run_suites
}

step_quick_determinism() {
  build_without_pages
  greengames determinismo --motores nativo,node
}

step_determinism() {
  scripts/determinismo.sh --todos
  greengames determinismo balsas castanazo --motores todos --dificultad normal
}

step_compiler() {
  export GREENGAMES_COMPILADOR=siempre GREENGAMES_MOTORES=${GREENGAMES_MOTORES:-nativo,node}
  scripts/determinismo.sh --motores nativo,node,chromium,firefox,webkit
  run_suites <<<"tests/corpus/replay.test.mjs tests/traps/language.test.mjs tests/traps/limits.test.mjs"
}

# One build serves the core's tests, the fuzzers and the trap games.
step_sanitizers() {
  export UBSAN_OPTIONS=print_stacktrace=1
  run_core_tests asan
  scripts/build.sh asan fuzzers greengames-core
  scripts/build.sh wasm
  local source target
  for source in tests/fuzz/*.cpp; do
    target=$(basename "$source" .cpp)
    quietly "build/asan/fuzz-$target" "tests/fuzz/seeds/$target"/*
  done
  build_javascript
  GREENGAMES_NATIVO=$ROOT/build/asan/greengames-core GREENGAMES_MOTORES=nativo \
    run_suites <<<"tests/traps/language.test.mjs tests/traps/limits.test.mjs"
}

# Steps often leave a core idle, while they link, download or wait for a browser. The last two steps
# use that time: their own turn then only reports, or finishes what is left.
use_idle_time() {
  nice -n 19 scripts/tidy.sh 2>&1 && echo passed
  nice -n 19 scripts/build.sh asan tests fuzzers greengames-core &>/dev/null
}

step_tidy() {
  if [[ -v early_tidy ]]; then
    awk '$0 == "passed" { passed = 1; next } { print } END { exit !passed }' <&"$early_tidy"
  else
    scripts/tidy.sh
  fi
}

steps=()
for step in "$@"; do
  if [[ $step == quick ]]; then steps+=("${QUICK_STEPS[@]}"); else steps+=("$step"); fi
done
if ((${#steps[@]} == 0)); then steps=("${ALL_STEPS[@]}"); fi
for step in "${steps[@]}"; do
  case $step in -h | --help) usage && exit ;; esac
  declare -F "step_$step" >/dev/null ||
    FAIL_STATUS=2 fail "there is no step \"$step\". The steps are: ${ALL_STEPS[*]} quick"
done

if [[ ${steps[*]} == "${ALL_STEPS[*]}" ]]; then
  # apt downloads beside conda-forge and npm. If it fails, `suites` tries again and says why.
  locked system ensure_programs &>/dev/null &
  set_up
  wait $! || true
  exec {early_tidy}< <(set +e && use_idle_time)
else
  set_up
fi

summary=()
failed=0
for step in "${steps[@]}"; do
  say "Step $step"
  started=$SECONDS
  # Not in a condition, where the shell would ignore failures inside the step.
  set +e
  (set -e && "step_$step")
  status=$?
  set -e
  verdict=OK
  if ((status)); then verdict=FAIL failed=1; fi
  summary+=("$(printf '  %-6s%-18s%4d s' "$verdict" "$step" $((SECONDS - started)))")
done

say "Summary, after $SECONDS s"
printf '%s\n' "${summary[@]}"
exit "$failed"

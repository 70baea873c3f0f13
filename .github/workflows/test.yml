name: test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    name: ${{ matrix.steps }}
    strategy:
      fail-fast: false
      matrix:
        steps: [format lint types, core, suites, determinism, compiler, sanitizers, tidy]
    runs-on: ubuntu-latest
    # Ubuntu's browsers are snaps. This is the system that the project is tested on.
    container:
      image: node:20-bookworm
      options: --init --shm-size=1g
    timeout-minutes: 45
    env:
      GREENGAMES_CACHE: /tmp/greengames
      CCACHE_DIR: /tmp/ccache
      CCACHE_MAXSIZE: 300M
      # Installing a compiler again changes its date.
      CCACHE_COMPILERCHECK: content
    steps:
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v3
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: apt-get update && apt-get install --yes --no-install-recommends ccache
      - uses: actions/cache@v6
        with:
          path: |
            /tmp/greengames/toolchain
            /tmp/greengames/binaryen
            /tmp/greengames/sources
          key: toolchain-${{ hashFiles('scripts/lib/toolchain.sh', 'scripts/lib/sources.sh') }}
      # Each job starts from what it last compiled, with the libraries that Emscripten builds on its
      # first link.
      - uses: actions/cache@v6
        with:
          path: |
            /tmp/ccache
            /tmp/greengames/toolchain/lib/emscripten-*/cache/sysroot/lib
          key: compiled-${{ matrix.steps }}-${{ hashFiles('scripts/lib/toolchain.sh') }}-${{ github.sha }}
          restore-keys: compiled-${{ matrix.steps }}-${{ hashFiles('scripts/lib/toolchain.sh') }}-
      - run: scripts/test.sh ${{ matrix.steps }}

  # One verdict, for a branch's rules to require.
  test:
    needs: check
    if: always()
    runs-on: ubuntu-latest
    steps:
      - run: test ${{ needs.check.result }} = success

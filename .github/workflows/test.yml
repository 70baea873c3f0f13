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
  test:
    runs-on: ubuntu-latest
    # Ubuntu's browsers are snaps. This is the system that the project is tested on.
    container:
      image: node:20-bookworm
      options: --init --shm-size=1g
    timeout-minutes: 60
    env:
      GREENGAMES_CACHE: /tmp/greengames
    steps:
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v3
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - uses: actions/cache@v6
        with:
          path: |
            /tmp/greengames/toolchain
            /tmp/greengames/binaryen
            /tmp/greengames/sources
          key: toolchain-${{ hashFiles('scripts/lib/toolchain.sh', 'scripts/lib/sources.sh') }}
      - run: scripts/test.sh

name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:
  workflow_call:

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

env:
  CARGO_TERM_COLOR: always
  # A clean clone is built once, so there is nothing for incremental compilation to reuse.
  CARGO_INCREMENTAL: 0

jobs:
  test:
    runs-on: ubuntu-latest
    # The tests install Debian's browsers. Ubuntu has them only as snaps.
    container:
      image: rust:1.95.0-bookworm
      # Something must reap the browsers that the tests kill.
      options: --init --shm-size=2g
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - name: Let git read a checkout that belongs to the runner's user
        run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: ./.github/actions/prepare
        with:
          # The image's own. Warnings are denied, and each new clippy has new ones.
          rust: 1.95.0
      - run: cargo xtask test

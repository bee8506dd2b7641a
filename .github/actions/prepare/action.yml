name: Prepare
description: Rust, Node and the caches. `cargo xtask` installs the rest.

runs:
  using: composite
  steps:
    - shell: bash
      run: |
        rustup toolchain install stable --profile minimal --no-self-update
        rustup default stable
        echo "XDG_CACHE_HOME=$RUNNER_TEMP" >> "$GITHUB_ENV"
    - uses: actions/setup-node@v6
      with:
        node-version: 24
        cache: npm
    - uses: Swatinem/rust-cache@v2
    - uses: actions/cache@v4
      with:
        path: ${{ runner.temp }}/tictactoe-tools
        key: tools-${{ runner.os }}-${{ github.job }}-${{ hashFiles('xtask/src/setup/tools.rs') }}
        restore-keys: tools-${{ runner.os }}-${{ github.job }}-

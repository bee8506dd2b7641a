name: Prepare
description: Rust, Node and the caches. `cargo xtask` installs the rest.

inputs:
  rust:
    description: The toolchain.
    default: stable

runs:
  using: composite
  steps:
    - shell: bash
      env:
        TOOLCHAIN: ${{ inputs.rust }}
      run: |
        rustup toolchain install "$TOOLCHAIN" --profile minimal --no-self-update
        rustup default "$TOOLCHAIN"
        echo "XDG_CACHE_HOME=$RUNNER_TEMP" >> "$GITHUB_ENV"
    - uses: actions/setup-node@v6
      with:
        node-version: 24
        cache: npm
    - uses: Swatinem/rust-cache@v2
    - uses: actions/cache@v5
      with:
        path: ${{ env.XDG_CACHE_HOME }}/tictactoe-tools
        key: tools-${{ runner.os }}-${{ github.job }}-${{ hashFiles('xtask/src/setup/tools.rs') }}
        restore-keys: tools-${{ runner.os }}-${{ github.job }}-

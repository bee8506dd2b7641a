name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  # First, so that a wrong tag costs no builds.
  tag:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/prepare
      - run: cargo xtask check-tag "$GITHUB_REF_NAME"

  test:
    needs: tag
    uses: ./.github/workflows/test.yml

  build:
    needs: tag
    uses: ./.github/workflows/build.yml
    secrets:
      keystore: ${{ secrets.ANDROID_KEYSTORE }}
      keystore-password: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}

  site:
    needs: tag
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/prepare
      - run: cargo xtask web --no-serve
      - run: zip --recurse-paths ../site.zip .
        working-directory: target/web
      - uses: actions/upload-artifact@v7
        with:
          name: download-site
          path: target/site.zip
          if-no-files-found: error

  publish:
    needs: [test, build, site]
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/prepare
      - uses: actions/download-artifact@v7
        with:
          pattern: download-*
          merge-multiple: true
          path: target/artifacts
      - run: cargo xtask release "$GITHUB_REF_NAME"
      - run: >-
          gh release create "$GITHUB_REF_NAME" target/publish/*
          --verify-tag --title "Tic-Tac-Toe ${GITHUB_REF_NAME#v}" --notes-file target/publish.md
        env:
          GH_TOKEN: ${{ github.token }}

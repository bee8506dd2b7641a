name: Build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:
  # Only a release passes the key. These are not the repository's names for it, or every run would have it.
  workflow_call:
    secrets:
      keystore:
        required: false
      keystore-password:
        required: false

permissions:
  contents: read

concurrency:
  group: build-${{ github.ref }}
  cancel-in-progress: true

env:
  CARGO_TERM_COLOR: always

jobs:
  desktop:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Ubuntu that GitHub keeps, so that the .deb runs on all that are newer.
          - { os: ubuntu-24.04, installer: release/bundle/deb/*.deb }
          - { os: windows-latest, installer: release/bundle/nsis/*.exe }
          - { os: macos-latest, installer: universal-apple-darwin/release/bundle/dmg/*.dmg }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/prepare
      - run: cargo xtask package
      - uses: actions/upload-artifact@v7
        with:
          name: download-${{ runner.os }}
          path: target/${{ matrix.installer }}
          if-no-files-found: error

  android:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    env:
      NDK_VERSION: 29.0.14206865
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/prepare
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 21
      - name: Install the NDK
        run: |
          "$ANDROID_HOME/cmdline-tools/latest/bin/sdkmanager" "ndk;$NDK_VERSION"
          echo "NDK_HOME=$ANDROID_HOME/ndk/$NDK_VERSION" >> "$GITHUB_ENV"
      - run: cargo xtask android
        env:
          ANDROID_KEYSTORE: ${{ secrets.keystore }}
          ANDROID_KEYSTORE_PASSWORD: ${{ secrets.keystore-password }}
      - name: Check the permissions and the page size
        run: .github/scripts/inspect-apk.sh target/android/*.apk
      - uses: actions/upload-artifact@v7
        with:
          name: download-android
          path: target/android/*
          if-no-files-found: error

  emulator:
    needs: android
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v7
        with:
          name: download-android
      - name: Let the emulator use KVM
        run: sudo chmod a+rw /dev/kvm
      - uses: reactivecircus/android-emulator-runner@v2
        with:
          # Older images carry a WebView that is too old for the wasm.
          api-level: 35
          target: google_apis
          arch: x86_64
          script: .github/scripts/start-apk.sh ./*.apk
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: emulator
          path: emulator.*

  ios:
    # A release has no iOS app, so it does not wait for one.
    if: github.ref_type != 'tag'
    runs-on: macos-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/prepare
      - run: cargo xtask ios
      - name: Check that the privacy manifest is in the app, and pack it
        working-directory: src-tauri/gen/apple/build/arm64-sim
        run: |
          test -f Tic-Tac-Toe.app/PrivacyInfo.xcprivacy
          tar -czf "$GITHUB_WORKSPACE/ios-simulator.tar.gz" Tic-Tac-Toe.app
      - uses: actions/upload-artifact@v7
        with:
          name: ios-simulator
          path: ios-simulator.tar.gz
          if-no-files-found: error

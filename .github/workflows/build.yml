name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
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
          - { os: ubuntu-24.04, installer: deb/*.deb }
          - { os: windows-latest, installer: nsis/*.exe }
          - { os: macos-latest, installer: dmg/*.dmg }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/prepare
      - run: cargo xtask package
      - uses: actions/upload-artifact@v5
        with:
          name: desktop-${{ runner.os }}
          path: target/release/bundle/${{ matrix.installer }}
          if-no-files-found: error

  android:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    env:
      NDK_VERSION: 29.0.14206865
      OUTPUTS: src-tauri/gen/android/app/build/outputs
      APK: src-tauri/gen/android/app/build/outputs/apk/universal/release/app-universal-release.apk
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
      - name: Check the permissions and the page size
        run: .github/scripts/inspect-apk.sh "$APK"
      - uses: actions/upload-artifact@v5
        with:
          name: android
          path: |
            ${{ env.APK }}
            ${{ env.OUTPUTS }}/bundle/universalRelease/*.aab
          if-no-files-found: error

  emulator:
    needs: android
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v6
        with:
          name: android
      - name: Let the emulator use KVM
        run: sudo chmod a+rw /dev/kvm
      - uses: reactivecircus/android-emulator-runner@v2
        with:
          # Older images carry a WebView that is too old for the wasm.
          api-level: 35
          target: google_apis
          arch: x86_64
          script: .github/scripts/start-apk.sh apk/universal/release/app-universal-release.apk
      - uses: actions/upload-artifact@v5
        if: always()
        with:
          name: emulator
          path: emulator.*

  ios:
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
      - uses: actions/upload-artifact@v5
        with:
          name: ios-simulator
          path: ios-simulator.tar.gz
          if-no-files-found: error

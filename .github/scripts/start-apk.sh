#!/usr/bin/env bash
# Starts the APK on the emulator, and leaves emulator.png and emulator.log behind.
set -euo pipefail

apk=${1:?name the APK}
package=app.tictactoe.game

keep_evidence() {
  adb exec-out screencap -p > emulator.png
  adb logcat -d > emulator.log
}
trap keep_evidence EXIT

fail() {
  echo "$1" >&2
  exit 1
}

# A live process does not prove that the page loaded; its first command does.
start() {
  adb logcat -b all -c
  adb shell am start -W -n "$app/$package.MainActivity"
  for _ in {1..60}; do
    [[ $(adb logcat -d -s RustStdoutStderr) == *"tictactoe: interface ready"* ]] && return
    sleep 2
  done
  fail "The interface did not report that it is ready."
}

adb install "$apk"
# A test build's application id has a suffix.
app=$(adb shell pm list packages "$package" | sed 's/^package://')
start

process=$(adb shell pidof "$app")
adb shell settings put system accelerometer_rotation 0
for change in "settings put system user_rotation 1" "settings put system font_scale 2.0" "wm density 280"; do
  adb logcat -b events -c
  adb shell "$change"
  sleep 5
  [[ $(adb shell pidof "$app") == "$process" ]] || fail "The app died after: $change"
  if [[ $(adb logcat -b events -d -s wm_on_create_called) == *"$package"* ]]; then
    fail "The activity was recreated after: $change"
  fi
done

adb shell am force-stop "$app"
start
echo "The app started, outlived three changes of display, and started again."

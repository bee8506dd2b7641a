#!/usr/bin/env bash
# Checks what only a finished APK shows: its merged permissions, and its fitness for 16 KB pages.
set -euo pipefail

apk=${1:?name the APK}
tools=$(printf '%s\n' "$ANDROID_HOME"/build-tools/* | sort --version-sort | tail -n 1)

fail() {
  echo "$apk: $1" >&2
  exit 1
}

# AndroidX adds the last one. It is the app's own, and grants nothing.
permissions=$("$tools/aapt2" dump permissions "$apk" | sed -n "s/^uses-permission[^']*'\([^']*\)'.*/\1/p")
[[ $permissions == *android.permission.VIBRATE* ]] || fail "cannot vibrate"
for permission in $permissions; do
  case $permission in
    android.permission.VIBRATE | *.DYNAMIC_RECEIVER_NOT_EXPORTED_PERMISSION) ;;
    *) fail "asks for $permission" ;;
  esac
done

"$tools/zipalign" -c -P 16 4 "$apk" || fail "is not aligned to 16 KB"

libraries=$(mktemp -d)
trap 'rm -r "$libraries"' EXIT
# Only 64-bit devices have 16 KB pages.
unzip -q "$apk" 'lib/arm64-v8a/*.so' 'lib/x86_64/*.so' -d "$libraries"
for library in "$libraries"/lib/*/*.so; do
  alignments=$(readelf --wide --program-headers "$library" | awk '$1 == "LOAD" { print $NF }')
  for alignment in $alignments; do
    ((alignment >= 16384)) || fail "${library#"$libraries"/} is aligned to $alignment, not to 16 KB"
  done
done
echo "$apk: only vibration is asked for, and 16 KB pages are supported"

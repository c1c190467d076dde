#!/usr/bin/env bash
# Gradescope runs this once, as root, as it builds the image.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)

if ! command -v cc >/dev/null || ! command -v curl >/dev/null; then
  apt-get update
  DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends ca-certificates curl gcc libc6-dev
fi
if ! command -v cargo >/dev/null; then
  curl --proto '=https' -sSf https://sh.rustup.rs | sh -s -- -y --profile minimal --default-toolchain '{{rust}}'
  PATH="${CARGO_HOME:-$HOME/.cargo}/bin:$PATH"
fi

cd "$here/gridwise"
cargo build --locked --package xtask --target-dir target

# Submissions are marked as `nobody`, who cannot enter root's home.
sysroot=$(rustc --print sysroot)
mkdir -p "$here/toolchain" target/gridwise
cp -a "$sysroot/bin" "$sysroot/lib" "$here/toolchain"
chmod -R a+rX "$here"
chown -R nobody target/gridwise

# A wrong image must fail here, and not later as a class of zeros.
trial=$(mktemp -d)
trap 'rm -rf "$trial"' EXIT
chmod a+rx "$trial"
ln -s "$here" "$trial/source"
cp -R "$here/trial" "$trial/submission"
fail() {
  cat "$trial/results/results.json" >&2
  echo "The trial submission was not marked, so no student's would be. Choose the Ubuntu 22.04 base image, or a later one." >&2
  exit 1
}
AUTOGRADER_ROOT=$trial bash "$here/run_autograder" || fail
IFS=, read -ra exercises <<<'{{exercises}}'
for exercise in "${exercises[@]}"; do
  grep -Eq "\"$exercise\": \"(passed|failed)\"" "$trial/results/results.json" || fail
done
echo "The trial submission was marked."

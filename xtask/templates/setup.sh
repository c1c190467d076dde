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

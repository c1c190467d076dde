#!/usr/bin/env bash
# Gradescope runs this as root, in a new container for each submission.
set -euo pipefail
root=${AUTOGRADER_ROOT:-/autograder}
results=$root/results/results.json

# Without a results file, Gradescope would give 0 and no reason.
mkdir -p "$root/results"
cat >"$results" <<'END'
{"score": 0, "output_format": "text", "output": "The grader did not finish, so this 0 is not your mark. Submit again, and tell your instructor if it happens twice."}
END

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp -RP "$root/submission" "$work/submission"
chmod -R a+rX "$work"

# This script holds the seed, and any user could read a command line.
for copy in "$0" "$root/source/run_autograder"; do chmod go-rwx "$copy"; done

# As a second user, who can write neither the results nor the grader.
cd "$root/source/gridwise"
setpriv --reuid=nobody --regid=nogroup --clear-groups --no-new-privs \
  env -i PATH="$root/source/toolchain/bin:/usr/bin:/bin" GRIDWISE_SEED='{{seed}}' \
  target/debug/gridwise autograde "$work/submission" \
  --exercise '{{exercises}}' --show-results '{{when}}' >"$work/results.json"
cp "$work/results.json" "$results"

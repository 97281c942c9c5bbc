#!/usr/bin/env bash
# Fails if a program written against the released libraries could stop compiling.
set -euo pipefail

release=63d6bee
tool=${XDG_CACHE_HOME:-$HOME/.cache}/blizzard/semver

# Unoptimised, it builds in a third of the time, and our crates are small.
CARGO_PROFILE_DEV_DEBUG=false cargo install --quiet --debug --locked --root "$tool" cargo-semver-checks@0.51.0
"$tool/bin/cargo-semver-checks" semver-checks --baseline-rev "$release" --release-type minor \
    --package blizzard-core --package blizzard-reference --package blizzard-gen --package blizzard-runner

#!/usr/bin/env bash
# Lints and type-checks the hosts of the warm runtimes, and fails if Java's classes are stale.
set -euo pipefail

hosts=crates/runner/assets/warm
tools=$PWD/target/submission-tools

javac --release 8 -Xlint:all,-options -Werror -d "$tools/warm" "$hosts/WarmHost.java"
diff --recursive "$tools/warm/blizzard_judge" "$hosts/blizzard_judge"

python3 -m venv "$tools/python"
"$tools/python/bin/pip" install --quiet --disable-pip-version-check ruff==0.17.8 mypy==2.5.0
"$tools/python/bin/ruff" check --no-cache --quiet "$hosts"
"$tools/python/bin/ruff" format --no-cache --quiet --check --line-length 100 "$hosts"
"$tools/python/bin/mypy" --strict --cache-dir "$tools/mypy" "$hosts"

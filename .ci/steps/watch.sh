#!/usr/bin/env bash
# Lints and type-checks the watchers.
set -euo pipefail

watchers=crates/runner/assets/watch
tools=$PWD/target/submission-tools

gcc -std=gnu11 -Wall -Wextra -Werror -DPLAN='""' -fsyntax-only "$watchers"/*.[ch]
cppcheck --enable=warning,performance,portability --error-exitcode=1 --quiet -DPLAN='""' "$watchers"

javac -source 8 -target 8 -Xlint:all,-options -Werror -d "$tools/classes" "$watchers"/*.java

python3 -m venv "$tools/python"
"$tools/python/bin/pip" install --quiet --disable-pip-version-check ruff==0.17.8 mypy==2.5.0
"$tools/python/bin/ruff" check --no-cache --quiet "$watchers"
"$tools/python/bin/ruff" format --no-cache --quiet --check --line-length 100 "$watchers"
"$tools/python/bin/mypy" --strict --cache-dir "$tools/mypy" "$watchers"

#!/usr/bin/env bash
# Lints and type-checks the Python: the runner's, the mend search's, the site's and the submissions.
set -euo pipefail

tools=target/python-tools
sources=(crates/runner/assets crates/diagnose/src crates/web/site testdata/submissions)

python3 -m venv "$tools"
"$tools/bin/pip" install --quiet --disable-pip-version-check ruff==0.17.8 mypy==2.5.0
"$tools/bin/ruff" check --no-cache --quiet "${sources[@]}"
"$tools/bin/ruff" format --no-cache --quiet --check --line-length 100 "${sources[@]}"
"$tools/bin/mypy" --strict --cache-dir "$tools/mypy" "${sources[@]}"

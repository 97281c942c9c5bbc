#!/usr/bin/env bash
# Fails if a generated file is stale, or if the fast solver and the reference disagree.
set -euo pipefail

target/debug/xtask testdata --check
target/debug/judge compare --cases 3000

# Other people's cases are never part of the project, but are checked where they lie beside it.
if [[ -d ../shared/cases ]]; then
    target/debug/judge compare ../shared/cases
fi

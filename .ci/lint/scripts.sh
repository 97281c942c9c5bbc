#!/usr/bin/env bash
# Lints the CI scripts and the workflows.
set -euo pipefail

shellcheck --shell=bash .ci/{run,install} .ci/*/*.sh

lint=target/tools/actionlint
[[ -x $lint/bin/actionlint ]] ||
    micromamba create --yes --quiet --prefix "$PWD/$lint" --channel conda-forge actionlint=1.7.12
"$lint/bin/actionlint" .github/workflows/*.yml

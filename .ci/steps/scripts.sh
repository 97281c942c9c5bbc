#!/usr/bin/env bash
# Lints the CI scripts.
set -euo pipefail

shellcheck --shell=bash .ci/run .ci/steps/*.sh

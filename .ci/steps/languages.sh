#!/usr/bin/env bash
# The tests that need other languages or confinement. Those that download a toolchain, or search for
# a whole suite, are in .ci/full.
set -euo pipefail

cargo test --workspace --tests -- --ignored --skip condas_ --skip mono_ --skip kotlin_ --skip after_a_search_

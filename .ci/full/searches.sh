#!/usr/bin/env bash
# The tests that search for a whole private suite.
set -euo pipefail

cargo test --workspace --test cli -- --ignored after_a_search_

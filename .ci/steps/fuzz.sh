#!/usr/bin/env bash
# The fuzz targets are a workspace of their own, which the other checks do not reach.
set -euo pipefail

cargo fmt --manifest-path crates/fuzz/Cargo.toml --check
cargo clippy --manifest-path crates/fuzz/Cargo.toml --locked --target-dir target/fuzz -- -D warnings

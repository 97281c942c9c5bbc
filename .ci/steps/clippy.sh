#!/usr/bin/env bash
# rustfmt, clippy and rustdoc.
set -euo pipefail

cargo fmt --all --check
cargo clippy --locked --workspace --all-targets -- -D warnings
RUSTDOCFLAGS="-D warnings" cargo doc --workspace --no-deps --document-private-items

# The fuzz targets are a workspace of their own. Nothing is linked, so libFuzzer need not be built.
cargo fmt --manifest-path crates/fuzz/Cargo.toml --check
CUSTOM_LIBFUZZER_PATH=unused/libfuzzer.a \
    cargo clippy --manifest-path crates/fuzz/Cargo.toml --locked --target-dir target -- -D warnings

#!/usr/bin/env bash
# Runs the solver's tests on 64-bit Arm, under qemu-user.
set -euo pipefail

# The newest that conda-forge has for this target.
version=1.94
target=aarch64-unknown-linux-gnu
rust=${XDG_CACHE_HOME:-$HOME/.cache}/blizzard/rust-$version
[[ -d $rust/lib/rustlib/$target ]] ||
    micromamba create --yes --quiet --prefix "$rust" --channel conda-forge \
        "rust=$version" "rust-std-$target=$version"

export RUSTC=$rust/bin/rustc
export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc
export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER='qemu-aarch64 -L /usr/aarch64-linux-gnu'
cargo test --locked --quiet --ignore-rust-version --target-dir target/platforms --target "$target" \
    --package blizzard-core --lib --test solver

#!/usr/bin/env bash
# Type-checks the macOS, Windows and ARM64 builds, with toolchains from conda-forge.
set -euo pipefail

# Nothing is linked, so the C of the grammars may as well be compiled for this machine.
export CC=gcc AR=ar CRATE_CC_NO_DEFAULTS=1
# Windows' archiver takes other flags, and all that is needed of it is that its output exists.
AR_x86_64_pc_windows_msvc=$(mktemp)
export AR_x86_64_pc_windows_msvc
trap 'rm "$AR_x86_64_pc_windows_msvc"' EXIT
cat >"$AR_x86_64_pc_windows_msvc" <<'END'
#!/bin/sh
touch "${1#-out:}"
END
chmod +x "$AR_x86_64_pc_windows_msvc"

# check VERSION TARGET PACKAGE
check() {
    local rust=${XDG_CACHE_HOME:-$HOME/.cache}/blizzard/rust-$1
    if [[ ! -d $rust/lib/rustlib/$2 ]]; then
        local verb=create
        [[ ! -d $rust ]] || verb=install
        micromamba "$verb" --yes --quiet --prefix "$rust" --channel conda-forge "rust=$1" "rust-std-$2=$1"
    fi
    RUSTC=$rust/bin/rustc cargo check --locked --quiet --ignore-rust-version \
        --target-dir target/platforms --target "$2" --package "$3"
}

check 1.96 aarch64-apple-darwin blizzard-judge
check 1.96 x86_64-pc-windows-msvc blizzard-judge
# The newest that conda-forge has for it. Only the runner has code for Linux on ARM64 alone.
check 1.94 aarch64-unknown-linux-gnu blizzard-runner

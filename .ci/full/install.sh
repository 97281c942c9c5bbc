#!/usr/bin/env bash
# Both ways of installing from source give a `judge` that needs no checkout.
set -euo pipefail

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
sources=$scratch/sources
# The other crates are compiled once for both ways.
export CARGO_TARGET_DIR=$PWD/target

use_every_command() (
    rm -rf "$sources"
    cd "$(mktemp -d -p "$scratch")"
    judge() { "$scratch/bin/judge" "$@" >/dev/null; }
    judge --version
    judge completions bash
    judge gen -n 7 -m 3 --seed 1 --out made
    judge validate made
    judge solve made/*.in
    judge explain made/*.in --html page.html
    judge compare --cases 100
    judge audit
    judge export --format icpc --out blizzard
    solutions=(blizzard/submissions/accepted/*.cpp)
    judge grade "${solutions[0]}"
    judge stress "${solutions[0]}" --cases 100
    rm "$scratch/bin/judge"
)

git clone --quiet . "$sources"
cargo install --locked --git "file://$sources" --root "$scratch" --no-track blizzard-judge
use_every_command

# The judge's package is built against the other packages, in place of a registry.
rm -rf target/package
cargo package --workspace --exclude xtask --no-verify --allow-dirty
mkdir "$sources"
patches=()
for archive in target/package/*.crate; do
    tar --extract --touch --file "$archive" --directory "$sources"
    name=$(basename "$archive" .crate)
    patches+=("--config=patch.crates-io.${name%-*}.path='$sources/$name'")
done
cargo install --path "$sources"/blizzard-judge-* --root "$scratch" --no-track "${patches[@]}"
use_every_command

# The README's first command, which finds most of its build done.
target/debug/xtask fuzz-compare --cases 3000

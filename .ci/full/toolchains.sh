#!/usr/bin/env bash
# Grades with toolchains from conda-forge: Node.js, GCC, Mono, Kotlin and a new JDK.
set -euo pipefail

cargo test --workspace --test cli -- --ignored condas_ mono_ kotlin_

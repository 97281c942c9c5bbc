#!/usr/bin/env bash
# Lints the C++ that exports carry, with the limits filled in.
set -euo pipefail

scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
target/debug/judge export --format icpc --public --out "$scratch/blizzard"

for source in "$scratch"/blizzard/*_validators/*.cpp crates/export/assets/grader.cpp; do
    g++ -std=c++11 -pedantic -Wall -Wextra -Wshadow -Werror -fsyntax-only "$source"
    cppcheck --std=c++11 --enable=warning,style,performance,portability --error-exitcode=1 --quiet "$source"
done

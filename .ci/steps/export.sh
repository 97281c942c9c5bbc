#!/usr/bin/env bash
# Has the real consumers check fresh exports, and lints the C++ that those carry.
set -euo pipefail

cargo xtask conformance

# As exported, with the limits filled in.
for validator in target/conformance/work/icpc--*/blizzard/*_validators/*.cpp crates/export/assets/grader.cpp; do
    g++ -std=c++11 -pedantic -Wall -Wextra -Wshadow -Werror -fsyntax-only "$validator"
    cppcheck --std=c++11 --enable=warning,style,performance,portability --error-exitcode=1 --quiet "$validator"
done

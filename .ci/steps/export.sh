#!/usr/bin/env bash
# Lints the exported validators, and has the real consumers check fresh exports.
set -euo pipefail

for validator in crates/export/assets/validators/*.cpp; do
    g++ -std=c++11 -pedantic -Wall -Wextra -Wshadow -Werror -fsyntax-only "$validator"
    cppcheck --std=c++11 --enable=warning,style,performance,portability --error-exitcode=1 --quiet "$validator"
done

cargo xtask conformance

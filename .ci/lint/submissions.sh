#!/usr/bin/env bash
# Lints the submissions in C, C++, Java and Rust, and the programs that the grading tests build.
set -euo pipefail

tools=$PWD/target/submission-tools
mkdir -p "$tools"

# Those that must not compile are left out.
sources() {
    find testdata/submissions crates/judge/tests/programs \
        -name "*.$1" -not -path '*/compile_error/*' -print0
}

sources c | xargs -0 gcc -std=gnu11 -Wall -Wextra -Werror -fsyntax-only
sources cpp | xargs -0 g++ -std=c++11 -Wall -Wextra -Werror -fsyntax-only
(sources c && sources cpp) |
    xargs -0 -n 1 cppcheck --enable=warning,performance,portability --error-exitcode=1 --quiet

sources java | xargs -0 javac -Xlint:all -Werror -d "$tools/classes"

sources rs | xargs -0 rustfmt --check --edition 2021
sources rs | xargs -0 -n 1 clippy-driver --edition 2021 -D warnings --emit=metadata --out-dir "$tools"

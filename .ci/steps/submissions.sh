#!/usr/bin/env bash
# Lints and type-checks the submissions, and the programs that the grading tests build.
set -euo pipefail

tools=$PWD/target/submission-tools
mkdir -p "$tools"

# Those that must not compile are left out.
sources() {
    find testdata/submissions crates/judge/tests/programs \
        -name "*.$1" -not -path '*/compile_error/*' -print0
}

scripts() {
    sources js
    printf '%s\0' crates/runner/assets/watch/*.cjs
}

sources c | xargs -0 gcc -std=gnu11 -Wall -Wextra -Werror -fsyntax-only
sources cpp | xargs -0 g++ -std=c++11 -Wall -Wextra -Werror -fsyntax-only
(sources c && sources cpp) |
    xargs -0 -n 1 cppcheck --enable=warning,performance,portability --error-exitcode=1 --quiet

sources java | xargs -0 javac -Xlint:all -Werror -d "$tools/classes"

sources rs | xargs -0 rustfmt --check --edition 2021
sources rs | xargs -0 -n 1 clippy-driver --edition 2021 -D warnings --emit=metadata --out-dir "$tools"

npm install --prefix "$tools" --no-audit --no-fund --ignore-scripts --silent \
    eslint@10.17.0 @eslint/js@10.0.1 globals@17.15.1 typescript@5.9.3 @types/node@20.19.0
# Beside the tools, so that its imports resolve.
cat > "$tools/eslint.config.mjs" <<'CONFIG'
import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { languageOptions: { sourceType: "commonjs", globals: globals.node } },
];
CONFIG
scripts | xargs -0 "$tools/node_modules/.bin/eslint" --config "$tools/eslint.config.mjs" --max-warnings 0
scripts | xargs -0 "$tools/node_modules/.bin/tsc" --allowJs --checkJs --noEmit --strict \
    --target es2023 --module node16 --typeRoots "$tools/node_modules/@types" --types node

#!/usr/bin/env bash
# Lints and type-checks the scripts of the page that `judge explain` writes. Needs Node.js and npm.
set -euo pipefail

tools=$PWD/target/page-tools
scripts=crates/picture/templates

npm install --prefix "$tools" --no-audit --no-fund --ignore-scripts --silent \
    eslint@10.17.0 @eslint/js@10.0.1 globals@17.15.1 typescript@5.9.3

# Beside the tools, so that its imports resolve.
cat > "$tools/eslint.config.mjs" <<'CONFIG'
import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    // The files are joined into one classic script, and declare what they take from each other.
    languageOptions: { sourceType: "script", globals: globals.browser },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
];
CONFIG

"$tools/node_modules/.bin/eslint" --config "$tools/eslint.config.mjs" --max-warnings 0 "$scripts"
"$tools/node_modules/.bin/tsc" --allowJs --checkJs --noEmit --strict \
    --target es2023 --lib es2023,dom,dom.iterable "$scripts"/*.js

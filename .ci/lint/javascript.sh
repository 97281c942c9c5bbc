#!/usr/bin/env bash
# Lints and type-checks the site, the player, and the JavaScript that the judge runs.
set -euo pipefail

PATH=$PWD/crates/web/node_modules/.bin:$PATH
# Those that must not compile are left out.
mapfile -t programs < <(find testdata/submissions crates/judge/tests/programs crates/runner/assets crates/diagnose/src \
    -name '*.*js' -not -path '*/compile_error/*')
check=(tsc --allowJs --checkJs --noEmit --strict --skipLibCheck --target es2023)

eslint --config crates/web/eslint.config.js --max-warnings 0 \
    crates/web crates/picture/templates "${programs[@]}"
prettier --check --print-width 100 --log-level warn "crates/web/**/*.{js,ts}"
tsc --project crates/web
"${check[@]}" --lib es2023,dom,dom.iterable crates/picture/templates/*.js
"${check[@]}" --module node16 --typeRoots crates/web/node_modules/@types --types node "${programs[@]}"

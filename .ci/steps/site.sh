#!/usr/bin/env bash
# Builds the site, lints it and the player, and drives it in Chromium and Firefox. Needs Node.js 20.
set -euo pipefail

cargo xtask web

tools=crates/web/node_modules/.bin
"$tools/eslint" --config crates/web/eslint.config.js --max-warnings 0 crates/web crates/picture/templates
"$tools/prettier" --check --print-width 100 --log-level warn "crates/web/**/*.{js,ts}"
"$tools/tsc" --project crates/web
"$tools/tsc" --allowJs --checkJs --noEmit --strict \
    --target es2023 --lib es2023,dom,dom.iterable crates/picture/templates/*.js

npm test --prefix crates/web
SITE_BROWSER=firefox-esr node --test crates/web/tests/page.test.js

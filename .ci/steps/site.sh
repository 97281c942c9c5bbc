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

python=target/submission-tools/python
driver=crates/web/site/sandbox/driver.py
python3 -m venv "$python"
"$python/bin/pip" install --quiet --disable-pip-version-check ruff==0.17.8 mypy==2.5.0
"$python/bin/ruff" check --no-cache --quiet "$driver"
"$python/bin/ruff" format --no-cache --quiet --check --line-length 100 "$driver"
MYPYPATH=crates/runner/assets/watch "$python/bin/mypy" --strict --cache-dir target/mypy "$driver"

npm test --prefix crates/web
SITE_BROWSER=firefox-esr node --test crates/web/tests/page.test.js

#!/usr/bin/env bash
# Drives the site in Firefox and WebKit, and gives it every submission in Chromium.
set -euo pipefail

gecko=$PWD/target/tools/geckodriver
[[ -x $gecko/bin/geckodriver ]] ||
    micromamba create --yes --quiet --prefix "$gecko" --channel conda-forge geckodriver=0.36

target/debug/xtask web
SITE_BROWSER=firefox PATH=$PATH:$gecko/bin node --test crates/web/tests/page.test.js
SITE_BROWSER=webkit xvfb-run --auto-servernum node --test crates/web/tests/page.test.js
node --test crates/web/tests/fixtures.test.js

#!/usr/bin/env bash
# Builds the site, and drives it and the player in Chromium.
set -euo pipefail

target/debug/xtask web
npm test --prefix crates/web

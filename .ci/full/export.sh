#!/usr/bin/env bash
# Has the judges' own tools check fresh exports.
set -euo pipefail

target/debug/xtask conformance

#!/usr/bin/env bash
# Builds a release, and grades with its wheel and its archive outside the checkout.
set -euo pipefail

elsewhere=$(mktemp -d)
trap 'rm -rf "$elsewhere"' EXIT
# The site has a step of its own.
target/debug/xtask dist --no-site --out "$elsewhere"
cp testdata/submissions/accepted/solution.cpp "$elsewhere"
cd "$elsewhere"

python3 -m venv tools
tools/bin/pip install --quiet --disable-pip-version-check uv==0.13.15
UV_TOOL_DIR=$PWD/uv UV_TOOL_BIN_DIR=$PWD/bin tools/bin/uv tool install --no-cache --offline --python tools/bin/python ./*.whl
bin/judge grade solution.cpp | tail -n 1

mkdir unpacked
tar -xzf ./*.tar.gz -C unpacked --strip-components 1
unpacked/judge grade solution.cpp | tail -n 1
test -s unpacked/completions/judge.bash

newest=$(objdump --dynamic-syms unpacked/judge | grep -o 'GLIBC_[0-9.]*' | sort --version-sort | tail -n 1)
echo "The binary needs $newest."
printf '%s\n' "$newest" GLIBC_2.17 | sort --version-sort --check

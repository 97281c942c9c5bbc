# Builds a release when a version is tagged.
# actionlint accepts this file, but it has never been run.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  judge:
    strategy:
      matrix:
        os: [ubuntu-latest, ubuntu-24.04-arm, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install stable --profile minimal && rustup default stable
      - run: cargo xtask dist --no-site
      - name: Grade with the wheel
        run: |
          pipx install target/dist/*.whl
          judge grade testdata/submissions/accepted/solution.cpp
      - uses: actions/upload-artifact@v4
        with:
          name: judge-${{ matrix.os }}
          path: target/dist

  release:
    needs: judge
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: judge-*
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

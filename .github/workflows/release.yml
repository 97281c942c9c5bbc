# Builds a release when a version is tagged, and publishes the site on GitHub Pages.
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
        # The oldest Linux on offer, so that the wheel suits the most C libraries.
        os: [ubuntu-22.04, ubuntu-22.04-arm, macos-latest]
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

  site:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: rustup toolchain install stable --profile minimal --target wasm32-unknown-unknown && rustup default stable
      - run: cargo xtask web
      - uses: actions/upload-pages-artifact@v4
        with:
          path: target/site
      - id: deploy
        uses: actions/deploy-pages@v4

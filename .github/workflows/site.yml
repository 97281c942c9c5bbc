# Publishes the site on GitHub Pages, which by default takes a deployment only from the default branch.
# First choose "GitHub Actions" as the source, under the repository's Settings > Pages.
# actionlint accepts this file, but it has never been run.
name: Site

on:
  push:
    branches: [main]
  workflow_dispatch:

concurrency: pages

jobs:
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

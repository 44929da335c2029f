# Tests a tag such as v0.2.0, and publishes its files and its site. See docs/develop.md.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: sudo apt-get update && xargs sudo apt-get install --yes < tests/packages.txt
      # With CI set, a test whose program is missing would fail. .ci/run runs those too.
      - run: env -u CI make check test
      - run: make release ARGS="--tag $GITHUB_REF_NAME"
      - uses: actions/upload-artifact@v4
        with:
          name: release
          path: build/release
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build/web

  files:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: release
      - run: gh release create "$GITHUB_REF_NAME" ./* --verify-tag --notes "See CHANGELOG.md."
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  site:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

name: Site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

# A version that has begun to go out is left to finish.
concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  site:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/prepare
      - run: cargo xtask web --no-serve
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/web

  publish:
    needs: site
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - id: publish
        uses: actions/deploy-pages@v5

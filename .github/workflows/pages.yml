# In the repository's settings, set the source of Pages to "GitHub Actions".
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          # The oldest that the package supports.
          node-version: 20
          cache: npm
      # The toolchain then comes from conda-forge, as it does wherever the tests have run.
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - uses: actions/cache@v6
        with:
          path: ~/.cache/nqueens-wasm
          key: toolchain-${{ runner.os }}-${{ hashFiles('scripts/toolchain/**') }}
      # The preview of a link needs the site's own address.
      - id: pages
        uses: actions/configure-pages@v6
      - run: echo "SITE_URL=$BASE_URL" >> "$GITHUB_ENV"
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
      # Both build site/dist, so what is published is what was tested.
      - run: npm test
      - run: npm run test:all -- site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site/dist

  deploy:
    needs: test
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5

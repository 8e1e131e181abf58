# docs/internals/developing.md has the steps of a release, and the settings that this needs.
name: Release

on:
  push:
    tags: ["v*"]

permissions: {}

concurrency:
  group: release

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
      - name: The tag must name the version
        run: test "$GITHUB_REF_NAME" = "v$(node -p "require('./package.json').version")"
      # The toolchain then comes from conda-forge, as it does wherever the tests have run.
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - id: pages
        uses: actions/configure-pages@v6
      - name: Name the site and the repository, for links and for provenance
        run: |
          printf 'SITE_URL=%s\nSOURCE_URL=%s\n' "$SITE_URL" "$SOURCE_URL" >> "$GITHUB_ENV"
          npm pkg set homepage="$SITE_URL" repository.type=git repository.url="git+$SOURCE_URL.git"
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
          SOURCE_URL: ${{ github.server_url }}/${{ github.repository }}
      # Nothing is built twice, so what is published is what was tested.
      - run: npm test
      - run: npm run test:all -- site
      - run: npm run test:all -- package
      - run: npm pack
      - uses: actions/upload-artifact@v7
        with:
          name: package
          path: "*.tgz"
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site/dist

  # This job can publish, so it runs none of the project's code or dependencies.
  package:
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      id-token: write
    steps:
      - uses: actions/setup-node@v7
        with:
          # Its npm has trusted publishing.
          node-version: 24
      - uses: actions/download-artifact@v8
        with:
          name: package
      # npm tries trusted publishing first. Only a package that it does not have yet needs a token.
      - if: env.NPM_TOKEN != ''
        run: npm config set "$(npm config get registry | sed 's/^https://'):_authToken" "$NPM_TOKEN"
      - run: npm publish ./*.tgz --provenance --access public
    env:
      NPM_TOKEN: ${{ secrets.NPM_TOKEN }}

  site:
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5

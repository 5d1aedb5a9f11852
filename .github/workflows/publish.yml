name: Publish

on:
  workflow_call:
    inputs:
      tested:
        type: boolean
        required: true
  # Started like this, it publishes only if the code is that of the live site.
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

jobs:
  publish:
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    env:
      WORDSIEVE_SOURCE: ${{ github.server_url }}/${{ github.repository }}
      WORDSIEVE_SITE: ${{ vars.WORDSIEVE_SITE }}
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: python -m pip install --quiet .
      - name: Build, with every day that the site has
        run: python -m web.build.hosting build ${{ inputs.tested && '--tested' || '' }}
      - name: Pack the site as Pages takes it
        run: tar --directory dist --create --file artifact.tar .
      - uses: actions/upload-artifact@v7
        with:
          name: github-pages
          path: artifact.tar
          retention-days: 1
      - id: deployment
        uses: actions/deploy-pages@v5
      - name: Check the live site
        run: python -m web.build.hosting check

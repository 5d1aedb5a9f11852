name: Test and deploy

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:
  schedule:
    - cron: "23 12 * * *" # yesterday ends everywhere at 12:00 UTC

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    env:
      WORDSIEVE_SOURCE: ${{ github.server_url }}/${{ github.repository }}
      WORDSIEVE_SITE: ${{ vars.WORDSIEVE_SITE || format('https://{0}.github.io/{1}/', github.repository_owner, github.event.repository.name) }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - name: Install WebKit
        run: sudo apt-get update -qq && sudo apt-get install -y -qq webkit2gtk-driver xvfb xauth dbus-x11
      - name: Build and test
        run: bash .ci/run
      - name: Keep the past answers from run to run
        if: github.event_name != 'pull_request'
        uses: actions/cache@v4
        with:
          path: data/past-answers.csv
          key: past-answers-${{ hashFiles('data/past-answers.csv') }}-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: past-answers-${{ hashFiles('data/past-answers.csv') }}-
      - name: Add the days that have ended
        if: github.event_name != 'pull_request'
        run: .venv/bin/python -m pysolver update-past data/past-answers.csv
        timeout-minutes: 20
        continue-on-error: true # the file is still whole, and the site says what it lacks
      - name: Build with them
        run: python3 build.py
      - name: Pack the site as Pages takes it
        run: tar --directory dist --create --file artifact.tar .
      - uses: actions/upload-artifact@v7
        with:
          name: github-pages
          path: artifact.tar
          retention-days: 1

  deploy:
    if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
    needs: test
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5

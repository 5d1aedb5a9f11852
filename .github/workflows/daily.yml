# In a file of its own, since GitHub disables a whole file with a schedule after 60 idle days.
name: Add past answers

on:
  schedule:
    - cron: "23 12 * * *" # yesterday ends everywhere at 12:00 UTC
  workflow_dispatch:

permissions:
  contents: write # to commit the new days
  actions: write # to start publish.yml

concurrency: past-answers

jobs:
  add:
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-24.04
    timeout-minutes: 75
    env:
      GH_TOKEN: ${{ github.token }}
      WORDSIEVE_SITE: ${{ vars.WORDSIEVE_SITE }}
    steps:
      - uses: actions/checkout@v6
        with:
          ref: main
          fetch-depth: 0
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python -m pip install --quiet .
      - name: Commit the days that have ended, and publish them
        run: python -m web.build.hosting daily

name: Gate

on:
  pull_request:
  merge_group:

jobs:
  gate:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: write
      checks: write
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: npm ci
      - uses: OWNER/pantheon-gate/.github/actions/gate@v1
        with:
          retention-days: 14

name: Gate

on:
  pull_request:
  merge_group:

permissions:
  contents: read
  pull-requests: read

jobs:
  lint:
    runs-on: ubuntu-latest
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
          sensors: lint
          comment: false
          check-run: false

  test:
    runs-on: ubuntu-latest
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
          sensors: test
          comment: false
          check-run: false

  gate:
    needs: [lint, test]
    if: always()
    runs-on: ubuntu-latest
    permissions:
      actions: read
      pull-requests: write
      checks: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: pantheon-gate.*
          path: ${{ runner.temp }}/results
      - uses: OWNER/pantheon-gate@v1
        with:
          mode: publish
          results: ${{ runner.temp }}/results
          expected-results: 2
      - name: Require the other jobs to have succeeded
        if: needs.lint.result != 'success' || needs.test.result != 'success'
        run: exit 1

name: Gate

on:
  pull_request:
  merge_group:

permissions: {}

jobs:
  checks:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, sensors: lint }
          - { os: ubuntu-latest, sensors: test }
          - { os: windows-latest, sensors: test }
    runs-on: ${{ matrix.os }}
    permissions:
      contents: read
      pull-requests: read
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
          sensors: ${{ matrix.sensors }}
          comment: false
          check-run: false

  gate:
    needs: checks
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
          expected-results: 3
      - name: Require the other jobs to have succeeded
        if: needs.checks.result != 'success'
        run: exit 1

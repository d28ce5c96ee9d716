name: Gate

on:
  pull_request:
    types: [opened, synchronize, reopened, edited]
  merge_group:

concurrency:
  group: ${{ github.workflow }}-${{ github.event.pull_request.number || github.ref }}
  cancel-in-progress: true

jobs:
  gate:
    permissions:
      contents: read
      pull-requests: write
      checks: write
    uses: OWNER/pantheon-gate/.github/workflows/gate.yml@v1
    with:
      node-version: '24'
      setup: npm ci

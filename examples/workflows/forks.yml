name: Gate comment

on: # zizmor: ignore[dangerous-triggers] Nothing is checked out, and the artifact is only read.
  workflow_run:
    workflows: [Gate]
    types: [completed]

permissions: {}

jobs:
  publish:
    if: >-
      github.event.workflow_run.conclusion != 'cancelled' &&
      github.event.workflow_run.head_repository.full_name != github.repository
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
          run-id: ${{ github.event.workflow_run.id }}
          github-token: ${{ github.token }}
      - uses: OWNER/pantheon-gate@v1
        with:
          mode: publish
          results: ${{ runner.temp }}/results
          expected-results: 1
          fail-on: never

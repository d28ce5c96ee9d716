name: download-artifact
description: Copies artifacts out of STAND_IN_ARTIFACTS.
inputs:
  name:
    description: As in actions/download-artifact.
  pattern:
    description: As in actions/download-artifact.
  path:
    description: As in actions/download-artifact.
  run-id:
    description: As in actions/download-artifact.
  github-token:
    description: As in actions/download-artifact.
runs:
  using: node24
  main: main.mjs

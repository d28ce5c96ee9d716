name: upload-artifact
description: Copies a folder into STAND_IN_ARTIFACTS.
inputs:
  name:
    description: As in actions/upload-artifact.
  path:
    description: As in actions/upload-artifact.
  retention-days:
    description: As in actions/upload-artifact.
  if-no-files-found:
    description: As in actions/upload-artifact.
  overwrite:
    description: As in actions/upload-artifact.
runs:
  using: node24
  main: main.mjs

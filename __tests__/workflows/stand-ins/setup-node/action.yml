name: setup-node
description: Says which version was asked for, and installs none.
inputs:
  node-version:
    description: As in actions/setup-node.
  package-manager-cache:
    description: As in actions/setup-node.
runs:
  using: node24
  main: main.mjs

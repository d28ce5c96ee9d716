name: checkout
description: Fetches one commit of a repository under STAND_IN_REPOSITORIES.
inputs:
  repository:
    description: As in actions/checkout.
  ref:
    description: As in actions/checkout.
  token:
    description: As in actions/checkout.
  path:
    description: As in actions/checkout.
  sparse-checkout:
    description: As in actions/checkout.
  persist-credentials:
    description: As in actions/checkout.
runs:
  using: node24
  main: main.mjs

rules:
  unpinned-uses:
    config:
      policies:
        # The examples are for copying, and a copied hash would never be updated. The workflows
        # here use the same major tags, of GitHub's own actions and of micromamba's makers.
        'actions/*': ref-pin
        'mamba-org/setup-micromamba': ref-pin
        'OWNER/pantheon-gate/*': ref-pin
        '*': hash-pin

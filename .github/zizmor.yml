rules:
  unpinned-uses:
    config:
      policies:
        # The examples are for copying, and a copied hash would never be updated. This project's
        # CI uses the same major tags. A test holds the composite and the reusable workflow to hashes.
        'actions/*': ref-pin
        'mamba-org/setup-micromamba': ref-pin
        'OWNER/pantheon-gate/*': ref-pin
        '*': hash-pin
  secrets-outside-env:
    ignore:
      # `gate-token` is passed in by the caller, and only reads the gate's own code.
      - gate.yml

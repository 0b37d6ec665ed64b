"""Finding, checking and loading theme packs."""

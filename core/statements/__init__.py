"""Bank and card exports to rows, and those rows against a ledger. Reading blocks, so run it in a thread."""

"""Why a rule cannot hold, and what would let it."""

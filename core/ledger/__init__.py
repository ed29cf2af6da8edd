"""What really happened under a plan: its entries, their totals, and where each line stands."""

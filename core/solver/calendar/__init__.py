"""Plans over time: expanded to one line for each period, decided by the usual steps, and folded back."""

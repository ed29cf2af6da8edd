"""A problem as columns, and its rules as bounds on them."""

"""One message in, at most one reply out, durably and in order. It knows nothing of budgets."""

"""One message in, at most one reply out, durably and in order."""

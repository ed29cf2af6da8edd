"""Allot in a terminal: `allot solve` and `allot chat`."""

"""Claude's part: read a thread, and say what it asks for."""

"""What a message does to a conversation. Nothing here writes: a turn returns its Outcome."""

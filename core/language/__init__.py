"""Text to exact expressions: the grammar, checking a problem, edits and quick syntax."""

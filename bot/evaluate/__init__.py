"""`allot eval`: how well the configured model reads labelled conversations."""

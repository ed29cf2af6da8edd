"""Allot on the runtime: load a conversation, let it respond, and save what that changed."""

"""Conversations, messages, revisions and events, kept through SQLAlchemy."""

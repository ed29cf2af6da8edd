"""Allot on Slack: events in, Block Kit out."""

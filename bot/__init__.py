"""The platform adapters and the `allot` command."""

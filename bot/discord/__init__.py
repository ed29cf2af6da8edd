"""Discord's events to Incoming, and a Reply to Discord's messages."""

"""What the operator, and not a person in the chat, must mend."""


class SetupError(Exception):
    """A setting is wrong or a service is out of reach. The text says how to mend it, and holds no secret."""

"""How a reply names people."""

from core.i18n import _
from core.report.strings import one_line

YOU = "You"
"""The stored name of the only person in a conversation on the web or in the terminal."""


def display_name(name: str) -> str:
    """A name that stands by itself. In a sentence, `YOU` needs a template of its own."""
    return _("You") if name == YOU else one_line(name)

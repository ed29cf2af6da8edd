"""Deciding one turn: a Thread and a message in, an Outcome out, and nothing written."""

from core.turns.dialogue.entry import respond
from core.turns.dialogue.forms import form_for

__all__ = ["form_for", "respond"]

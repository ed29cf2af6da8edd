"""Quick syntax: budgets, edits and questions that need no model. docs/quick-syntax.md is its manual."""

from core.language.quick.gathering import Unread, read
from core.language.quick.reader import ReadRule, read_rule, require
from core.language.quick.source import NotQuickSyntax

__all__ = ["NotQuickSyntax", "ReadRule", "Unread", "read", "read_rule", "require"]

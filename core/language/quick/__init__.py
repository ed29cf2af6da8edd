"""Quick syntax: budgets, edits and commands that need no model. docs/quick-syntax.md is its manual."""

from core.language.quick.reader import ReadRule, nearly_an_edit, read, read_rule
from core.language.quick.source import NotQuickSyntax

__all__ = ["NotQuickSyntax", "ReadRule", "nearly_an_edit", "read", "read_rule"]

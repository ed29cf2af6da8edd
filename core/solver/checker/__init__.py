"""The last word on a plan or a clash. It walks each rule's own tree, and uses none of the search."""

from core.solver.checker.clashes import confirm_clash
from core.solver.checker.plans import LargeMiss, verdicts

__all__ = ["LargeMiss", "confirm_clash", "verdicts"]

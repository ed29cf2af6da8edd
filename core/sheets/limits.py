"""The sizes past which a file is refused."""

from core.i18n import N_, _
from core.problem import ProblemError
from core.problem.limits import MAX_LINES
from core.sheets.questions import refusal

MAX_FILE_BYTES = 10 * 2**20
MAX_UNPACKED_BYTES = 40 * 2**20
MAX_CELLS = 150_000
"""Filled cells in all of a file's sheets together."""
MAX_AREA = 3_000_000
"""The same, with the empty rows and cells that come before them."""


def too_large(reason: str, place: str = "") -> ProblemError:
    return refusal(
        reason + " " + _("Copy the budget to a file of its own, or export a shorter statement."), place
    )


def check_count(rows: int) -> None:
    if rows > MAX_LINES:
        text = N_("This has {rows} rows, and the limit is {limit} lines. Add up the small ones first.")
        raise refusal(_(text, rows=format(rows, ","), limit=format(MAX_LINES, ",")))


class Tally:
    """Counts a file's cells as they are read, to stop at the first one too many."""

    def __init__(self) -> None:
        self.filled = 0
        self.area = 0

    def add(self, *, filled: int = 0, area: int = 0) -> None:
        self.filled += filled
        self.area += area
        if self.filled > MAX_CELLS:
            reason = N_("This file has over {cells} cells, and a plan can have {lines} lines.")
            raise too_large(_(reason, cells=format(MAX_CELLS, ","), lines=format(MAX_LINES, ",")))
        if self.area > MAX_AREA:
            raise too_large(
                _("This file spans over {cells} cells, most of them empty.", cells=format(MAX_AREA, ","))
            )

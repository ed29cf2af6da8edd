"""The sizes past which a file is refused."""

from core.problem.limits import MAX_LINES
from core.sheets.questions import refusal

MAX_FILE_BYTES = 10 * 2**20
MAX_UNPACKED_BYTES = 40 * 2**20
MAX_CELLS = 150_000
"""Filled cells in all of a file's sheets together."""
MAX_AREA = 3_000_000
"""The same, with the empty rows and cells that come before them."""

COPY_IT = "Copy the budget to a file of its own."


class Tally:
    """Counts a file's cells as they are read, to stop at the first one too many."""

    def __init__(self) -> None:
        self.filled = 0
        self.area = 0

    def add(self, *, filled: int = 0, area: int = 0) -> None:
        self.filled += filled
        self.area += area
        if self.filled > MAX_CELLS:
            raise refusal(
                f"This file has over {MAX_CELLS:,} cells, and a plan can have {MAX_LINES:,} lines. {COPY_IT}"
            )
        if self.area > MAX_AREA:
            raise refusal(f"This file spans over {MAX_AREA:,} cells, most of them empty. {COPY_IT}")

"""How a spreadsheet's cells become a problem."""

from core.problem.model import Record


class SheetMapping(Record):
    """Which cells mean what, and the rules that apply across rows."""

    sheet: str | None = None

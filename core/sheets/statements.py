"""A list of bank transactions has names and amounts too, and is not a budget."""

from core.i18n import _
from core.sheets import vocabulary
from core.sheets.grid import letters
from core.sheets.questions import refusal
from core.sheets.tables import Table

_DEADLINES = {"due", "deadline", "start", "end", "by", "target", "renewal", "fällig"}


def date_column(table: Table) -> int | None:
    """The column that dates each row, if the table looks like transactions."""
    dates = table.having("date") + table.holding("date")
    dates = [each for each in dates if _DEADLINES.isdisjoint(vocabulary.words(table.title(each)))]
    if not dates or len(table.sample(dates[0])) < 2 or table.having("min", "max", "priority", "score"):
        return None
    if any(table.headings[column].rank > vocabulary.AMOUNT_RANK
           for column in table.having("amount")):  # fmt: skip
        return None
    leads = all(dates[0] <= column for column in table.holding("text"))
    described = any(
        table.headings[column].rank == vocabulary.DESCRIPTION_RANK for column in table.having("name")[:1]
    )
    return dates[0] if leads or described or _is_certain(table) else None


def _is_certain(table: Table) -> bool:
    """By a bank's headings, or by money that goes out."""
    signs = (cell.text[0] in "-−(" for column in table.holding("figure") for cell in table.sample(column))
    return any(signs) or any(vocabulary.is_bank_heading(table.title(column)) for column in table.columns)


def refuse_transactions(table: Table) -> None:
    if (dates := date_column(table)) and _is_certain(table):
        text = _(
            "This looks like a list of bank transactions, not a budget: column {column} dates every row. "
            "To record them as spending, attach it in the conversation of a plan.",
            column=letters(dates),
        )
        raise refusal(text)

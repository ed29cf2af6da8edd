"""Weekly, monthly and yearly figures in one budget, wherever the sheet says which is which."""

from dataclasses import dataclass
from fractions import Fraction
from statistics import mode

from core.i18n import N_, _
from core.sheets import vocabulary
from core.sheets.cell_reader import CellReader
from core.sheets.grid import clip
from core.sheets.questions import SheetQuestion, answer, keep_rows
from core.sheets.rows import Row

_MOST_KEPT = 6


@dataclass(frozen=True)
class _Period:
    times: int | None
    """In a year."""
    place: str = ""
    text: str = ""
    is_sure: bool = False
    """Stated of the figure itself. Under a name such as `Rent (monthly)` it may be a whole year's."""
    says: str = N_("{cell} says “{text}”")

    def __str__(self) -> str:
        return _(self.says, cell=self.place, text=clip(self.text))


def conversions(readers: list[CellReader], *, is_totalled: bool, asks: bool) -> dict[Row, Fraction]:
    """What brings each line to the budget's period. Raises SheetQuestion where that is not known."""
    periods = {row: each for reader in readers for row, each in _periods(reader).items()}
    mapping, account = readers[0].mapping, readers[0].account
    stated = {row: each.times for row, each in periods.items() if each.times}
    if mapping.per and stated:
        account.add(f"per_{mapping.per}", mapping.per)
        account.add("once", *(row.number for row in periods if row not in stated))
        return {row: Fraction(times, vocabulary.times_a_year(mapping.per)) for row, times in stated.items()}
    # A sheet whose own total adds its figures as they stand takes them to be for one period.
    for telling in (
        {row: each for row, each in periods.items() if each.is_sure},
        {row: periods[row] for row in stated if not is_totalled and row.number not in mapping.keep_rows},
    ):
        if asks and len({each.times for each in telling.values()}) > 1:
            raise _question(readers[0], telling)
    if len({each.times for each in periods.values()}) > 1:
        firsts = {times: str(periods[row]) for row, times in reversed(stated.items())}
        account.add("as_written", *sorted(firsts.values()))
    return {}


def _question(reader: CellReader, periods: dict[Row, _Period]) -> SheetQuestion:
    mapping = reader.mapping
    first = next(iter(periods.values()))
    other = next(each for each in periods.values() if each.times != first.times)
    text = _(
        "The periods differ: {one} and {other}. Which period is this budget for?", one=first, other=other
    )
    answers = [answer(f"per {period}", mapping, per=period) for period in ("month", "year", "week")]
    usual = mode(each.times for each in periods.values())
    odd = sorted({row.number for row, each in periods.items() if each.times != usual})
    if len(odd) <= _MOST_KEPT and not any(each.is_sure for each in periods.values()):
        text += " " + _("If the figures are all for one period already, keep the rows as they are.")
        answers.append(keep_rows(mapping, *odd))
    return SheetQuestion(text, answers)


def _periods(reader: CellReader) -> dict[Row, _Period]:
    layout, table = reader.layout, reader.layout.table
    money = layout.having("amount", "cost")
    is_plain = len(money) == 1 and not money[0].times and not layout.having("score")
    # `Annual report` is only a name, unless every line has such a word.
    all_named = all(vocabulary.period_in(row.label) for row in layout.lines)

    def cell(row: int, column: int, times: int | None, *, is_sure: bool = False) -> _Period:
        return _Period(times, reader.place(row, column), reader.sheet.cell(row, column).text, is_sure)

    def period(row: Row) -> _Period:
        number, text = row.number, reader.sheet.cell
        if money and (times := reader.split_period(text(number, money[0].number), money[0].number)[1]):
            return cell(number, money[0].number, times, is_sure=True)
        for column in layout.having("frequency"):
            is_sure = bool(reader.mapping.columns) or column.number in table.having("frequency")
            times = vocabulary.times_a_year(text(number, column.number).text)
            return cell(number, column.number, times, is_sure=is_sure)
        if not is_plain:
            return _Period(None)
        name, figure = layout.having("name")[0].number, money[0].number
        header = max([table.header_row, *(each for each in table.repeats if each < number)])
        if table.has_header and (times := vocabulary.period_in(text(header, figure).text)):
            return cell(header, figure, times)
        if times := vocabulary.period_in(row.label) if all_named else vocabulary.split_period(row.label)[1]:
            return cell(number, name, times)
        if times := vocabulary.period_of_section(row.group):
            says = N_("the group of {cell} says “{text}”")
            return _Period(times, reader.place(number, name), row.group, says=says)
        for above in (header, header - 1):
            if times := vocabulary.period_of_section(text(above, name).text):
                return cell(above, name, times)
        times = vocabulary.period_of_section(reader.sheet.name)
        return _Period(times, text=reader.sheet.name, says=N_("the sheet's name says “{text}”"))

    return {row: period(row) for row in layout.lines}

"""Columns of months, quarters or years, read as a calendar."""

import re
from contextlib import suppress
from dataclasses import replace
from datetime import date
from fractions import Fraction
from itertools import accumulate, pairwise

from core.i18n import N_, _
from core.language.check import check
from core.problem import Problem, ProblemError
from core.problem.json_input import validated
from core.problem.model import Budget, Calendar, Variable
from core.problem.sheet import SheetMapping
from core.problem.units import decimal_places, decimal_text, exact_text
from core.report.number_format import NumberFormat
from core.report.sheet_notes import Account
from core.sheets import vocabulary
from core.sheets.build import Builder
from core.sheets.cell_reader import CellReader
from core.sheets.columns import Column
from core.sheets.entries import Entry, EntryReader, one_unit
from core.sheets.grid import Sheet, Workbook, clip, letters
from core.sheets.judging import Verdict, judge, sheets_named
from core.sheets.over_time.dates import Axis, axis_of, month_name
from core.sheets.over_time.flows import Flows, funded
from core.sheets.questions import Answer, SheetQuestion, UnknownLayout, keep_rows, refusal, skip_rows
from core.sheets.ranges import ranges_of, steered
from core.sheets.readings import INCOME, RIVAL, Reading
from core.sheets.rows import Layout, Row
from core.sheets.sums import Sums
from core.sheets.tables import Table, find_tables

_ZERO = Fraction(0)


def dated_sheets(book: Workbook, mapping: SheetMapping) -> dict[Sheet, Axis]:
    """Those with periods across the top, or else turned so that they have."""
    found = {}
    for sheet in sheets_named(book, mapping):
        for tried in (sheet, sheet.turned()):
            axes = filter(None, map(axis_of, filter(_has_lines, find_tables(Sums(tried), mapping))))
            if axis := max(axes, key=lambda each: len(each.columns), default=None):
                found[tried] = axis
                break
    return found


def _has_lines(table: Table) -> bool:
    """Turned, a list with dates has only rows such as `Amount`."""
    names = table.sample(table.name) if table.name else []
    return any(vocabulary.heading(cell.text).role in ("", "group") for cell in names)


def _axis(part: Layout) -> Axis | None:
    return axis_of(part.table, [each.number for each in part.priced]) if part.priced else None


def _is_dated(reading: Reading) -> bool:
    """Whether all of its amounts stand under the same periods."""
    axes = [_axis(part) for part in reading.parts if part.lines]
    return len({axis and axis.span for axis in axes} - {None}) == 1 and all(axes)


def _verdicts(book: Workbook, mapping: SheetMapping) -> list[Verdict]:
    found = []
    for sheet, axis in dated_sheets(book, mapping).items():
        with suppress(UnknownLayout):  # Such as a sheet that is not filled in yet.
            periods = mapping.model_copy(update={"use": [*map(letters, axis.columns)]})
            found.append(judge(replace(book, sheets=[sheet]), periods))
    return found


def judge_over_time(book: Workbook, mapping: SheetMapping, *, by_model: bool) -> Verdict:
    """As `judge`, among the readings that add up a run of periods."""
    if mapping.amounts or mapping.use or mapping.columns:
        verdicts = [judge(book, mapping, by_model=by_model)]
    else:
        verdicts = _verdicts(book, mapping)
    readings = [each for verdict in verdicts for each in verdict.readings if _is_dated(each)]
    if not readings:
        raise _no_periods()
    if len(verdicts) == 1 and (chosen := verdicts[0].chosen) and _is_dated(chosen):
        return Verdict(readings, chosen)
    readings.sort(key=lambda each: each.standing == INCOME)
    rivals = [each for each in readings if each.standing == RIVAL]
    if len(rivals) != 1 or mapping.amounts:
        return Verdict(readings)
    return (
        Verdict(readings, steered(rivals[0], mapping))
        if rivals[0].is_sure
        else Verdict(readings, doubted=rivals[0])
    )


def _no_periods() -> ProblemError:
    return refusal(
        _(
            "A calendar needs amounts under two or more months, quarters or years that follow each other "
            "with no gap, such as Jan 2027 and Feb 2027. Goals need a column of targets, and debts one of "
            "balances. I found none of these."
        )
    )


def without_bounds(part: Layout) -> Layout:
    """Nothing says whether a bound is for each period or for all, so its column is listed as skipped."""
    kept = part.having("name", "group", "priority", "currency")
    return replace(part, columns=kept + [replace(each, role="amount") for each in part.priced])


class Grid:
    """The lines that a builder holds, period by period, with the income and the cash beside them."""

    def __init__(self, builder: Builder, account: Account, today: date) -> None:
        self.builder, self.account, self.mapping = builder, account, builder.mapping
        sources = dict.fromkeys(entry.source for entry in builder.entries)
        self.axes = {each: axis for each in sources if (axis := _axis(each.layout))}
        self.source = builder.entries[0].source
        axis = self.axes[self.source]
        self.start = self._start(axis, today)
        self.calendar = Calendar(start=self.start.isoformat(), every=axis.every, periods=len(axis.columns))

    def _start(self, axis: Axis, today: date) -> date:
        first, said = axis.first, [int(each) for each in re.findall(r"\d+", self.mapping.start or "")]
        month = (first.month - 1) % 12 + 1
        if first.year and not (first.is_counted and said):
            start = date(first.year + (first.month - 1) // 12, month, first.day)
            if said and said != [start.year, start.month, start.day][: len(said)]:
                raise refusal(_("The sheet's headings start in {month}.", month=month_name(start)))
            return start
        if said[1:] and said[1] != month and not first.is_counted:
            example = f"from {said[0]}"
            raise refusal(
                _("The first column is not for that month. Say only its year: “{example}”.", example=example)
            )
        if said:
            return date(said[0], (said[1:] or [month])[0], (said[2:] or [1])[0])
        table = self.source.layout.table
        above = [
            cell.text
            for row, cells in table.sheet.rows.items()
            if row <= table.header_row
            for cell in cells.values()
        ]
        named = [
            each for each in [*above, table.sheet.name] if re.search(r"(?<![\d.,])20\d\d(?![\d.,]\d)", each)
        ]
        years = sorted({int(year) for each in named for year in re.findall(r"20\d\d", each)})
        is_fiscal = any(re.search(r"(?i)fy|\d[-/–]\d", each) for each in named)
        if len(years) == 1 and first.month == 1 and first.months < 12 and not is_fiscal:
            self.account.add("year", f"“{named[0][:40]}”")
            return date(years[0], 1, 1)
        offered = [date(year, month, 1) for year in dict.fromkeys([*years[:2], today.year + 1, today.year])]
        text = N_(
            "The headings do not say when “{heading}” is. When does it start? Or say, as in “{example}”."
        )
        answers = [self._starting(number, day) for number, day in enumerate(offered, start=1)]
        raise SheetQuestion(_(text, heading=table.title(axis.columns[0]), example=answers[0].words), answers)

    def _starting(self, number: int, day: date) -> Answer:
        mapping = self.mapping.model_copy(update={"start": f"{day:%Y-%m}"})
        return Answer(f"from {day:%Y-%m}", mapping, month_name(day), f"{number}. {month_name(day)}")

    def _figures(self, source: EntryReader, row: int) -> list[Fraction]:
        """Running totals are rounded, so that the row keeps its sum."""
        places, found = decimal_places(self.builder.dimension), []
        for column in self.axes[source].columns:
            figure = source.figure(row, Column(column, "amount"), is_signed=True)
            if figure and figure.percent:
                raise source.reader.question(row, column, N_("Cell {cell} mixes a percentage with amounts."))
            found.append(figure.value if figure else _ZERO)
        running = [Fraction(decimal_text(each, places)) for each in accumulate(found, initial=_ZERO)]
        return [later - earlier for earlier, later in pairwise(running)]

    def _others(self) -> list[tuple[EntryReader, Row]]:
        """The tables' rows that are not lines, each with its reader."""
        taken = {(each.reader.sheet, each.row) for each in self.builder.entries}
        found = {
            (source.reader.sheet, row.number): (source, row)
            for source in self.axes
            for row in source.layout.rows
            if row.size is not None and row.number not in self.mapping.skip_rows
        }
        return [pair for key, pair in found.items() if key not in taken]

    def _used(self, kind: str, rows: list[Row]) -> None:
        for listed in self.account.remarks.values():
            listed[:] = [each for each in listed if each not in rows]
        self.account.add(kind, *rows)

    def _income(self) -> list[Fraction] | None:
        others = [each for each in self._others() if not vocabulary.is_summary(each[1].label)]
        rows = [each for each in others if each[1].kind == "income" or each[1].doubt == "income"]
        rows = rows or [each for each in others if each[1].kind == "income_totals"][-1:]
        self._used("income_rows", [row for _source, row in rows])
        rows = rows or self._income_elsewhere()
        each_row = [self._figures(source, row.number) for source, row in rows]
        units = {unit: cell for source in self.axes for unit, cell in source.units.items()}
        one_unit(units, self.builder.dimension, "")
        return [sum(column, _ZERO) for column in zip(*each_row, strict=True)] or None

    def _income_elsewhere(self) -> list[tuple[EntryReader, Row]]:
        """The rows of the one other table that has income under the same periods."""
        reader, ours = self.source.reader, self.axes[self.source]
        plain = SheetMapping(decimal=self.mapping.decimal)
        tables = {
            part.table: (part, axis)
            for verdict in _verdicts(reader.book, plain)
            for reading in verdict.readings
            for part in reading.parts
            if all(row.kind == "income" for row in part.lines)
            and (axis := _axis(part))
            and axis.span == ours.span
        }
        if len(tables) != 1:
            return []
        [(part, axis)] = tables.values()
        sheet, skipped = part.table.sheet, self.mapping.skip_rows
        cells = CellReader(reader.book, part, self.mapping, self.account, reader.locale, reader.currency)
        rows = [
            row for row in part.lines if not vocabulary.is_summary(row.label) and row.number not in skipped
        ]
        if not rows or any(
            each.reader.sheet.name == sheet.name and each.row == rows[0].number
            for each in self.builder.entries
        ):
            return []
        self.axes[source := EntryReader(cells, rows, {})] = axis
        self._not_skipped(
            {cells.place(row.number, at) for row in rows for at in axis.columns} | {f"“{clip(sheet.name)}”"}
        )
        self.account.add(
            "income_cells", ranges_of([replace(part, lines=rows)])[1] + f" ({sheet.name})" * bool(sheet.name)
        )
        return [(source, row) for row in rows]

    def _not_skipped(self, places: set[str]) -> None:
        for listed in (self.account.remarks["other_cells"], self.account.remarks["other_sheets"]):
            listed[:] = [each for each in listed if each not in places and each.split(" (")[0] not in places]

    def _check_running_totals(
        self, lines: dict[Entry, list[Fraction]], income: list[Fraction], opening: Fraction
    ) -> None:
        """A row that is what has been left so far is no spending, whatever it is called."""
        left = [each - sum(spent) for each, *spent in zip(income, *lines.values(), strict=True)]
        for entry, own in lines.items():
            running = accumulate((each + back for each, back in zip(left, own, strict=True)), initial=opening)
            if any(own[:-1]) and list(running)[1:] == own and entry.row not in self.mapping.keep_rows:
                text = _(
                    "Row {row} is what is left so far, so it may be no spending.",
                    row=f"{entry.row} ({clip(entry.name)})",
                )
                raise SheetQuestion(
                    text, [skip_rows(self.mapping, entry.row), keep_rows(self.mapping, entry.row)]
                )

    def _opening(self) -> Fraction | None:
        """Under the first period, or else the first figure to the right of its label."""
        reader, columns = self.source.reader, self.axes[self.source].columns
        for row, cells in reader.sheet.rows.items():
            label = next((at for at, cell in cells.items() if vocabulary.is_opening(cell.text)), None)
            if label is None or row in self.mapping.skip_rows:
                continue
            is_in_table = row in self.source.layout.table.rows and columns[0] in cells
            for column in [columns[0]] if is_in_table else [at for at in cells if at > label]:
                if figure := (reader.read if is_in_table else reader.peek)(row, column):
                    self._used("", [each for _source, each in self._others() if each.number == row])
                    self._not_skipped({reader.place(row, column)})
                    self.account.add("opening", reader.place(row, column))
                    return figure.value * reader.scale(columns[0])
        return None

    def problems(self, figures: NumberFormat) -> tuple[Problem, Problem]:
        """As the sheet has it, and with what was said."""
        builder, flows, mapping = self.builder, Flows(self.calendar), self.mapping
        refunds, spent = [_ZERO] * self.calendar.periods, _ZERO
        lines = {
            entry: [each * entry.source.sign for each in self._figures(entry.source, entry.row)]
            for entry in builder.entries
        }
        for entry, own in lines.items():
            cells = [entry.reader.place(entry.row, column) for column in self.axes[entry.source].columns]
            self.account.add("refund", *(cell for cell, each in zip(cells, own, strict=True) if each < 0))
            refunds = [back - min(each, _ZERO) for back, each in zip(refunds, own, strict=True)]
            line = Variable(name=entry.name, group=entry.group or None, quote=entry.place)
            flows.wish(line, [max(each, _ZERO) for each in own], cells, builder.rank(entry))
            spent += sum(own)
        is_total = mapping.total is not None
        income = None if is_total or mapping.income is not None else self._income()
        opening = None if is_total or mapping.opening is not None else self._opening()
        has_money = income or opening is not None or mapping.income is not None or mapping.opening is not None
        if income:
            self._check_running_totals(lines, income, opening or _ZERO)
            self._check_closing(sum(income, opening or _ZERO) - spent, figures)
        elif not has_money and not is_total:
            opening = spent + sum(refunds)
            self.account.add("no_income", figures.amount(opening, builder.dimension))
        self.account.add("one_total", *["income 3000 a month"] * is_total)
        arriving = [sum(pair, _ZERO) for pair in zip(refunds, income or [_ZERO] * len(refunds), strict=True)]
        budget = Budget(
            dimension=builder.dimension,
            limit=flows.expression(arriving),
            opening=exact_text(opening) if opening else None,
            quote=builder.span(),
        )
        stood = (
            budget.model_copy(update={"opening": exact_text(spent + sum(refunds))}) if is_total else budget
        )
        budget = funded(budget, mapping, self.calendar, mapping.total and builder.limit(mapping.total))
        if any(refunds) and (is_total or mapping.income is not None):
            budget = budget.model_copy(update={"limit": f"{budget.limit} + {flows.expression(refunds)}"})
        fields = flows.fields() | {"title": builder.title, "budgets": [stood]}
        before, said = validated(Problem, fields), builder.said(line="overall({line})")
        said |= {"budgets": [budget, *said["budgets"]], "constraints": flows.wishes + said["constraints"]}
        problem = validated(Problem, fields | {key: value for key, value in said.items() if value})
        check(problem)
        return before, problem

    def _check_closing(self, cash: Fraction, figures: NumberFormat) -> None:
        reader, last = self.source.reader, self.axes[self.source].columns[-1]
        for _source, row in self._others() if self.mapping.opening is None else []:
            if vocabulary.is_closing(row.label) and (stated := reader.peek(row.number, last)):
                agrees = abs(stated.value * reader.scale(last) - cash) < Fraction(1, 100)
                text = (
                    N_("The figures as I read them end with {cash}, as in {cell}.")
                    if agrees
                    else N_(
                        "The figures as I read them end with {cash}, but {cell} has “{text}”. Check the rows."
                    )
                )
                shown = figures.amount(cash, self.builder.dimension)
                self.account.said.append(reader.about(row.number, last, text, cash=shown))

"""Where a plan's lines stand against what was spent, in words, as a table and as a chart."""

from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal
from fractions import Fraction

from babel.dates import format_date

from core.i18n import N_, _, language, ngettext
from core.ledger.plan import ZERO, Figures, LineFigures, Plan, PlanLine
from core.ledger.records import Entry, Span
from core.report.chart.bars import MOST_BARS, Bar, Chart
from core.report.number_format import NumberFormat
from core.report.people import display_name
from core.report.reply import Table, TableRow
from core.report.strings import aside, clipped, one_line

_MOST_ROWS = 100
_KINDS = {"refund": N_("refund"), "income": N_("Income"), "transfer": N_("Transfer")}


def day_name(day: date) -> str:
    return format_date(day, "d MMM y", locale=language())


def period_name(span: Span) -> str:
    """Empty for the one period of a plan with no calendar."""
    if span == Span():
        return ""
    following = span.last + timedelta(days=1)
    if span.first.day == following.day == 1 and (following - span.first).days <= 31:
        return format_date(span.first, "LLLL y", locale=language())
    if span.first == span.last:
        return day_name(span.first)
    return _("{first} to {last}", first=day_name(span.first), last=day_name(span.last))


def progress(span: Span, today: date) -> str:
    if span == Span():
        return ""
    if not span.holds(today):
        return _("starts {day}", day=day_name(span.first)) if today < span.first else _("ended")
    return _("day {day} of {days}", day=(today - span.first).days + 1, days=(span.last - span.first).days + 1)


def shown_lines(figures: Figures) -> list[LineFigures]:
    """Those with money in them, the overspent first."""
    others = (each for each in figures.lines.values() if each.left >= 0)
    return figures.overspent + [each for each in others if each.planned or each.carried or each.spent]


@dataclass(frozen=True)
class SpendingWording:
    plan: Plan
    numbers: NumberFormat

    def money(self, amount: Decimal) -> str:
        return self.numbers.amount(amount, self.plan.currency)

    def line(self, figures: LineFigures, period: str = "") -> str:
        """`Groceries: $86 of $700, $614 left.`"""
        name, spent = _within(figures.line.label, period), self.money(figures.spent)
        if not self.plan.result.has_plan:
            return _("{line}: {spent} spent.", line=name, spent=spent)
        under, over = (
            N_("{line}: {spent} of {has}, {left} left."),
            N_("{line}: {spent} of {has}, {left} over."),
        )
        has, left = self.money(figures.has), self.money(abs(figures.left))
        return _(over if figures.left < 0 else under, line=name, spent=spent, has=has, left=left)

    def unassigned(self, figures: Figures, period: str = "") -> str:
        name = _within(_("Unassigned"), period)
        return _("{line}: {spent} spent.", line=name, spent=self.money(figures.unassigned))

    def income(self, figures: Figures, period: str = "") -> str:
        said = {"line": _within(_("Income"), period), "received": self.money(figures.received)}
        if figures.income is None:
            return _("{line}: {received} received.", **said)
        rest = figures.income - figures.received
        said |= {"planned": self.money(figures.income), "rest": self.money(abs(rest))}
        if rest < 0:
            return _("{line}: {received} of {planned}, {rest} more than planned.", **said)
        return _("{line}: {received} of {planned}, {rest} to come.", **said)

    def over(self, figures: Figures, most: int = 5) -> list[str]:
        lines = figures.overspent
        said = [_("{line} is {amount} over.", line=e.line.label, amount=self.money(-e.left)) for e in lines]
        more = len(said) - most
        rest = ngettext("{count} more line is over.", "{count} more lines are over.", more)
        return said[:most] + [rest] * (more > 0)

    def summary(self, figures: Figures) -> str:
        left = figures.has - figures.spent
        spent = _("{spent} spent of {has}", spent=self.money(figures.spent), has=self.money(figures.has))
        return aside(spent, _("{amount} left", amount=self.money(left)) if left >= 0 else self._left(left))

    def table(self, figures: Figures) -> Table:
        lines = shown_lines(figures)
        carries = any(each.carried for each in lines)

        def row(label: str, some: list[LineFigures], extra: Decimal = ZERO, total: bool = False) -> TableRow:
            planned, carried = sum((e.planned for e in some), ZERO), sum((e.carried for e in some), ZERO)
            spent = sum((each.spent for each in some), extra)
            left = planned + carried - spent
            amounts = map(self.money, [planned, *[carried] * carries, spent])
            cells = [label, *amounts, self._left(left)]
            return TableRow(cells=cells, role="total" if total else "warning" if left < 0 else "line")

        rows = [row(each.line.label, [each]) for each in lines[:_MOST_ROWS]]
        if rest := lines[_MOST_ROWS:]:
            rows.append(row(ngettext("{count} more line", "{count} more lines", len(rest)), rest))
        if figures.unassigned:
            rows.append(row(_("Unassigned"), [], figures.unassigned))
        headings = [_("Line"), _("Planned"), *[_("Carried")] * carries, _("Spent"), _("Left")]
        return Table(headings=headings, rows=[*rows, row(_("Total"), lines, figures.unassigned, total=True)])

    def chart(self, figures: Figures, title: str) -> Chart:
        lines, unit = shown_lines(figures), self.plan.currency
        bars = [
            Bar(
                each.line.label,
                _("{used} of {limit}", used=self.money(each.spent), limit=self.money(each.has)),
                Fraction(each.spent),
                unit,
                "line",
                cap=Fraction(max(each.has, ZERO)),
                short=self._left(each.left) if each.left < 0 else "",
            )
            for each in lines[:MOST_BARS]
        ]
        if stray := figures.unassigned:
            bars.append(Bar(_("Unassigned"), self.money(stray), Fraction(stray), unit, "unallocated"))
        more = len(lines) - MOST_BARS
        omitted = ngettext("{count} more line is not drawn.", "{count} more lines are not drawn.", more)
        return Chart(title, [self.summary(figures)], bars, omitted * (more > 0), cap_name=_("planned"))

    def amount(self, entry: Entry) -> str:
        """With what was paid in another currency."""
        if entry.foreign is None:
            return self.money(entry.amount)
        paid = self.numbers.amount(entry.foreign.amount, entry.foreign.currency)
        return _("{paid} ({amount})", paid=paid, amount=self.money(entry.amount))

    def entry(self, entry: Entry) -> str:
        """`$86 · Groceries`."""
        kind = _(_KINDS[entry.kind]) if entry.kind in _KINDS else ""
        line: PlanLine | None = self.plan.lines.get(entry.line or "")
        label = line.label if line else _("Unassigned") * (entry.kind in ("spending", "refund"))
        return aside(self.amount(entry), label, kind)

    def _left(self, left: Decimal) -> str:
        return _("{amount} over", amount=self.money(-left)) if left < 0 else self.money(left)


def particulars(entry: Entry) -> str:
    texts = (clipped(one_line(text), 60) for text in (entry.payee, entry.note))
    return aside(day_name(entry.day), *texts, display_name(entry.paid_by or entry.recorded_by.name))


def _within(name: str, period: str) -> str:
    return _("{line} ({period})", line=name, period=period) if period else name

"""A plan over time in tables: whole, folded for a phone, and what moved since another version."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import groupby
from typing import Literal

from core.i18n import N_, _, ngettext
from core.problem.units import is_currency, minor_unit
from core.report.reply import PlanRow, Table, TableRow
from core.report.series import ZERO, Series, account_series, added, balance_series, flow_series, line_series
from core.report.strings import aside
from core.report.text import NOTHING, PHONE, text_width
from core.report.view import View

PAGE = 12
"""The periods in one table of the whole grid."""
_UNFOLDED = 3
_MOST_LINES, _MOST_ROWS, _MOST_PERIOD_ROWS, _MOST_BALANCES = 30, 32, 13, 3
_MOST_MOVED, _MOST_MOVES = 12, 3
_MOST_CELLS, _LEAST_LABEL = 1_000, 9
_STRIDES = {"day": (7, 14, 28), "week": (4, 13, 26, 52), "month": (3, 12, 24, 60), "quarter": (4, 8, 20)}


def is_folded(view: View) -> bool:
    return len(view.result.periods) > _UNFOLDED or len(view.checked.lines) > _MOST_LINES


def plan_tables(view: View) -> list[Table]:
    if not is_folded(view):
        return [whole_grid(view)]
    lines = line_series(view)
    flows = [
        [each for each in flow if each.role != "income" or any(each.values)]
        for flow in flow_series(view, lines)
    ]
    columns = [*flows, balance_series(view, _MOST_BALANCES)]
    return [_by_line(view, lines), *(_by_period(view, each) for each in columns if each)]


def wide_grid(view: View) -> Table | None:
    """The whole of a folded grid, if it is small enough to go along with a reply."""
    periods = len(view.result.periods)
    small = periods <= 2 * PAGE and periods * len(view.checked.lines) <= _MOST_CELLS
    return whole_grid(view) if small and is_folded(view) else None


def pages(view: View) -> list[range]:
    count = len(view.result.periods)
    return [range(at, min(at + PAGE, count)) for at in range(0, count, PAGE)]


def whole_grid(view: View, run: range | None = None) -> Table:
    """Lines by periods. Each column adds up: the cash before, plus income, less what is spent."""
    run = run or view.dates.places
    lines = line_series(view)
    flows = flow_series(view, lines)

    first, *others = flows or [[]]
    top = [each for each in first if each.role == "income"]
    if top and (opening := _opening(view, first[-1])):
        # Translators: the cash that a period starts with.
        top.insert(0, Series("opening", _("Opening"), opening, first[-1].dimension, "savings"))
    below = [each for each in first if each.role != "income"] + [each for flow in others for each in flow]
    shown = [*top, *lines, *below, *account_series(view)]
    columns = [_figures(view, [(each, each.values[at]) for each in shown], dashes=True) for at in run]
    headings = [_heading(view, at) for at in run]
    if len(run) > 1:
        sums = [
            (each, None if each.is_balance or each.dimension is None else each.over(run)) for each in shown
        ]
        columns.append(_figures(view, sums))
        headings.append(_("Total"))
    rows = [
        TableRow(
            cells=[each.label, *cells], role="total" if each.role in ("group", "spent", "cash") else "line"
        )
        for each, *cells in zip(shown, *columns, strict=True)
    ]
    return Table(headings=["", *headings], rows=rows)


def _heading(view: View, place: int) -> str:
    name = view.dates.short(range(place, place + 1))
    # Translators: heads a period that is over, whose figures are what was really spent.
    return _("{period} (closed)", period=name) if view.timeline.time.facts[place].closed else name


def _figures(view: View, column: list[tuple[Series, Fraction | None]], *, dashes: bool = False) -> list[str]:
    """Cents on one row go on all, so that the column lines up. With `dashes`, a flow of nothing is one."""
    with_cents = {series.dimension for series, value in column if value and value.denominator > 1}

    def figure(series: Series, value: Fraction) -> str:
        if dashes and not value and not series.is_balance:
            return NOTHING
        return series.figure(view, value, cents=series.dimension in with_cents)

    return ["" if value is None else figure(series, value) for series, value in column]


def _opening(view: View, cash: Series) -> list[Fraction]:
    """What each period starts with. Empty if that is always nothing."""
    carried = cash.dimension in view.timeline.time.carried
    found = [cash.opening, *(value * carried for value in cash.values[:-1])]
    return found if any(found) else []


def _equal_runs(values: Sequence[object]) -> list[range]:
    found, start = [], 0
    for _value, run in groupby(values):
        found.append(range(start, start := start + len(list(run))))
    return found


def _cut(found: list[range], most: int) -> list[range]:
    """At most that many runs, of which the last takes in all the others."""
    return found if len(found) <= most else [*found[: most - 1], range(found[most - 1].start, found[-1].stop)]


def _near_runs(series: Series) -> list[range]:
    """The runs in which it is not nothing. Where odd cents would make them many, they may differ by one."""
    exact = [run for run in _equal_runs(series.values) if series.values[run.start]]
    return exact if len(exact) <= _MOST_MOVES else _joined(exact, series)


def _joined(runs: list[range], *some: Series) -> list[range]:
    """With neighbours as one where they differ only by an odd cent."""
    found: list[range] = []
    for run in runs:
        follows = found and found[-1].stop == run.start
        if follows and all(_is_near(series, range(found[-1].start, run.stop)) for series in some):
            run = range(found.pop().start, run.stop)
        found.append(run)
    return found


def _is_near(series: Series, run: range) -> bool:
    values, unit = series.values[run.start : run.stop], series.dimension or ""
    cent = minor_unit(unit) if is_currency(unit) else ZERO
    return max(values) - min(values) <= min(cent, abs(min(values)) / 100)


def _in_all(view: View, series: Series, run: range) -> str:
    return _("{amount} in all", amount=view.amount(series.over(run), series.dimension or ""))


def _amount(view: View, series: Series, run: range) -> str:
    """`$1,100 each`, or `$9,400 in all` for periods that differ."""
    values = series.values[run.start : run.stop]
    figure = series.figure(view, values[0])
    if len(set(values)) > 1:
        return _("≈{amount} each", amount=figure) if _is_near(series, run) else _in_all(view, series, run)
    several = values[1:] and values[0] and series.dimension is not None
    # Translators: in each of several periods, as in “Jan–Mar $1,100 each”.
    return _("{amount} each", amount=figure) if several else figure


def _by_line(view: View, lines: list[Series]) -> Table:
    """A row for each run of equal periods. Where those are too many, the later ones are added up."""
    if len(lines) > _MOST_LINES:
        lines = _largest(view, lines)
    whole = view.dates.places
    spans = [_cut(_near_runs(each), 1 if each.role == "group" else len(whole)) or [whole] for each in lines]
    most = next((n for n in range(PAGE, 1, -1) if sum(min(len(each), n) for each in spans) <= _MOST_ROWS), 1)
    beside, below = [], []
    for series, found in zip(lines, spans, strict=True):
        role: Literal["total", "line"] = "total" if series.role == "group" else "line"
        runs = [[view.dates.short(run), _amount(view, series, run)] for run in _cut(found, most)]
        beside += [TableRow(cells=[series.label * (not at), *run], role=role) for at, run in enumerate(runs)]
        if found == [whole] or series.role == "group":
            below.append(TableRow(cells=[series.label, runs[0][1]], role="total"))
        else:
            below.append(TableRow(cells=[series.label, ""], role="total"))
            below += [TableRow(cells=[f"· {when}", amount]) for when, amount in runs]
    # Dates with years leave a phone no room for a name beside them.
    if sum(max(text_width(row.cells[at]) for row in beside) + 1 for at in (1, 2)) > PHONE - _LEAST_LABEL:
        return Table(headings=[_("Line"), _("Amount")], rows=below)
    return Table(headings=[_("Line"), _("When"), _("Amount")], rows=beside)


def _largest(view: View, lines: list[Series]) -> list[Series]:
    """The largest lines in their order, and one row for the others in each dimension."""
    own, whole = [each for each in lines if each.role == "line"], view.dates.places
    ranked = sorted(own, key=lambda each: (each.dimension != view.checked.dimension, -abs(each.over(whole))))
    rest: dict[str | None, list[Series]] = {}
    for each in ranked[_MOST_LINES - 1 :]:
        rest.setdefault(each.dimension, []).append(each)
    kept = {each.key for each in ranked[: _MOST_LINES - 1]}
    return [each for each in own if each.key in kept] + [
        added(some, ngettext("{count} more line", "{count} more lines", len(some))) if some[1:] else some[0]
        for some in rest.values()
    ]


def _by_period(view: View, columns: list[Series]) -> Table:
    """A row for each period, or for each longer stretch of a long calendar."""
    dates, count = view.dates, len(view.result.periods)
    alike = _equal_runs(list(zip(*(each.values for each in columns), strict=True)))
    if count <= _MOST_PERIOD_ROWS:  # Folding two rows would save no room.
        alike = [part for run in alike for part in ([run] if run[2:] else (range(at, at + 1) for at in run))]
    each = len(alike) <= _MOST_PERIOD_ROWS
    least = -(-count // _MOST_PERIOD_ROWS)
    strides = _STRIDES.get(dates.step.unit, ()) if dates.step.times == 1 else ()
    stride = next((size for size in strides if size >= least), least)
    named: dict[str, list[Fraction | None]] = {}
    if any(series.opening for series in columns):
        named[_("Start")] = [series.opening if series.is_balance else None for series in columns]
    flows = not all(series.is_balance for series in columns)
    for run in alike if each else [range(at, min(at + stride, count)) for at in range(0, count, stride)]:
        name = dates.short(run if flows or each else run[-1:], summed=not each)
        name = _("{periods}, each", periods=name) if each and flows and len(run) > 1 else name
        named[name] = [series.over(run[:1] if each else run) for series in columns]
    if flows:
        named[_("Total")] = [None if series.is_balance else series.over(dates.places) for series in columns]
    cells = [_figures(view, [(one, row[at]) for row in named.values()]) for at, one in enumerate(columns)]
    rows = [
        TableRow(cells=list(row), role="total" if flows and at == len(named) else "line")
        for at, row in enumerate(zip(named, *cells, strict=True), start=1)
    ]
    return Table(headings=["", *(series.label for series in columns)], rows=rows)


def same_periods(view: View, other: View) -> bool:
    dated = view.problem.calendar and other.problem.calendar
    return bool(dated) and view.dates.periods == other.dates.periods


def moved_over_time(view: View, other: View, name: str | None = None) -> list[PlanRow]:
    """The runs of periods in which a line or the income is not as in `other`, then where balances end.

    `other` is known to the reader as `name`, or else as what was.
    """
    ours, theirs = ({each.key: each for each in _followed(side)} for side in (view, other))
    pairs = []
    for key, series in (ours | theirs).items():
        absent = replace(series, values=[ZERO] * len(series.values))
        new, old = ours.get(key, absent), theirs.get(key, absent)
        if (new.values[-1] != old.values[-1]) if series.is_balance else (new.values != old.values):
            pairs.append((new, old))
    lines = [pair for pair in pairs if not pair[0].is_balance]
    most = _MOST_MOVES if len(lines) <= _MOST_MOVED // 2 else 1
    rows = [row for pair in lines[:_MOST_MOVED] for row in _moves(view, *pair, most, name)]
    if more := len(lines[_MOST_MOVED:]):
        label = ngettext("{count} more line moved", "{count} more lines moved", more)
        rows.append(PlanRow(label=label, figure=""))
    for new, old in [pair for pair in pairs if pair[0].is_balance][:_MOST_MOVED]:
        now, was = (each.figure(view, each.values[-1]) for each in (new, old))
        label = _("{balance} at the end", balance=new.label)
        rows.append(PlanRow(label=label, figure=now, note=_was(was, name), role="unallocated"))
    return rows


def _followed(view: View) -> list[Series]:
    lines = line_series(view)
    flows = [each for flow in flow_series(view, lines) for each in flow]
    own = [each for each in lines if each.role != "group"]
    balances = [each for each in [*flows, *account_series(view)] if each.is_balance]
    return [*(each for each in flows if each.role == "income"), *own, *balances]


def _moves(view: View, new: Series, old: Series, most: int, name: str | None) -> Iterator[PlanRow]:
    both = list(zip(new.values, old.values, strict=True))
    found = _joined([run for run in _equal_runs(both) if both[run.start][0] != both[run.start][1]], new, old)
    for run in found if len(found) <= most else _cut(found, 1):
        now, was = (_amount(view, each, run) for each in (new, old))
        step = ""
        steady = len(set(both[run.start : run.stop])) == 1
        if not (_is_near(new, run) and _is_near(old, run)) and new.dimension == old.dimension:
            now, was = (_in_all(view, each, run) for each in (new, old))
            step = _("the same in all, at other times") * (now == was)
        elif steady and name and new.dimension is not None and new.dimension == old.dimension:
            by = new.values[run.start] - old.values[run.start]
            way = N_("up {amount}") if by > 0 else N_("down {amount}")
            step = _(way, amount=new.figure(view, abs(by)))
        label = _("{line}, {periods}", line=new.label, periods=view.dates.short(run))
        yield PlanRow(label=label, figure=now, note=aside(step, _was(was, name) * (now != was)))


def _was(figure: str, name: str | None) -> str:
    return f"{name}: {figure}" if name else _("was {figure}", figure=figure)

"""A plan over time as rows of exact figures, one for each period."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal

from core.i18n import _
from core.language.checked import Line
from core.language.tree import fold
from core.problem.units import COUNT
from core.report.expression_wording import heading
from core.report.strings import spoken
from core.report.view import View

ZERO = Fraction(0)
Role = Literal["line", "beside", "group", "income", "spent", "cash", "interest", "debt", "savings"]
"""A line has one row of its own. Another, such as how many there are of it, is `beside` that."""


@dataclass(frozen=True)
class Series:
    key: str
    """The same in every version of a plan."""
    label: str
    values: list[Fraction]
    dimension: str | None
    """Null for a choice that costs nothing."""
    role: Role
    opening: Fraction = ZERO
    """A balance before the first period."""

    @property
    def is_balance(self) -> bool:
        return self.role in ("cash", "debt", "savings")

    def over(self, run: range) -> Fraction:
        """What flows is added up, and a balance is the last."""
        return self.values[run[-1]] if self.is_balance else sum(self.values[run.start : run.stop], ZERO)

    def figure(self, view: View, value: Fraction, *, cents: bool = False) -> str:
        if self.dimension is None and value in (0, 1):
            return _("Yes") if value else _("No")
        return view.amount(value, self.dimension or COUNT, cents=cents)


def spending(view: View, line: Line, dimension: str) -> list[Fraction]:
    periods = view.result.periods
    if line.kind == "amount" and dimension == line.unit:
        return [Fraction(period.values[line.name]) for period in periods]
    return [Fraction(period.spend.get(line.name, {}).get(dimension, 0)) for period in periods]


def line_series(view: View) -> list[Series]:
    """In the problem's order, each group's subtotal before its lines."""
    blocks: dict[object, list[Line]] = {}
    for line in view.checked.lines.values():
        blocks.setdefault(fold(line.group) if line.group else line, []).append(line)
    found = [each for lines in blocks.values() for each in _block(view, lines)]
    for unit in view.checked.limits:
        if any(stray := [fact.unassigned.get(unit, ZERO) for fact in view.timeline.time.facts]):
            found.append(Series(f"unassigned:{unit}", _("Unassigned"), stray, unit, "line"))
    return found


def _block(view: View, lines: list[Line]) -> Iterator[Series]:
    main = view.checked.dimension
    if group := lines[0].group:
        unit = main if any(main in line.draws for line in lines) else view.dimension_of(lines[0]) or main
        totals = [
            sum(each, ZERO) for each in zip(*(spending(view, line, unit) for line in lines), strict=True)
        ]
        yield Series(f"group:{fold(group)}", heading(group), totals, unit, "group")
    for line in lines:
        key, name = view.problem.line_key(line.name), view.wording.label(line)
        own = [Fraction(period.values[line.name]) for period in view.result.periods]
        shown = main if main in line.draws else view.dimension_of(line)
        if shown is None:
            yield Series(f"line:{key}", name, own, None if line.kind == "choice" else COUNT, "line")
            continue
        yield Series(f"line:{key}", name, spending(view, line, shown), shown, "line")
        if line.kind == "count":
            yield Series(f"count:{key}", _("{line}, how many", line=name), own, COUNT, "beside")
        for unit in dict.fromkeys([*[line.unit] * (line.kind == "amount"), *view.checked.limits]):
            if unit != shown and unit in line.draws:
                label = _("{line}, {unit}", line=name, unit=spoken(unit))
                yield Series(f"{unit}:line:{key}", label, spending(view, line, unit), unit, "beside")


def flow_series(view: View, lines: list[Series]) -> list[list[Series]]:
    """For each budget, what comes in, what goes out and what is left. With none, what goes out."""
    periods, main, found = view.result.periods, view.checked.dimension, []
    for unit in view.checked.limits:
        cash = _("Cash") if unit in view.timeline.time.carried and unit == main else _("Left")
        parts: list[tuple[Role, str, list[str]]] = [
            ("income", _("Income") if unit == main else _("Given"), [each.income[unit] for each in periods]),
            ("spent", _("Spending") if unit == main else _("Used"), [each.used[unit] for each in periods]),
            ("cash", cash, [each.left[unit] for each in periods]),
        ]
        *flows, left = (
            Series(f"{role}:{unit}", name, [*map(Fraction, texts)], unit, role) for role, name, texts in parts
        )
        found.append([*flows, replace(left, opening=view.timeline.time.opening[unit])])
    if found or not (own := [each.values for each in lines if (each.role, each.dimension) == ("line", main)]):
        return found
    totals = [sum(each, ZERO) for each in zip(*own, strict=True)]
    return [[Series(f"spent:{main}", _("Spending"), totals, main, "spent")]]


def account_series(view: View) -> list[Series]:
    """Each account's interest, then its balance."""
    found = []
    for line in view.checked.lines.values():
        if line.account:
            key, name = view.problem.line_key(line.name), view.wording.label(line)
            states = [period.accounts[line.name] for period in view.result.periods]
            if line.account.rate:
                interest = [Fraction(state.interest) for state in states]
                label = _("{line} interest", line=name)
                found.append(Series(f"interest:{key}", label, interest, line.unit, "interest"))
            label = _("{line} owed", line=name) if line.is_debt else _("{line} balance", line=name)
            balances = [Fraction(state.balance) for state in states]
            found.append(
                Series(f"balance:{key}", label, balances, line.unit, line.account.kind, line.account.opening)
            )
    return found


def balance_series(view: View, most: int) -> list[Series]:
    """Each account's balance or, past `most` of them, all that is owed and all that is saved."""
    found = [each for each in account_series(view) if each.is_balance]
    if len(found) <= most:
        return found
    alike: dict[tuple[Role, str | None], list[Series]] = {}
    for each in found:
        alike.setdefault((each.role, each.dimension), []).append(each)
    return [
        added(some, _("All owed") if role == "debt" else _("All saved"))
        for (role, _unit), some in alike.items()
    ]


def added(some: list[Series], label: str) -> Series:
    """Series of one kind and dimension, as one."""
    values = [sum(each, ZERO) for each in zip(*(series.values for series in some), strict=True)]
    return Series(
        f"all:{some[0].key}",
        label,
        values,
        some[0].dimension,
        some[0].role,
        sum((each.opening for each in some), ZERO),
    )

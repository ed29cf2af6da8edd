"""The plan itself: a row for each line, each group and what is unallocated."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal

from core.i18n import N_, _
from core.language.checked import Line
from core.language.parser import parse
from core.language.tree import Number, fold
from core.problem.units import COUNT, is_currency
from core.report.expression_wording import heading, label
from core.report.grid import moved_over_time, same_periods
from core.report.number_format import is_whole
from core.report.reply import PlanRow
from core.report.strings import aside, spoken
from core.report.view import View

_SHORT_PLAN = 15


@dataclass(frozen=True)
class Entry:
    """A row's exact figure."""

    key: str
    """The same in every version of a plan."""
    label: str
    value: Fraction
    dimension: str | None
    role: Literal["line", "group", "member", "unallocated"]
    line: Line | None = None


def entries(view: View) -> list[Entry]:
    """In the problem's order, except that a long plan lists the options that it leaves out last."""
    lines = list(view.checked.lines.values())
    if len(lines) > _SHORT_PLAN:
        lines.sort(key=lambda line: line.kind == "choice" and not view.values[line.name])
    blocks: dict[str, list[Line]] = {}
    for line in lines:
        blocks.setdefault(f"group:{fold(line.group)}" if line.group else f"line:{line.name}", []).append(line)
    found = [entry for key, members in blocks.items() for entry in _block(view, key, members)]
    for at, use in enumerate(view.result.budgets):
        if left := Fraction(use.left):
            name = _("Unallocated {unit}", unit=spoken(use.dimension)) if at else _("Unallocated")
            found.append(Entry(f"left:{use.dimension}", name, left, use.dimension, "unallocated"))
    return found


def _block(view: View, key: str, lines: list[Line]) -> Iterator[Entry]:
    group = lines[0].group
    if group:
        shown = [dimension for dimension in map(view.dimension_of, lines) if dimension is not None]
        unit = view.checked.dimension if view.checked.dimension in shown else next(iter(shown), None)
        subtotal = sum((_value(view, line, unit) for line in lines), Fraction(0))
        yield Entry(key, heading(group), subtotal, unit, "group")
    for line in lines:
        unit = view.dimension_of(line)
        role: Literal["member", "line"] = "member" if group else "line"
        yield Entry(f"line:{fold(line.name)}", label(line), _value(view, line, unit), unit, role, line)


def _value(view: View, line: Line, dimension: str | None) -> Fraction:
    return view.values[line.name] if dimension is None else view.drawn(line, dimension)


def figure(view: View, entry: Entry, *, cents: bool = False) -> str:
    if entry.dimension is None and entry.line and entry.line.kind == "choice":
        return _("Yes") if entry.value else _("No")
    return view.amount(entry.value, entry.dimension or COUNT, cents=cents)


def sums_of(found: list[Entry]) -> dict[str, Fraction]:
    """What the lines take of each dimension."""
    sums: dict[str, Fraction] = {}
    for entry in found:
        if entry.line and entry.dimension is not None:
            sums[entry.dimension] = sums.get(entry.dimension, 0) + entry.value
    return sums


def plan_rows(view: View, earlier: View | None = None) -> list[PlanRow]:
    found = entries(view)
    whole = sums_of(found) | view.checked.limits
    shares = [_share(entry, whole) for entry in found]
    # A bar is as long as the largest share, which is never that of a second budget's remainder.
    pairs = zip(found, shares, strict=True)
    main = (share for entry, share in pairs if entry.line or entry.dimension == view.checked.dimension)
    longest = max(filter(None, main), default=1)
    # Cents on one row go on all, so that the column lines up.
    with_cents = {entry.dimension for entry in found if entry.value.denominator > 1}
    notes = _Notes(view, earlier)
    return [
        PlanRow(
            label=entry.label,
            figure=figure(view, entry, cents=entry.dimension in with_cents),
            share="" if share is None else view.figures.share(share),
            bar=min(1, float((share or 0) / longest)),
            note=notes.of(entry),
            role=entry.role,
        )
        for entry, share in zip(found, shares, strict=True)
    ]


def _share(entry: Entry, whole: dict[str, Fraction]) -> Fraction | None:
    total = whole.get(entry.dimension, 0) if entry.dimension is not None else 0
    return entry.value / total if total > 0 and entry.value >= 0 else None


class _Notes:
    def __init__(self, view: View, earlier: View | None) -> None:
        self.view = view
        self.before = {entry.key: entry for entry in entries(earlier)} if earlier else None
        self.variables = {variable.name: variable for variable in view.problem.variables}
        self.shared = set(view.result.shared)
        self.rest = set(view.checked.rest)
        self.never = {option.line for option in view.result.unaffordable}

    def of(self, entry: Entry) -> str:
        line = entry.line
        if line is None:
            return self._was(entry)
        assumed = _("assumed") if self.variables[line.name].origin == "assumed" else ""
        return aside(*self._costs(line, entry), self._sharing(line), assumed, self._was(entry))

    def _was(self, entry: Entry) -> str:
        if self.before is None:
            return ""
        old = self.before.get(entry.key)
        if old is None and entry.role != "unallocated":
            return _("new")
        old = old or replace(entry, value=Fraction(0))
        same = (old.value, old.dimension) == (entry.value, entry.dimension)
        return "" if same else _("was {figure}", figure=figure(self.view, old))

    def _sharing(self, line: Line) -> str:
        if line.name not in self.shared:
            return ""
        how = _("takes the rest") if line in self.rest else _("shared")
        weight = _("weight {number}", number=self.view.figures.number(line.weight))
        return how if line.weight == 1 else f"{how}, {weight}"

    def _costs(self, line: Line, entry: Entry) -> list[str]:
        view, taken = self.view, self.view.values[line.name]
        others = [dimension for dimension in line.draws if dimension != entry.dimension]
        draws = [view.amount(view.drawn(line, dimension), dimension) for dimension in others if taken]
        if line.kind == "amount":
            rated = (f"× {self._price(line, dimension, inside=True)}" for dimension in others)
            pairs = zip(others, rated, draws, strict=False)
            return [f"{rate} = {draw}" if is_currency(unit) else draw for unit, rate, draw in pairs]
        if entry.dimension is None:
            return draws
        if not taken:
            state = _("can never fit") if line.name in self.never else _("left out")
            costs = N_("costs {price} each") if line.kind == "count" else N_("costs {price}")
            return [state, _(costs, price=self._price(line, entry.dimension))]
        if line.kind == "choice":
            worked = self._price(line, entry.dimension)
            return [_("included"), worked if worked != figure(view, entry) else "", *draws]
        return [*self._count(line, entry.dimension, entry), *draws]

    def _count(self, line: Line, dimension: str, entry: Entry) -> list[str]:
        """`9 rooms × $480 = $4,320`, and how the $480 came about."""
        view, taken, rate = self.view, self.view.values[line.name], line.draws[dimension]
        noun = spoken(line.name)
        named = f" {noun}" if taken != 1 and fold(noun) == fold(entry.label) else ""
        price, worked = view.amount(rate, dimension, exact=True), self._price(line, dimension)
        exact = is_whole(rate * taken, dimension) and is_whole(rate * 10**10, dimension)
        product = (
            f"{view.figures.number(taken)}{named} × {price} {'=' if exact else '≈'} {figure(view, entry)}"
        )
        return [product, _("each {price}", price=worked) if worked != price else ""]

    def _price(self, line: Line, dimension: str, *, inside: bool = False) -> str:
        costs = [cost for cost in self.variables[line.name].costs if fold(cost.dimension) == fold(dimension)]
        tree = parse(costs[0].amount) if len(costs) == 1 else Number(line.draws[dimension])
        return self.view.wording.worked(tree, dimension, inside=inside)


def moved_rows(view: View, other: View, name: str) -> list[PlanRow]:
    """The rows whose figures are not the same in `other`, which is known to the reader as `name`."""
    if same_periods(view, other):
        return moved_over_time(view, other, name)
    ours, theirs = ({entry.key: entry for entry in entries(side)} for side in (view, other))
    rows = []
    for key, entry in (theirs | ours).items():
        absent = replace(entry, value=Fraction(0))
        new, old = ours.get(key, absent), theirs.get(key, absent)
        if entry.role == "group" or (new.value, new.dimension) == (old.value, old.dimension):
            continue
        step = ""
        if new.dimension == old.dimension and new.dimension is not None:
            way = N_("up {amount}") if new.value > old.value else N_("down {amount}")
            step = _(way, amount=view.amount(abs(new.value - old.value), new.dimension))
        note = aside(step, f"{name}: {figure(view, old)}")
        name_of = (view if key in ours else other).wording.label(entry.line) if entry.line else entry.label
        role: Literal["unallocated", "line"] = "line" if entry.line else "unallocated"
        rows.append(PlanRow(label=name_of, figure=figure(view, new), note=note, role=role))
    return rows

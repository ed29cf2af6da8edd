"""What a replan comes to, in a few sentences: what is over, and what gives way."""

from collections.abc import Iterator, Sequence
from decimal import Decimal

from core.i18n import N_, _, first_few, ngettext
from core.ledger.plan import ZERO, Figures, Plan
from core.report.spending import SpendingWording, period_name

_MOST = 6


def replan_lead(wording: SpendingWording, periods: Sequence[Figures], place: int, after: Plan) -> list[str]:
    """`periods` are as they stand in the plan, and `place` is that of the open one."""
    now = periods[place]
    said = wording.over(now)
    if now.unassigned > 0:
        said.append(_("{amount} was spent on no line.", amount=wording.money(now.unassigned)))
    if not after.result.has_plan:
        said.append(_("No wish can cover what was spent, so a hard rule would have to change."))
    else:
        same = _("Money that no line had covers it.") if said else _("No line needs to change.")
        said += _moves(wording, periods, place, after) or [same]
    closed = " ".join(_closed(wording, periods[:place]))
    return [" ".join(said), *[closed] * bool(closed)]


def _moves(wording: SpendingWording, periods: Sequence[Figures], place: int, after: Plan) -> list[str]:
    said, untouched = [], []
    for key, each in periods[place].lines.items():
        line = each.line
        now = after.planned(line, place) - (max(each.has, each.spent) if after.is_money(line) else each.has)
        later = sum((after.planned(line, p.place) - p.lines[key].planned for p in periods[place + 1 :]), ZERO)
        moves: list[tuple[Decimal, str, str]] = [
            (now, N_("{line} gives up {amount}."), N_("{line} gets {amount} more.")),
            (
                later,
                N_("{line} gives up {amount} in later periods."),
                N_("{line} gets {amount} more in later periods."),
            ),
        ]
        for amount, less, more in (move for move in moves if move[0]):
            said.append(
                (amount, _(less if amount < 0 else more, line=line.label, amount=wording.money(abs(amount))))
            )
        if not now and not later and each.left > 0:
            untouched.append(line.label)
    moved = [text for _amount, text in sorted(said, key=lambda move: (move[0] > 0, -abs(move[0])))]
    if not moved:
        return []
    more_count = len(moved) - _MOST
    rest = ngettext("There is {count} more change.", "There are {count} more changes.", more_count)
    same = ngettext(
        "{lines} is untouched.", "{lines} are untouched.", len(untouched), lines=first_few(untouched, 4)
    )
    return moved[:_MOST] + [rest] * (more_count > 0) + [same] * bool(untouched)


def _closed(wording: SpendingWording, closed: Sequence[Figures]) -> Iterator[str]:
    """What was made of the gaps in the ledger, since each moves real money."""
    if empty := [period_name(each.span) for each in closed if not each.count]:
        yield _(
            "Nothing is recorded for {periods}, which I took to have gone as planned.",
            periods=first_few(empty, 3),
        )
    kept = [each for each in closed if each.count]
    if unpaid := [period_name(each.span) for each in kept if each.income and not each.received]:
        yield _("No income is recorded for {periods}, so I took it as planned.", periods=first_few(unpaid, 3))
    idle = [line for each in kept for line in each.lines.values() if line.planned and not line.spent]
    if idle:
        yield _(
            "Nothing is recorded for {lines} in a closed period, so {amount} counts as unspent. "
            "If it was paid, record it with its date and replan.",
            lines=first_few(list(dict.fromkeys(each.line.label for each in idle)), 4),
            amount=wording.money(sum((each.planned for each in idle), ZERO)),
        )

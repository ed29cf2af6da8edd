"""A plan's periods and its ledger, against what was expected of them."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import NamedTuple

from bot.evaluate.cases import ByPeriod, Expectation, ExpectedEntry
from bot.evaluate.keys import lines_called
from core.language import dates
from core.language.check import check
from core.language.checked import Checked
from core.ledger.records import Entry, Totals
from core.problem import Problem, Result


class Recorded(NamedTuple):
    """The ledger after a turn."""

    problem: Problem
    totals: Totals
    added: Sequence[Entry]


def period_faults(expect: Expectation, problem: Problem, result: Result) -> Iterator[str]:
    if problem.calendar is None:
        yield "there is no calendar"
        return
    checked, periods = check(problem), dates.periods_of(problem.calendar)
    if expect.calendar and dates.periods_of(expect.calendar) != periods:
        yield f"calendar: expected {expect.calendar}, got {problem.calendar}"
    for field, wanted in expect.runs_out or ():
        got = getattr(result.runs_out, field, None)
        if wanted is not None and (got is None or type(wanted)(got) != wanted):
            yield f"runs_out.{field}: expected {wanted}, got {got}"
    for name, wanted, figures, is_flow in _series(expect, checked, result):
        yield from _compared(name, wanted, figures, periods, is_flow) if figures else ["there is no plan"]
    for key, wanted in expect.interest.items():
        if (total := sum(_accounts(checked, result, key, "interest"))) != wanted:
            yield f"interest on {key}: expected {wanted}, got {total}"


def _series(
    expect: Expectation, checked: Checked, result: Result
) -> Iterator[tuple[str, ByPeriod, list[Decimal], bool]]:
    """Each row that is expected, with the plan's own, and whether its periods add up."""
    unit, periods = checked.dimension, result.periods
    for key, wanted in expect.by_period.items():
        names = [line.name for line in lines_called(checked, key)]
        drawn = [sum((Decimal(e.spend.get(n, {}).get(unit, 0)) for n in names), Decimal(0)) for e in periods]
        yield key, wanted, drawn, True
    for key, wanted in expect.balances.items():
        yield f"balance of {key}", wanted, _accounts(checked, result, key, "balance"), False
    if expect.left_by_period:
        yield "cash", expect.left_by_period, [Decimal(each.left.get(unit, 0)) for each in periods], False
    if expect.income_by_period:
        yield "income", expect.income_by_period, [Decimal(each.income.get(unit, 0)) for each in periods], True


def _accounts(checked: Checked, result: Result, key: str, field: str) -> list[Decimal]:
    names = [line.name for line in lines_called(checked, key)]
    return [
        sum((Decimal(getattr(each.accounts[n], field)) for n in names if n in each.accounts), Decimal(0))
        for each in result.periods
    ]


def _compared(
    name: str, wanted: ByPeriod, got: list[Decimal], periods: list[dates.Days], is_flow: bool
) -> Iterator[str]:
    if isinstance(wanted, list):
        if wanted != got:
            yield f"{name}: expected {', '.join(map(str, wanted))}; got {', '.join(map(str, got))}"
        return
    for when, figure in wanted.items():
        picked = [got[at] for at in dates.picked(periods, when)]
        found = "no such period" if not picked else sum(picked) if is_flow else picked[-1]
        if found != figure:
            yield f"{name} in {when}: expected {figure}, got {found}"


def ledger_faults(expect: Expectation, ledger: Recorded) -> Iterator[str]:
    checked = check(ledger.problem)

    def keys(word: str) -> list[str | None]:
        own = [ledger.problem.line_key(line.name) for line in lines_called(checked, word)]
        return [None] if word == "unassigned" else [*own]

    def fits(wanted: ExpectedEntry, entry: Entry) -> bool:
        payer = entry.paid_by or entry.recorded_by.name
        return (
            (wanted.kind, wanted.amount) == (entry.kind, entry.amount)
            and (wanted.line is None or entry.line in keys(wanted.line))
            and wanted.date in (None, entry.day)
            and (wanted.paid_by or payer).casefold() == payer.casefold()
        )

    for word, wanted in expect.spent.items():
        if (got := sum(ledger.totals.spent.get(key, 0) for key in keys(word))) != wanted:
            yield f"spent on {word}: expected {wanted}, got {got}"
    if expect.received not in (None, ledger.totals.received):
        yield f"received: expected {expect.received}, got {ledger.totals.received}"
    if expect.entries is None:
        return
    added = [entry for entry in ledger.added if not entry.removed]
    for each in expect.entries:
        if match := next((entry for entry in added if fits(each, entry)), None):
            added.remove(match)
        else:
            yield f"not recorded: {each.model_dump_json(exclude_none=True)}"
    yield from (f"recorded without cause: {e.kind} of {e.amount} on {e.line}, {e.day}" for e in added)

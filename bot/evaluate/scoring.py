"""One turn's answer against what was expected of it."""

from collections.abc import Iterator
from decimal import Decimal
from fractions import Fraction

from bot.evaluate.cases import Expectation
from bot.evaluate.keys import lines_called
from bot.evaluate.over_time import Recorded, ledger_faults, period_faults
from core.agent.grounding import figures_in
from core.app.saving import Answer
from core.audit import Event, EventKind
from core.language.check import check
from core.language.checked import Checked, Line
from core.language.edit import names_in
from core.language.tree import fold
from core.problem import Result
from core.report.text import as_text


def reply_type(answer: Answer) -> str:
    """An expectation's type, or `error`, `unbounded` or `timeout`."""
    reply = answer.reply
    if reply is None:
        return "silent"
    if reply.kind == "plan":
        return "solution"
    if reply.kind == "no_plan":
        return answer.result.status if answer.result else "error"
    return reply.kind


def faults(
    expect: Expectation, answer: Answer, typed: set[Fraction], verb: str, ledger: Recorded | None
) -> dict[str, list[str]]:
    """What is wrong, under each heading that the turn is scored on. `typed` holds people's own figures."""
    wanted, got = expect.type, reply_type(answer)
    found = {"type": [] if got in wanted else [f"expected {' or '.join(wanted)}, got {got}"]}
    found["type"] += [f"no reading: {event.kind.value}" for event in answer.events if _unread(event)]
    moved = _moved(answer)
    if got in wanted and moved == expect.what_if:
        found["type"].append("the plan was changed" if moved else "the plan was not changed")
    plan = (
        (check(answer.problem), answer.result)
        if got == "solution" and answer.problem and answer.result
        else None
    )
    if expect.amounts:
        found["amounts"] = list(_amounts(expect, *plan)) if plan else ["there is no plan"]
    if expect.dropped is not None:
        found["dropped"] = list(_dropped(expect, *plan)) if plan else ["there is no plan"]
    if expect.command:
        ran = verb in expect.command
        found["command"] = [] if ran else [f"expected {' or '.join(expect.command)}, ran {verb or 'nothing'}"]
    if expect.is_over_time:
        solved = (answer.problem, answer.result) if answer.problem and answer.result else None
        found["periods"] = list(period_faults(expect, *solved)) if solved else ["there is no plan"]
    if expect.is_about_the_ledger:
        found["ledger"] = list(ledger_faults(expect, ledger)) if ledger else ["there is no plan"]
    text = as_text(answer.reply) if answer.reply else ""
    if expect.says or expect.never:
        said = " ".join(text.casefold().split())
        found["words"] = [f"it does not say: {each}" for each in expect.says if each.casefold() not in said]
        found["words"] += [f"it says: {each}" for each in expect.never if each.casefold() in said]
    shown = figures_in(text)
    if expect.figures:
        found["figures"] = [f"{each} is not shown" for each in expect.figures if Fraction(each) not in shown]
    elif wanted == ["answer"] and (worked_out := _worked_out(expect.about, typed)):
        found["figures"] = [] if worked_out & shown else [f"it is not about: {expect.about}"]
    return found


def _unread(event: Event) -> bool:
    """Whether the model gave no reading. Quick syntax may then have stood in, which earns it nothing."""
    spoilt = event.kind == EventKind.NO_PROBLEM_FOUND and "reason" in event.details
    return spoilt or event.kind in (EventKind.MODEL_UNAVAILABLE, EventKind.ALLOWANCE_EXHAUSTED)


def _moved(answer: Answer) -> bool:
    return any(
        event.kind in (EventKind.VERSION_RESTORED, EventKind.VERSION_ADOPTED)
        or event.details.get("version_kind") == "plan"
        for event in answer.events
    )


def _worked_out(about: str, typed: set[Fraction]) -> set[Fraction]:
    return figures_in(about) - typed


def _amounts(expect: Expectation, checked: Checked, result: Result) -> Iterator[str]:
    def drawn(line: Line) -> Decimal:
        if not checked.dimension:
            return Decimal(result.values[line.name])
        return Decimal(result.spend.get(line.name, {}).get(checked.dimension, 0))

    for key, amount in expect.amounts.items():
        lines = lines_called(checked, key)
        if (got := sum(map(drawn, lines))) != amount:
            yield f"{key}: expected {amount}, got {got if lines else 'no such line'}"


def _dropped(expect: Expectation, checked: Checked, result: Result) -> Iterator[str]:
    def named(key: str) -> set[str]:
        return {fold(line.name) for line in lines_called(checked, key)} | {fold(key)}

    wishes = {wish.text: names_in(wish.text) for wish in result.dropped}
    expected = expect.dropped or []
    for key in expected:
        if not any(names & named(key) for names in wishes.values()):
            yield f"{key} is not reported as dropped"
    # Where money is short, whether another forced line still has a wish on it is a matter of wording.
    excused = {name for key in [*expected, *expect.amounts] for name in named(key)} if expected else set()
    yield from (f"dropped without cause: {text}" for text, names in wishes.items() if not names & excused)

"""Changes to the stated problem that let its rules hold: more cash, or a rule eased in every period."""

from bisect import bisect_left
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

from core.language.check import check
from core.language.checked import Rule
from core.language.edit import apply_edits, fix_edits
from core.language.parser import parse
from core.language.tree import Node, Number
from core.problem import ProblemError
from core.problem.result import Change, Fix
from core.problem.units import exact_text
from core.solver.calendar.expansion import Expansion
from core.solver.calendar.settling import Settled, settle, with_rest
from core.solver.calendar.steps import EndlessLine, serve_repeated
from core.solver.engine import Clock, Engine
from core.solver.explain.loosening import loosen
from core.solver.model.encode import Encoder
from core.solver.model.linear import ONE, Formula, Q, all_of, exact, fraction, round_up
from core.solver.result import cent_of, shown_text
from core.solver.steps.wishes import met, with_hard_rules

_DOUBLINGS = 12


class _Repeating(Encoder):
    """Encodes another wording of one rule, in each of that rule's periods."""

    def __init__(self, expansion: Expansion, rule: Rule) -> None:
        super().__init__(expansion.checked, expansion.space, {})
        self._expansion, self._rule = expansion, rule

    def rule(self, node: Node, wanted: bool = True) -> Formula:
        return all_of([each.formula for each in self._expansion.instances_of(self._rule, node)])


def without(expansion: Expansion, lifted: Iterable[str], clock: Clock) -> Engine:
    """An unchecked engine with the hard rules but these."""
    folded, lifted = expansion.folded, set(lifted)
    return with_hard_rules(folded.only(each for each in folded.hard if each not in lifted), clock)


def eased(engine: Engine, expansion: Expansion, rule_id: str) -> Change | None:
    """Add a rule to a checked engine, changed as little as lets it hold. Null when it holds as it is."""
    folded = expansion.folded
    if engine.allows(folded.formulas[rule_id]):
        engine.require_possible(folded.formulas[rule_id])
        return None
    if rule_id in expansion.budgets:
        dimension = expansion.budgets[rule_id]
        opening = ways_to_pay(expansion, dimension)[0]
        return more_cash(
            expansion, dimension, hold_least_cash(engine, expansion, dimension, opening), opening
        )
    program = replace(folded, encoder=_Repeating(expansion, expansion.checked.rules[rule_id]))
    change, formula, _by = loosen(engine, program, rule_id)
    if formula is not None:
        engine.require_possible(formula)
    return change


def ways_to_pay(expansion: Expansion, dimension: str) -> list[bool]:
    """True for more opening cash, False for more in each period. A steady income is raised first."""
    checked = expansion.checked
    if dimension not in expansion.time.carried or checked.problem.calendar is None:
        return [False]
    limit = expansion.cells.known.at
    arriving = {limit(place).value(expansion.time.limits[dimension]) for place in expansion.cells.places}
    return [False, True] if len(arriving) == 1 and all(arriving) else [True, False]


def hold_least_cash(engine: Engine, expansion: Expansion, dimension: str, opening: bool) -> Q:
    """Add a budget to a checked engine that lacks it, with the least extra that it needs, and give that."""
    extra = expansion.money(dimension)
    cash = expansion.cash(dimension, opening=extra) if opening else expansion.cash(dimension, income=extra)
    engine.require_possible(all_of([*cash]))
    least = round_up(-engine.maximize({extra: -ONE}), cent_of(dimension))
    engine.require(expansion.space.at_most({extra: ONE}, least))
    return least


def more_cash(expansion: Expansion, dimension: str, by: Q, opening: bool) -> Change:
    (budget,) = (each for each in expansion.checked.problem.budgets if each.dimension == dimension)
    old = (budget.opening or "0") if opening else budget.limit
    tree = parse(old)
    new = (
        exact_text(tree.value + fraction(by))
        if isinstance(tree, Number)
        else f"{old} + {exact_text(fraction(by))}"
    )
    return Change(id=budget.id, by=shown_text(by, dimension), unit=dimension, expression=new, opening=opening)


def cash_for_rules(
    expansion: Expansion, rule_ids: list[str], by: str | None, works: Callable[[Change], bool]
) -> Change | None:
    """More cash, where no budget is to blame but these rules read one, as `left >= 500` does."""
    dimension = expansion.checked.dimension
    if not by or dimension not in expansion.checked.limits:
        return None
    buffers, shares = (set(expansion.reading(word)).intersection(rule_ids) for word in ("left", "total"))
    if not buffers and not shares:
        return None
    opening = not shares and True in ways_to_pay(expansion, dimension)
    guess = more_cash(expansion, dimension, exact(Fraction(by)), opening)
    return least_that_works(expansion, guess, works, lower_too=True)


def is_exact(expansion: Expansion) -> bool:
    """Whether a change that works in this expansion is sure to work in the changed problem's own."""
    checked = expansion.checked
    figures = [each.limit for each in checked.problem.budgets]
    figures += [cost.amount for line in checked.problem.variables for cost in line.costs]
    return not (
        checked.problem.actuals
        or any(line.account for line in checked.lines.values())
        or expansion.reading("total", "left")
        or any("total" in figure.lower() for figure in figures)
    )


def kept_after(expansion: Expansion, changes: list[Change], clock: Clock, *, wishes: bool) -> set[str] | None:
    """The wishes that the changed problem keeps, if they are asked for. Null when it has no plan."""
    try:
        checked = check(apply_edits(expansion.checked.problem, fix_edits(Fix(changes=changes))))
    except ProblemError:
        return None
    if any(line.account for line in checked.lines.values()):
        with suppress(EndlessLine):
            found = settle(checked if wishes else with_rest(checked, []), clock)
            return set(found.decision.kept) if isinstance(found, Settled) else None
        return None
    changed = Expansion(checked, {})
    engine = with_hard_rules(changed.folded, clock)
    if not engine.check():
        return None
    for tier in changed.folded.tiers.values() if wishes else ():
        serve_repeated(engine, changed, tier)
    return set(met(changed.folded, changed.folded.wishes, engine.values))


def least_that_works(
    expansion: Expansion, guess: Change, works: Callable[[Change], bool], *, lower_too: bool = False
) -> Change | None:
    """More cash, searched for from a guess that ignores how it moves other rules, such as `10% * total`."""
    cent = cent_of(guess.unit)

    def change(cents: int) -> Change:
        return more_cash(expansion, guess.unit, cents * cent, guess.opening)

    low, high = 0, max(int(exact(Fraction(guess.by or 0)) / cent), 1)
    for _ in range(_DOUBLINGS):
        if works(change(high)):
            break
        low, high = high, 2 * high
    else:
        return None
    if not low and not (lower_too and high > 1 and works(change(high - 1))):
        return change(high)
    return change(bisect_left(range(high), True, lo=low + 1, key=lambda cents: works(change(cents))))

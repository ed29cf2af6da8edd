"""Step 2: the soft constraints, one priority at a time."""

from collections.abc import Iterable

from core.solver.engine import Clock, Engine
from core.solver.model.linear import ZERO, Formula, Values, at_level
from core.solver.model.program import Program
from core.solver.steps.max_min import level_up
from core.solver.steps.selection import in_turn, select


def serve(engine: Engine, program: Program, tier: list[str], *, levels: bool = True) -> list[str]:
    """Hold as much of one priority as a checked engine allows, and give the wishes that are met."""
    contenders = [wish for wish in tier if not program.spread or program.all_or_nothing(wish)]
    kept = []
    if contenders:
        formulas = [program.formulas[wish] for wish in contenders]
        if program.rigid:  # It only suggests a fix, and CP-SAT is slow where a total has no limit.
            chosen, _ = in_turn(engine, formulas, range(len(formulas)))
        else:
            chosen = select(engine, formulas).chosen
        kept = [contenders[index] for index in chosen]
    settled = set(kept)
    others = [wish for wish in tier if wish not in settled and not program.all_or_nothing(wish)]
    if others and levels:
        level_up(engine, [program.graded(wish) for wish in others], ZERO)
        if program.spread:
            kept += met(program, others, engine.values)
    engine.commit()
    return kept


def met(program: Program, wishes: Iterable[str], values: Values) -> list[str]:
    plan = program.space.settled(values)
    return [wish for wish in wishes if program.space.holds(program.formulas[wish], plan)]


def as_reached(program: Program, rule_id: str, plan: Values) -> Formula | None:
    """A rule as far as a settled plan meets it. Null for an all-or-nothing wish that got nothing."""
    formula = program.formulas[rule_id]
    if program.space.holds(formula, plan):
        return formula
    if program.all_or_nothing(rule_id):
        return None
    graded = program.graded(rule_id)
    return at_level(graded, program.space.level(graded, plan))


def with_hard_rules(program: Program, clock: Clock, *, settle: bool = False) -> Engine:
    """An engine that has not been checked yet."""
    engine = Engine(program.space, clock, settle=settle)
    engine.require(program.given)
    for rule_id in program.hard:
        engine.require(program.formulas[rule_id], rule_id)
    engine.commit()
    return engine


def serve_all(program: Program, clock: Clock, *, levels: bool = True) -> tuple[Engine, set[str]] | None:
    """Steps 1 and 2, and the wishes that they meet. Null when the hard rules clash."""
    engine = with_hard_rules(program, clock)
    if not engine.check():
        return None
    tiers = program.tiers.values()
    return engine, {wish for tier in tiers for wish in serve(engine, program, tier, levels=levels)}

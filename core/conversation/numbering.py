"""A rule keeps its number for the life of the thread, and no number ever means two rules.

A rule's number is its id's place in `Problem.numbering`, so each new version starts from the thread's list.
"""

from collections.abc import Collection, Iterator, Sequence
from itertools import count

from core.language.edit import apply_unchecked, names_in
from core.problem import Problem
from core.problem.edits import Edit, Rank, Rewrite, SetRule
from core.problem.model import Constraint


def _fresh_ids(taken: Collection[str]) -> Iterator[str]:
    return (rule_id for n in count(1) if (rule_id := f"r{n}") not in taken)


def _vacant(place: int) -> str:
    return f"vacant:{place}"


def numbered(problem: Problem) -> Problem:
    return problem.model_copy(update={"numbering": list(problem.rule_numbers())})


def caught_up(problem: Problem, seen: Sequence[str]) -> Problem:
    """A version of this thread, with the numbers that were given out after it was made."""
    own = problem.rule_numbers()
    later = [_vacant(at) if seen[at] in own else seen[at] for at in range(len(own), len(seen))]
    return problem.model_copy(update={"numbering": [*own, *later]})


def renumbered(problem: Problem, before: Problem | None, seen: Sequence[str]) -> Problem:
    """A new problem in a thread. A rule that restates one of `before` takes over its id and number."""
    earlier = [rule for rule in before.constraints if rule.origin != "channel"] if before else []
    by_text = {_squeezed(rule): rule.id for rule in reversed(earlier)}
    by_id = {rule.id: rule for rule in earlier}
    taken = set(seen)
    fresh = _fresh_ids(taken | {rule.id for rule in problem.constraints})
    used: set[str] = set()
    rules = []
    for rule in problem.constraints:
        rule_id = by_text.get(_squeezed(rule), rule.id)
        old = by_id.get(rule_id)
        restated = old is not None and names_in(old.expression) == names_in(rule.expression)
        if rule_id in used or (rule_id in taken and not restated):
            rule_id = next(fresh)
        used.add(rule_id)
        rules.append(rule.model_copy(update={"id": rule_id}))
    return problem.model_copy(update={"constraints": rules, "numbering": list(seen)})


def _squeezed(rule: Constraint) -> str:
    return "".join(rule.expression.casefold().split()) + (f" {rule.when}" if rule.when else "")


def pinned(edits: Sequence[Edit], base: Problem, off_limits: Collection[str]) -> list[Edit]:
    """The edits with a new id for each new rule, so that applying them again means the same rules."""
    unusable = (set(base.numbering) - set(base.rule_ids())) | set(off_limits)
    fresh = _fresh_ids({*base.numbering, *(edit.rule.id for edit in edits if isinstance(edit, SetRule))})
    renamed: dict[str, str] = {}
    result: list[Edit] = []
    for edit in edits:
        if isinstance(edit, SetRule) and (not edit.rule.id or edit.rule.id in unusable):
            rule_id = renamed.setdefault(edit.rule.id, next(fresh)) if edit.rule.id else next(fresh)
            edit = SetRule(rule=edit.rule.model_copy(update={"id": rule_id}))
        elif isinstance(edit, Rewrite | Rank) and edit.id in renamed:
            edit = edit.model_copy(update={"id": renamed[edit.id]})
        result.append(edit)
    return result


def edited(base: Problem, edits: Sequence[Edit]) -> Problem:
    """Apply pinned edits. A rule that a what-if numbered comes back under that number."""
    returning = {edit.rule.id for edit in edits if isinstance(edit, SetRule)} - set(base.rule_ids())
    places = {_vacant(at): rule_id for at, rule_id in enumerate(base.numbering) if rule_id in returning}
    masked = [_vacant(at) if rule_id in returning else rule_id for at, rule_id in enumerate(base.numbering)]
    problem = apply_unchecked(base.model_copy(update={"numbering": masked}), edits)
    numbering = dict.fromkeys(places.get(rule_id, rule_id) for rule_id in problem.numbering)
    return problem.model_copy(update={"numbering": list(numbering)})

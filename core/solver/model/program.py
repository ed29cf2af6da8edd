"""A problem as the solver holds it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from core.language.checked import Checked
from core.language.tree import Call, walk
from core.problem.units import minor_unit
from core.solver.model.encode import Encoder, line_columns
from core.solver.model.linear import ONE, All, Formula, Q, Space, Terms, Unknown, atoms, exact, mapped

_FEW_LINES = 24
"""Each use of `floor` or `ceil` counts as one, and each `min` and the like in the objective as two."""


@dataclass(eq=False)
class Program:
    checked: Checked
    space: Space
    encoder: Encoder
    lines: dict[str, int]
    """Each line's column."""
    formulas: dict[str, Formula]
    """By rule id."""
    limits: dict[str, Q]
    draws: dict[str, Terms]
    """What each budget's dimension is spent on."""
    spread: bool
    reads_total: bool
    """Raising a budget would change other rules too."""
    rigid: "Program | None" = None
    """For an elastic program, the one that it stretches."""
    whole: frozenset[str] = frozenset()
    """The amounts that are whole minor units from the start."""

    @cached_property
    def grains(self) -> dict[int, Q]:
        """What each line's column is a multiple of in the plan that is shown."""
        return {column: exact(self.checked.lines[name].grain) for name, column in self.lines.items()}

    @cached_property
    def hard(self) -> list[str]:
        return [rule_id for rule_id in self.formulas if self.checked.rules[rule_id].priority is None]

    @cached_property
    def budgets(self) -> list[str]:
        return list(filter(self.is_budget, self.hard))

    @cached_property
    def wishes(self) -> list[str]:
        return [wish for tier in self.tiers.values() for wish in tier]

    @cached_property
    def tiers(self) -> dict[int, list[str]]:
        """The wishes of each priority, the most important first."""
        tiers: dict[int, list[str]] = {}
        for rule_id in self.formulas:
            if (priority := self.checked.rules[rule_id].priority) is not None:
                tiers.setdefault(priority, []).append(rule_id)
        return dict(sorted(tiers.items()))

    @cached_property
    def elastic(self) -> "Program":
        """The same rules with each total as an unknown, held down only by its budget's rule."""
        if not self.reads_total:
            return self
        space = self.space
        totals = {
            dimension: space.add(Unknown(None, None, None, exact(minor_unit(dimension))))
            for dimension in self.limits
        }
        encoder = Encoder(self.checked, space, self.lines, totals)
        formulas = {
            rule.id: space.at_most({totals[rule.unit]: ONE}, self.limits[rule.unit])
            if rule.source == "budget"
            else encoder.rule(rule.tree)
            for rule in self.checked.rules.values()
        }
        return replace(self, encoder=encoder, formulas=formulas, spread=False, rigid=self)

    @cached_property
    def given(self) -> Formula:
        """What holds whichever rules are lifted: an elastic total only rises, and covers what is spent."""
        parts: list[Formula] = []
        for dimension, column in self.encoder.totals.items():
            parts.append(self.space.at_least({column: ONE}, self.limits[dimension]))
            parts.append(self.space.at_most({**self.draws[dimension], column: -ONE}, Q(0)))
        return All(tuple(parts))

    def only(self, rule_ids: Iterable[str]) -> "Program":
        return replace(self, formulas={rule_id: self.formulas[rule_id] for rule_id in rule_ids})

    def is_budget(self, rule_id: str) -> bool:
        return self.checked.rules[rule_id].source == "budget"

    def all_or_nothing(self, rule_id: str) -> bool:
        return all(atom.kind == "choice" or atom.scale == 0 for atom in atoms(self.formulas[rule_id]))

    def down_to(self, priority: int) -> list[str]:
        return [wish for rank, tier in self.tiers.items() if rank <= priority for wish in tier]

    def draws_ahead(self, wish: str, priority: int) -> bool:
        """Whether a dropped wish takes any new room, however little, before one of this priority does."""
        return not self.all_or_nothing(wish) and (
            self.spread or self.checked.rules[wish].priority != priority
        )

    def graded(self, rule_id: str) -> Formula:
        """The rule with a scale on every comparison: the first budget, where it has no written figure."""
        first = next(iter(self.limits.values()), ONE) or ONE
        return mapped(
            (self.rigid or self).formulas[rule_id],
            lambda atom: atom._replace(scale=first / atom.unit) if atom.scale is None else atom,
        )


def encode(checked: Checked, whole: frozenset[str] = frozenset()) -> Program:
    space = Space()
    lines = line_columns(checked, space, whole)
    encoder = Encoder(checked, space, lines)
    limits = {dimension: exact(limit) for dimension, limit in checked.limits.items()}
    draws = {dimension: encoder.drawn(checked.lines.values(), dimension) for dimension in limits}
    formulas = {
        rule.id: space.at_most(draws[rule.unit], limits[rule.unit])
        if rule.source == "budget"
        else encoder.rule(rule.tree)
        for rule in checked.rules.values()
    }
    goal = walk(checked.objective) if checked.objective else ()
    bends = sum(isinstance(node, Call) and node.function != "sum" for node in goal)
    space.large = len(lines) + 2 * bends + len(space.helpers.keys() & space.grains.keys()) > _FEW_LINES
    problem = checked.problem
    figures = [budget.limit for budget in problem.budgets] + [each.expression for each in problem.definitions]
    figures += [cost.amount for line in problem.variables for cost in line.costs]
    figures += [line.step for line in problem.variables if line.step]
    reads_total = encoder.saw_total or any("total" in figure.lower() for figure in figures)
    spread = problem.shortfall == "spread"
    return Program(checked, space, encoder, lines, formulas, limits, draws, spread, reads_total, whole=whole)

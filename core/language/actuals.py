"""A problem's snapshot of its ledger, through the edits that would otherwise strand it."""

from collections.abc import Sequence

from core.language.tree import fold
from core.problem.model import Actual, Budget, Calendar, Variable


def still_dated(actuals: list[Actual], old: Calendar | None, new: Calendar | None) -> list[Actual]:
    """A longer calendar keeps them. Any other has other periods, which the next replan fills."""
    longer = old and new and (old.start, old.every) == (new.start, new.every) and old.periods <= new.periods
    return actuals if longer or old == new else []


def without_line(actuals: list[Actual], line: Variable, budgets: Sequence[Budget]) -> list[Actual]:
    """What a removed line spent is still gone, and is now unassigned."""
    prices = {fold(cost.dimension): cost.amount for cost in line.costs}
    if line.kind == "amount" and budgets:
        prices[fold(line.unit or budgets[0].dimension)] = "1"

    def others(figures: dict[str, str]) -> dict[str, str]:
        return {name: figure for name, figure in figures.items() if name != line.name}

    def moved(actual: Actual) -> Actual:
        unassigned = dict(actual.unassigned)
        for unit in (budget.dimension for budget in budgets):
            if (price := prices.get(fold(unit))) and (spent := actual.spent.get(line.name)):
                unassigned[unit] = f"({spent}) * ({price}) + {unassigned.get(unit, 0)}"
        update = {"spent": others(actual.spent), "carried": others(actual.carried), "unassigned": unassigned}
        return actual.model_copy(update=update)

    return list(map(moved, actuals))

"""What decided a plan besides its rules: definitions, goals, the sharing of free money, assumptions."""

from collections.abc import Iterator

from core.language.checked import Defined
from core.language.tree import fold
from core.problem.model import Stated
from core.problem.units import is_currency
from core.report.expression_wording import label
from core.report.phrases import aside, first_few, listed, one_line
from core.report.reply import Item, Section
from core.report.rule_outcomes import served_first
from core.report.view import ProblemView, View

_MOST_NAMED = 5


def definition_sections(view: View) -> list[Section]:
    items = []
    for definition in view.problem.definitions:
        defined = view.checked.names[fold(definition.name)]
        assert isinstance(defined, Defined)
        value = ""
        if defined.value is None and view.result.has_plan:
            unit = view.wording.unit([view.wording.kind(defined.tree)])
            value = f"{view.amount(view.evaluator.of(defined), unit)} in this plan"
        items.append(Item(text=view.wording.definition(defined), note=aside(value, view.source(definition))))
    return [Section(kind="list", title="Definitions", items=items)] if items else []


def plan_footnotes(view: View) -> list[str]:
    order = [*_ties(view), *served_first(view, view.result.dropped)]
    limits = [*_unlimited(view), *_unaffordable(view)]
    return [*_goals(view), *limits, *_sharing(view), *order, *assumptions(view)]


def goal(view: ProblemView) -> str:
    """`maximize Savings`, or nothing."""
    tree, objective = view.checked.objective, view.problem.objective
    if tree is None or objective is None:
        return ""
    return f"{objective.direction} {view.wording.words(tree, _goal_unit(view))}"


def _goal_unit(view: ProblemView) -> str:
    assert view.checked.objective is not None
    return view.wording.unit([view.wording.kind(view.checked.objective)])


def _goals(view: View) -> Iterator[str]:
    result, reached = view.result, ""
    if goal(view) and result.objective_value is not None:
        reached = view.amount(result.objective_value, _goal_unit(view))
        named = goal(view).endswith(f"the total {_goal_unit(view)}")
        figure = view.amount(result.objective_value, "") if named else reached
        yield f"Goal: {goal(view)}. It comes to {figure}."
    if view.checked.weights:
        parts = [f"{view.figures.number(weight)} × {name}" for name, weight in view.checked.weights.items()]
        yield f"Weighed by {' + '.join(parts)}, the higher the better."
    scores = [view.amount(value, dimension) for dimension, value in result.scores.items()]
    if scores := [score for score in scores if score != reached]:
        yield f"In all: {listed(scores)}."


def _unlimited(view: View) -> Iterator[str]:
    """A dimension with no budget is a score, which is easy to get by a slip: `hour`, or a second currency."""
    budgets = {fold(name).removesuffix("s") for name in view.budgets}
    units = {line.unit for line in view.checked.lines.values()}
    for name in view.result.scores if budgets else ():
        if is_currency(name) or name in units or fold(name).removesuffix("s") in budgets:
            yield f"There is no budget in “{name}”, and what is spent in it counts against no other."


def _unaffordable(view: View) -> Iterator[str]:
    options = list({option.line: option for option in reversed(view.result.unaffordable)}.values())[::-1]
    if len(options) > _MOST_NAMED:
        names = first_few([label(view.checked.lines[option.line]) for option in options], _MOST_NAMED)
        yield f"{names} can never fit: each by itself is over a budget."
        return
    for option in options:
        cost, over = (view.amount(figure, option.dimension) for figure in (option.cost, option.over_by))
        name, budget = label(view.checked.lines[option.line]), view.budget_name(option.dimension)
        yield f"{name} can never fit: it takes {cost}, which is {over} over {budget}."


def _sharing(view: View) -> Iterator[str]:
    checked, policy = view.checked, view.problem.leftover.policy
    shared = [checked.lines[name] for name in view.result.shared]
    free = "Free money" if is_currency(checked.dimension) else "What was free"
    if policy == "share":
        if len(shared) == 1:
            yield f"{free} went to the line marked “shared”."
        elif shared:
            weighted = any(line.weight != 1 for line in shared)
            split = "by weight, as far as their rules allow" if weighted else "as evenly as their rules allow"
            yield f"{free} was added to the lines marked “shared”, {split}."
        return
    names = first_few([label(line) for line in checked.rest], _MOST_NAMED)
    rest = f"goes to {names}" if policy == "rest" else "stays unallocated"
    if set(shared) - set(checked.rest):
        yield f"{free} first lifted the lines marked “shared” toward their caps. The rest {rest}."
    else:
        yield f"Whatever the rules leave free {rest}."


def _ties(view: View) -> Iterator[str]:
    if view.problem.shortfall == "spread" and view.result.dropped:
        yield "Cuts are spread: wishes of equal priority get the same share of what they asked for."


def assumptions(view: View) -> list[str]:
    problem = view.problem
    notes = [f"Assumed: {text}" for text in map(one_line, problem.assumptions) if text]
    said: list[Stated] = [*problem.budgets, *problem.definitions, *problem.variables, *problem.constraints]
    if view.result.has_plan and any(each.origin == "assumed" for each in said):
        notes.append("What is marked “assumed” is not in anyone’s words here. Please check it.")
    return notes

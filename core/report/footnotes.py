"""What decided a plan besides its rules: definitions, goals, the sharing of free money, assumptions."""

from collections.abc import Iterator

from core.i18n import N_, _, first_few, listed
from core.language.checked import Defined
from core.language.tree import fold
from core.problem.model import Stated
from core.problem.units import is_currency
from core.report.bent import bent_notes
from core.report.reply import Item, Section
from core.report.rule_outcomes import served_first
from core.report.strings import aside, one_line, spoken
from core.report.terms import terms_notes, terms_sections
from core.report.view import ProblemView, View

_MOST_NAMED = 5
GOALS = {"maximize": N_("Goal: maximize {goal}"), "minimize": N_("Goal: minimize {goal}")}


def definition_sections(view: View) -> list[Section]:
    items = []
    for definition in view.problem.definitions:
        defined = view.checked.names[fold(definition.name)]
        assert isinstance(defined, Defined)
        value = ""
        if defined.value is None and view.result.has_plan and not view.wording.kind(defined.tree).known:
            unit = view.wording.result_unit(defined.tree)
            value = _("{amount} in this plan", amount=view.amount(view.evaluator.of(defined), unit))
        items.append(Item(text=view.wording.definition(defined), note=aside(value, view.source(definition))))
    return [*terms_sections(view), *[Section(kind="list", title=_("Definitions"), items=items)] * bool(items)]


def plan_footnotes(view: View) -> list[str]:
    order = [*_ties(view), *served_first(view, view.result.dropped)]
    limits = [*_unlimited(view), *_unaffordable(view)]
    return [
        *bent_notes(view),
        *_goals(view),
        *limits,
        *_sharing(view),
        *order,
        *terms_notes(view),
        *assumptions(view),
    ]


def goal_words(view: ProblemView) -> str:
    """What a problem's objective is about."""
    tree = view.checked.objective
    assert tree is not None
    words = view.wording.words(tree, view.wording.goal_unit())
    if view.problem.calendar is None or view.checked.time is None:
        return words
    when = view.dates.during(view.checked.time.objective) or _("over the whole calendar")
    return _("{rule} {when}", rule=words, when=when)


def weighing(view: ProblemView) -> str:
    """`2 × votes + 1 × impact`."""
    return " + ".join(
        f"{view.figures.number(weight)} × {spoken(name)}" for name, weight in view.checked.weights.items()
    )


def _goals(view: View) -> Iterator[str]:
    result, objective, tree, reached = view.result, view.problem.objective, view.checked.objective, ""
    if objective and tree and result.objective_value is not None:
        unit = view.wording.goal_unit()
        reached = view.amount(result.objective_value, unit)
        figure = view.amount(result.objective_value, view.wording.unit_after(tree, unit))
        goal = _(GOALS[objective.direction], goal=goal_words(view))
        yield _("{goal}. It comes to {figure}.", goal=goal, figure=figure)
    if view.checked.weights:
        yield _("Weighed by {weights}, the higher the better.", weights=weighing(view))
    scores = [view.amount(value, dimension) for dimension, value in result.scores.items()]
    if scores := [score for score in scores if score != reached]:
        yield _("In all: {scores}.", scores=listed(scores))


def _unlimited(view: View) -> Iterator[str]:
    """A dimension with no budget is a score, which is easy to get by a slip: `hour`, or a second currency."""
    budgets = {fold(name).removesuffix("s") for name in view.budgets}
    units = {line.unit for line in view.checked.lines.values()}
    for name in view.result.scores if budgets else ():
        if is_currency(name) or name in units or fold(name).removesuffix("s") in budgets:
            yield _(
                "There is no budget in “{unit}”, and what is spent in it counts against no other.",
                unit=spoken(name),
            )


def _unaffordable(view: View) -> Iterator[str]:
    options = list({option.line: option for option in reversed(view.result.unaffordable)}.values())[::-1]
    if len(options) > _MOST_NAMED:
        names = first_few(
            [view.wording.label(view.checked.lines[option.line]) for option in options], _MOST_NAMED
        )
        yield _("{options} can never fit: each by itself is over a budget.", options=names)
        return
    for option in options:
        cost, over = (view.amount(figure, option.dimension) for figure in (option.cost, option.over_by))
        name, budget = view.wording.label(view.checked.lines[option.line]), view.budget_name(option.dimension)
        template = N_("{option} can never fit: it takes {cost}, which is {amount} over {budget}.")
        yield _(template, option=name, cost=cost, amount=over, budget=budget)


def _sharing(view: View) -> Iterator[str]:
    checked, policy = view.checked, view.problem.leftover.policy
    shared = [checked.lines[name] for name in view.result.shared]
    free = _("Free money") if is_currency(checked.dimension) else _("What was free")
    if policy == "share" and view.problem.calendar:
        if shared:
            lines = first_few([view.wording.label(line) for line in shared], _MOST_NAMED)
            weighed = any(line.weight != 1 for line in shared)
            template = (
                N_("{free} went to {lines}, by weight, and as evenly over time as cash allows.")
                if weighed
                else N_("{free} went to {lines}, as evenly as the rules and cash allow.")
            )
            yield _(template, free=free, lines=lines)
    elif policy == "share":
        if len(shared) == 1:
            yield _("{free} went to the line marked “shared”.", free=free)
        elif any(line.weight != 1 for line in shared):
            yield _(
                "{free} was added to the lines marked “shared”, by weight, as far as their rules allow.",
                free=free,
            )
        elif shared:
            yield _(
                "{free} was added to the lines marked “shared”, as evenly as their rules allow.", free=free
            )
    elif set(shared) - set(checked.rest):
        lifted = _("{free} first lifted the lines marked “shared” toward their caps.", free=free)
        if view.problem.calendar:
            lines = first_few(
                [view.wording.label(each) for each in shared if each not in checked.rest], _MOST_NAMED
            )
            lifted = _("{free} first lifted {lines} toward their caps.", free=free, lines=lines)
        yield f"{lifted} {leftover(view)}."
    elif policy == "rest" and all(line.is_debt for line in checked.rest):
        yield _("Whatever the rules leave free goes to {lines}, until nothing is owed.", lines=_takers(view))
    elif policy == "rest":
        yield _("Whatever the rules leave free goes to {lines}.", lines=_takers(view))
    elif view.problem.calendar:
        yield _("Whatever the rules leave free stays unspent.")
    else:
        yield _("Whatever the rules leave free stays unallocated.")


def _takers(view: ProblemView) -> str:
    return first_few([view.wording.label(line) for line in view.checked.rest], _MOST_NAMED)


def leftover(view: ProblemView) -> str:
    policy = view.problem.leftover.policy
    if policy == "rest":
        return _("The rest goes to {lines}", lines=_takers(view))
    return _("The rest is shared") if policy == "share" else _("The rest stays unallocated")


def _ties(view: View) -> Iterator[str]:
    if view.problem.shortfall == "spread" and view.result.dropped:
        yield _("Cuts are spread: wishes of equal priority get the same share of what they asked for.")


def assumptions(view: View) -> list[str]:
    problem = view.problem
    notes = [_("Assumed: {text}", text=text) for text in map(one_line, problem.assumptions) if text]
    said: list[Stated] = [*problem.budgets, *problem.definitions, *problem.variables, *problem.constraints]
    if view.result.has_plan and any(each.origin == "assumed" for each in said):
        notes.append(_("What is marked “assumed” is not in anyone’s words here. Please check it."))
    if view.result.whole_units:
        lines = [view.wording.label(view.checked.lines[name]) for name in view.result.whole_units]
        note = _(
            "I held {lines} to the smallest unit shown, because rounding afterwards broke a rule. "
            "A rate or a share needs more decimals than a line has, so make it a definition.",
            lines=first_few(lines, _MOST_NAMED),
        )
        notes.append(note)
    return notes

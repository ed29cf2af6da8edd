"""What a plan over time rests on besides its rules: the calendar, schedules, accounts and prices."""

from collections.abc import Iterator
from fractions import Fraction

from core.i18n import _, listed, ngettext
from core.language.checked import Line, Scheduled
from core.language.parser import parse
from core.language.tree import Number, Product, fold, walk
from core.problem.model import Schedule, Variable
from core.report.expression_wording import heading
from core.report.reply import Item, Section
from core.report.strings import aside
from core.report.view import ProblemView

_WEEKS = (Fraction(52), Fraction(26), Fraction(365))


def terms_sections(view: ProblemView) -> list[Section]:
    problem = view.problem
    if problem.calendar is None:
        return []
    note = _("A rule holds {often}, unless it says when.", often=view.dates.every)
    items = [Item(text=calendar_text(view), note=note * (len(view.dates.places) > 1))]
    for schedule in problem.schedules:
        meaning = view.checked.names[fold(schedule.name)]
        assert isinstance(meaning, Scheduled)
        times = ngettext(
            "{count} time, counted by the calendar",
            "{count} times, counted by the calendar",
            sum(meaning.counts),
        )
        note = aside(times * bool(schedule.every), view.source(schedule))
        items.append(Item(text=schedule_text(view, schedule), note=note))
    ruled = {line for rule in view.checked.rules.values() for line in view.wording.dated_lines(rule)}
    for variable in problem.variables:
        line = view.checked.lines[variable.name]
        span = "" if line in ruled and not variable.costs else span_text(view, line)
        assumed = _("assumed") * (variable.origin == "assumed")
        if facts := [*filter(None, [account_text(view, variable), price_text(view, variable), span])]:
            text = _("{name}: {facts}", name=view.wording.label(line), facts=", ".join(facts))
            items.append(Item(text=text, note=aside(_too_little(view, line), assumed)))
        elif assumed:
            items.append(Item(text=view.wording.label(line), note=assumed))
    return [Section(kind="list", title=_("Dates and terms"), items=items)]


def calendar_text(view: ProblemView) -> str:
    dates = view.dates
    if dates.step.times == 1:
        return _("{length}, {span}", length=dates.count(len(dates.places)), span=dates.whole())
    forms = ngettext(
        "{count} period of {length}", "{count} periods of {length}", len(dates.places), length=dates.count(1)
    )
    return _("{length}, {span}", length=forms, span=dates.whole())


def schedule_text(view: ProblemView, schedule: Schedule) -> str:
    return _("{name}: {facts}", name=heading(schedule.name), facts=view.dates.schedule(schedule))


def span_text(view: ProblemView, line: Line) -> str:
    during = view.dates.during(line.periods) if view.problem.calendar else ""
    # Translators: when a line exists, as in “only” and “from March”.
    return _("only {during}", during=during) if during else ""


def account_text(view: ProblemView, variable: Variable) -> str:
    """`a debt of $4,200 at 24% a year, paying at least $120 every month`."""
    line = view.checked.lines[variable.name]
    if (terms := line.account) is None:
        return ""
    opening, rate = view.amount(terms.opening, line.unit), terms.rate * view.dates.step.in_a_year
    said = (
        _("a debt of {amount}", amount=opening)
        if line.is_debt
        else _("an account with {amount}", amount=opening)
    )
    if rate:
        said = _("{account} at {rate} a year", account=said, rate=view.figures.percent(rate))
    else:
        said = _("{account} with no interest", account=said)
    if not terms.minimum:
        return said
    least = view.amount(terms.minimum, line.unit)
    return _(
        "{account}, paying at least {amount} {often}", account=said, amount=least, often=view.dates.every
    )


def _too_little(view: ProblemView, line: Line) -> str:
    if (
        line.account
        and line.is_debt
        and 0 < line.account.minimum < line.account.interest(line.account.opening)
    ):
        interest = view.amount(line.account.interest(line.account.opening), line.unit)
        return _(
            "the minimum is below the interest of {amount}, so on that alone the debt grows", amount=interest
        )
    return ""


def price_text(view: ProblemView, variable: Variable) -> str:
    if not variable.costs:
        return ""
    units = view.checked.dimensions
    prices = [
        view.wording.repeated(parse(cost.amount), units[fold(cost.dimension)]) for cost in variable.costs
    ]
    if variable.kind == "choice":
        return _("costs {price}", price=listed(prices))
    if variable.kind == "count":
        return _("each costs {price}", price=listed(prices))
    prices = [view.wording.worked(parse(cost.amount), units[fold(cost.dimension)]) for cost in variable.costs]
    unit = view.amount(1, view.checked.lines[variable.name].unit)
    return _("{unit} costs {price}", unit=unit, price=listed(prices))


def rounding_text(view: ProblemView) -> str:
    step = next((line.round_to for line in view.checked.lines.values() if line.round_to), None)
    if step is None:
        return ""
    return _("Amounts are rounded to {amount}", amount=view.amount(step, view.checked.dimension, exact=True))


def terms_notes(view: ProblemView) -> Iterator[str]:
    if rounding := rounding_text(view):
        yield _("{sentence}.", sentence=rounding)
    if view.problem.calendar and _is_averaged(view):
        yield _(
            "A figure such as “× 52 / 12” is an average for every period, and is not counted by the calendar."
        )


def _is_averaged(view: ProblemView) -> bool:
    problem = view.problem
    figures = [each.limit for each in problem.budgets] + [each.expression for each in problem.definitions]
    figures += [cost.amount for line in problem.variables for cost in line.costs]
    trees = [*map(parse, figures), *(rule.tree for rule in view.checked.rules.values())]
    return any(
        any(how == "*" and isinstance(part, Number) and part.value in _WEEKS for how, part in node.factors)
        and any(
            how == "/" and isinstance(part, Number) and part.value in (4, 12) for how, part in node.factors
        )
        for tree in trees
        for node in walk(tree)
        if isinstance(node, Product)
    )

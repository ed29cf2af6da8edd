"""Statements that have a bill's shape and are none: incomes, subtotals and headcounts.

Each becomes a named figure, so that the reply shows it and nothing is spent on it. A name in quotes, or one
that the plan has, is never looked at.
"""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import accumulate, takewhile

from core.i18n import _
from core.language.amounts import read_amount
from core.language.parser import parse
from core.language.quick.figure_values import figures_in
from core.language.quick.grammar import Figure, Statement, Written
from core.language.quick.names import key, leaves, spellings
from core.language.quick.source import Choice, Source
from core.language.spans import terms_of
from core.language.tree import Comparison, Name, Node, Number, Product, Sum, walk
from core.problem import Problem, ProblemError

_INCOME = re.compile(
    r"(?:.+ )?(?:incomes?|revenue|earnings|paychecks?|paycheques?|take[- ]?home(?: pay)?|net pay|einkommen"
    r"|einnahmen|revenus?|ingresos?)(?: \d+| \(.*\))?|income (?:from|of) .+"
)
_PAY = re.compile(r"(?:.+ )?(?:salary|wage|gehalt|lohn|salaire|salario|salário|sueldo)(?: \d+)?|pay")
"""One's own is income, and a team's is spending."""
_MAYBE_INCOME = re.compile(
    r"(?:.+ )?(?:wages|pay|bonus|dividends|freelanc(?:e|ing)|overtime|commission|stipend|sales|refund"
    r"|benefits?|pension|social security|child support|alimony|job|tips"
    r"|side (?:hustle|job|gig)|second job|sponsorships?|grant)"
)
"""Worth a question only where the total is itself an income."""
_LIKELY_INCOME = re.compile(
    r"(?:ticket|merch|merchandise|bake|raffle|bar) sales|.+ (?:received|earned|collected|raised)"
    r"|(?:.+ )?proceeds|tax refund|(?:pay|salary) (?:rise|raise|increase)|borrow(?:ed)?(?: .+)?"
    r"|(?:sell|sold|sale of) .+"
)
"""Worth a question beside any total."""
_FUNDING = re.compile(r"(?:.+ )?(?:grant|funding|award|bonus|sales|refund)")
"""With a calendar: income where nothing else is, and otherwise worth a question."""
_SUBTOTAL = re.compile(
    r"(?:.+ )?(?:sub[- ]?total|total)|(?:sub[- ]?total|total|sum of) .+|sum|summe|zwischensumme"
    r"|(?:money |amount )?(?:left ?over|remaining)(?: money| balance)?|money left|surplus|balance|difference"
    r"|(?:(?:money|funds|cash) )?available(?: money| funds| cash)?"
)
_MAYBE_SUBTOTAL = re.compile(r"(?:all |fixed )?(?:expenses|bills|spending|costs|outgoings)")
_GROUP = re.compile(
    r"housing|home|household|utilities|transport(?:ation)?|food|insurance|subscriptions|personal|debts?"
    r"|entertainment|personnel|staff|marketing|operations|admin|travel|needs|wants|essentials"
)
"""Often a heading with its own figure, and as often a bill."""
_MEASURED = re.compile(r"hours|nights|days|weeks|months|miles|km|units|quantity|qty|year|date|ages?")
_HEADS = re.compile(
    r"guests|attendees|participants|people|persons|pax|head ?count|heads|adults|gäste|personen|invités"
    r"|invitados"
    r"|(?:number of|no\.? of|num) .+|.+ count"
)
_COUNTED = re.compile(
    r"kids|children|students|members|players|staff|employees|volunteers|teams|nights|days|weeks|months|hours"
    r"|rooms|tables|seats|tickets|miles|km|trips|meals|units|quantity|qty"
)
_SAYS_INCOME = re.compile(r"\b(?:income|earn|salary|pay|wage)", re.IGNORECASE)
_NET = re.compile(r"\b(?:net|take[- ]?home|after tax)\b", re.IGNORECASE)
_TIMES_A_YEAR = (24, 26, 52, 365)
_MOST_MULTIPLE = 12
_MOST_PARTS = 30


def states_total(statement: Statement) -> bool:
    """Whether a new budget that had only this for a total would have one."""
    name = _named(statement)
    return statement.verb in ("budget", "opening") or bool(
        name and (_INCOME.fullmatch(name) or _PAY.fullmatch(name))
    )


def no_income(opening: Statement) -> Statement:
    """The total of a plan that lives on its opening cash."""
    units = [replace(each, text="0") for each in figures_in(opening) if each.unit]
    return _made(Statement("budget", units[0] if units else Figure(Fraction(0), text="0")), opening.source)


def sorted_out(statements: list[Statement], problem: Problem, locale: str) -> list[Statement]:
    """The statements, with those that spend nothing made into what they are. Raises Unclear."""
    known = spellings(problem)
    new = {each: name for each in statements if (name := _named(each)) and name not in known}
    footing, parts = _itemised(statements, locale)
    statements = [each for each in statements if each is not footing]
    multipliers = _multipliers(statements)
    subtotals = list(_subtotals(statements, new, locale, has_income=bool(parts)))
    figures = {each: _subtotal(each, statements, problem, locale) for each in subtotals}
    uses = Counter(key(each.names[0].text) for each in figures.values())
    for place, each in enumerate(figures.values(), 1):
        if uses[key(each.names[0].text)] > 1:
            each.names = [Written(f"{each.names[0].text} {place}")]
    for each, name in new.items():
        if each not in figures and _GROUP.fullmatch(name):
            _query_heading(each, statements, locale)
        if each not in figures and _is_count(each, name, multipliers.get(name)):
            figures[each] = _let(each)
    statements = [figures.get(each, each) for each in statements]
    new = {each: name for each, name in new.items() if each not in figures}
    incomes = dict.fromkeys([*parts, *_displaced(statements, problem)], "income")
    return _with_incomes(statements, new | incomes, problem, locale)


def _displaced(statements: list[Statement], problem: Problem) -> list[Statement]:
    """Incomes of the plan that get a new figure beside a new total, which would leave no place for them."""
    totals = [each for each in statements if each.verb == "budget" and not _is_earned(each)]
    if not any(each.tree and not any(leaves(each.tree)) for each in totals):
        return []
    terms = {key(term.text) for term in total_terms(problem) if isinstance(term, Name)}
    return [each for each in statements if _named(each) in terms]


def _stated(statement: Statement) -> tuple[Written, Node] | None:
    """The two sides of `name 400`."""
    match statement.tree:
        case Comparison(operands=[Written() as name, value], operators=["=="]):
            if statement.verb in ("must", "add") and not any(each.percent for each in figures_in(statement)):
                return None if any(leaves(value)) else (name, value)
    return None


def _named(statement: Statement) -> str:
    stated = _stated(statement)
    return key(stated[0].text) if stated and not stated[0].quoted else ""


def _parts(statement: Statement) -> tuple[str, str]:
    """Its name and its figure, as they were written."""
    stated = _stated(statement)
    assert stated is not None
    after = statement.source.quote[stated[0].position + len(stated[0].text) :]
    return stated[0].text, after.strip(" :=")


def _made(statement: Statement, source: Source) -> Statement:
    statement.source = source
    return statement


def _let(statement: Statement, note: str = "") -> Statement:
    name, value = _stated(statement) or (Written("subtotal"), statement.tree)
    source = replace(statement.source, note=note) if note else statement.source
    return _made(Statement("let", value, [name], timing=statement.timing), source)


def value_of(node: Node | None, locale: str) -> Fraction | None:
    try:
        return read_amount(node.text, locale=locale).value if isinstance(node, Figure) else None
    except ProblemError:
        return None


def amount_of(statement: Statement, locale: str) -> Fraction | None:
    stated = _stated(statement)
    return value_of(stated[1] if stated else statement.tree, locale)


def _spent(statement: Statement) -> Choice:
    name, figure = _parts(statement)
    return Choice(label=_("It is spending"), words=f'"{name}" {figure}')


def _multipliers(statements: list[Statement]) -> dict[str, Figure]:
    """Each name that a figure multiplies, as `guests` in `55 * guests`, with that figure."""
    nodes = (node for each in statements if each.tree for node in walk(each.tree))
    found: dict[str, Figure] = {}
    for product in (node for node in nodes if isinstance(node, Product)):
        factors = [factor for how, factor in product.factors if how == "*"]
        if figure := next((each for each in factors if isinstance(each, Figure) and not each.percent), None):
            found |= {key(each.text): figure for each in factors if isinstance(each, Written)}
    return found


def _is_count(statement: Statement, name: str, multiplier: Figure | None) -> bool:
    figures = figures_in(statement)
    if not all(each.text.isdigit() and not each.unit for each in figures) or states_total(statement):
        return False
    heads = _HEADS.fullmatch(name) or _MEASURED.fullmatch(name)
    if multiplier and (heads or _COUNTED.fullmatch(name) or not multiplier.text[0].isdigit()):
        return True
    times = value_of(multiplier, "en_US") or 0
    is_few = _COUNTED.fullmatch(name) and 0 < (amount_of(statement, "en_US") or 0) <= _MOST_MULTIPLE
    if not (heads or is_few) and (times <= _MOST_MULTIPLE or times in _TIMES_A_YEAR):
        return False
    written, figure = _parts(statement)
    if heads and " " in name:
        return True
    count = Choice(label=_("It is a count"), words=f'let "{written}" = {figure}')
    question = _("Is “{words}” a count, or money to spend?", words=statement.source.words)
    raise statement.source.unclear(question, count, _spent(statement))


def _subtotals(
    statements: list[Statement], new: dict[Statement, str], locale: str, *, has_income: bool
) -> Iterator[Statement]:
    """A second `total`, or `expenses`, is one only if it is the sum of the lines above it."""
    totals = [each for each in statements if each.verb == "budget"]
    # The first is the budget, unless something else is.
    has_income = has_income or any(states_total(each) and each not in totals[:1] for each in statements)
    is_footing = totals and has_income and totals[0].source.words.lower().startswith("total")
    first = [
        e for e in totals[:1] if is_footing and _parts_of(e, statements, -1, locale) and not _is_earned(e)
    ]
    vague = [each for each, name in new.items() if _MAYBE_SUBTOTAL.fullmatch(name) and len(new) > 2]
    for each in (*first, *totals[1:], *vague):
        if (value := amount_of(each, locale)) and not figures_in(each)[0].unit:
            yield from [each] * _adds_up(each, statements, value, locale)
    yield from (
        each for each, name in new.items() if _SUBTOTAL.fullmatch(name) and not _INCOME.fullmatch(name)
    )


def _is_earned(total: Statement) -> bool:
    return bool(total.timing or _SAYS_INCOME.search(total.source.words))


def _parts_of(whole: Statement, statements: list[Statement], way: int, locale: str) -> list[Statement]:
    """The lines just after it, or with -1 just before it, that add up to it."""
    run = list(takewhile(_stated, statements[statements.index(whole) :: way][1:_MOST_PARTS]))
    sums = list(accumulate(amount_of(each, locale) or Fraction(0) for each in run))
    value = amount_of(whole, locale)
    return run[: sums.index(value) + 1] if value and value in sums else []


def _query_heading(statement: Statement, statements: list[Statement], locale: str) -> None:
    if len(_parts_of(statement, statements, 1, locale)) > 1:
        written, figure = _parts(statement)
        question = _(
            "The lines after “{words}” add up to it. Is it their subtotal, or money to spend as well?",
            words=statement.source.words,
        )
        subtotal = Choice(label=_("It is their subtotal"), words=f'let "{written}" = {figure}')
        raise statement.source.unclear(question, subtotal, _spent(statement))


def _itemised(statements: list[Statement], locale: str) -> tuple[Statement | None, list[Statement]]:
    """A total of incomes, and the incomes that it is the sum of. Bills that use up a total are not those."""
    for total in (each for each in statements if each.verb == "budget" and not each.timing):
        is_footing = total.source.words.lower().startswith("total")
        for way in (-1, 1):
            parts = _parts_of(total, statements, way, locale)
            if not parts or any(each.timing for each in parts):
                continue
            after = statements[max(map(statements.index, (total, *parts))) + 1 :]
            if is_footing and all(map(states_total, parts)) and (way < 0 or parts[1:]):
                return total, parts
            is_headed = after[1:] and _MAYBE_SUBTOTAL.fullmatch(_named(after[0]).removeprefix("total "))
            if _is_earned(total) and (is_headed if way > 0 else is_footing and any(map(_stated, after))):
                return total, parts
    return None, []


def _adds_up(subtotal: Statement, statements: list[Statement], value: Fraction, locale: str) -> bool:
    at = statements.index(subtotal)
    for run in (statements[:at][::-1], statements[at + 1 :]):
        bills = (each for each in run if _stated(each) and not _SUBTOTAL.fullmatch(_named(each)))
        if value in accumulate(amount_of(each, locale) or Fraction(0) for each in bills):
            return True
    return False


def _subtotal(statement: Statement, statements: list[Statement], problem: Problem, locale: str) -> Statement:
    value, words = amount_of(statement, locale), statement.source.words
    if value and (_adds_up(statement, statements, value, locale) or value == _bills_of(problem)):
        return _let(
            statement, _("“{words}” is the sum of other lines, so it is not spent again.", words=words)
        )
    figure = _parts(statement)[1]
    choices = [Choice(label=_("Leave it out"), words=""), _spent(statement)]
    if not any(map(states_total, statements)):
        choices.insert(0, Choice(label=_("It is the total"), words=f"total {figure}"))
    question = _(
        "“{words}” looks like a subtotal, but the lines do not add up to it. What is it?", words=words
    )
    raise statement.source.unclear(question, *choices)


def _bills_of(problem: Problem) -> Fraction:
    total = Fraction(0)
    for rule in problem.constraints:
        match parse(rule.expression):
            case Comparison(operands=[Name(), Number(value=value)], operators=["=="]):
                total += value if rule.constraint_type == "hard" else 0
    return total


def _with_incomes(
    statements: list[Statement], new: dict[Statement, str], problem: Problem, locale: str
) -> list[Statement]:
    """Incomes add up to the total: those of this message, and those that the plan's total already has."""
    totals = [e for e in statements if e.verb == "budget" and not any(f.unit for f in figures_in(e))]
    earned = list(filter(_is_earned, totals))
    outright = [each for each in totals if each not in earned]
    incomes = [each for each, name in new.items() if _is_income(each, name, statements, totals, problem)]
    if not any(each.opening for each in problem.budgets):  # `grant 900k overall` is there from the start.
        lumps = [e for e in incomes if e.timing and ("overall" in e.timing or "over" in e.timing)]
        opening = {e: _made(Statement("opening", _let(e).tree, timing=e.timing), e.source) for e in lumps}
        statements = [opening.get(each, each) for each in statements]
        incomes = [each for each in incomes if each not in lumps]
    _query_gross(incomes, earned)
    old = total_terms(problem)
    named = [term for term in old if isinstance(term, Name) and key(term.text) in spellings(problem)]
    if not incomes and len(earned) < 2 and not (earned and named):
        return statements
    is_added = outright and incomes and statements.index(outright[0]) < statements.index(incomes[0])
    if is_added and all(_named(each).startswith("income from ") for each in incomes):
        earned, outright = totals, []
    if outright:
        _require_sum(outright[0], [*earned, *incomes], locale)
    kept = [] if outright else named if earned else old
    terms = [*(each.tree for each in earned if each.tree), *kept]
    terms += [Written(_parts(each)[0]) for each in incomes]
    first = [*earned, *incomes][0]
    total = _made(Statement("budget", Sum([(1, term) for term in terms])), first.source)
    if len(terms) == 1:
        total.tree = terms[0]
    return [total, *(_let(each) if each in incomes else each for each in statements if each not in totals)]


def _query_gross(incomes: list[Statement], earned: list[Statement]) -> None:
    """Pay before tax and pay after it are most often the same money."""
    gross = next((each for each in incomes if _named(each).startswith("gross ")), None)
    if gross and any(_NET.search(each.source.words) for each in (*incomes, *earned)):
        written, figure = _parts(gross)
        raise gross.source.unclear(
            _("Does “{words}” come on top of the take-home pay?", words=gross.source.words),
            Choice(label=_("Use only the take-home pay"), words=f'let "{written}" = {figure}'),
            Choice(label=_("It comes on top"), words=f"income from {written}: {figure}"),
        )


def total_terms(problem: Problem) -> list[Node]:
    """What the first budget is the sum of."""
    return terms_of(parse(problem.budgets[0].limit)) if problem.budgets else []


def _is_income(
    statement: Statement, name: str, statements: list[Statement], totals: list[Statement], problem: Problem
) -> bool:
    if _INCOME.fullmatch(name):
        return True
    said = [each.source.words for each in totals] + [each.quote or "" for each in problem.budgets]
    is_timed = bool(problem.calendar) or any(each.verb == "calendar" for each in statements)
    if is_timed and _FUNDING.fullmatch(name):
        if not said and not any(each.verb == "opening" for each in statements):
            return True
    elif _PAY.fullmatch(name):
        if not said:
            return True
        # In `total 90k; salary 60k; fringe 30% of salary`, it is what the total pays for.
        uses = sum(key(leaf.text) == name for each in statements if each.tree for leaf in leaves(each.tree))
        if uses > 1 and not any(map(_SAYS_INCOME.search, said)):
            return False
    elif not _LIKELY_INCOME.fullmatch(name):
        is_earned = any(map(_SAYS_INCOME.search, said)) if said else any(map(states_total, statements))
        if not (is_earned and _MAYBE_INCOME.fullmatch(name)):
            return False
    written, figure = _parts(statement)
    choices = [Choice(label=_("Add it to the total"), words=f"income from {written}: {figure}")]
    if not totals and problem.budgets:
        choices.append(Choice(label=_("It is the total"), words=f"income {figure}"))
    elif totals:
        choices.append(Choice(label=_("It is part of the total"), words=f'let "{written}" = {figure}'))
    question = _("Is “{words}” money that comes in, or money to spend?", words=statement.source.words)
    raise statement.source.unclear(question, *choices, _spent(statement))


def _require_sum(total: Statement, incomes: list[Statement], locale: str) -> None:
    """Beside a total that is not their sum, incomes may be part of it or come on top."""
    if amount_of(total, locale) == sum(amount_of(each, locale) or 0 for each in incomes):
        return
    figure = (
        total.source.quote[min(each.position for each in figures_in(total)) :] if figures_in(total) else ""
    )
    question = _("Does the income come on top of “{words}”?", words=total.source.words)
    on_top = Choice(label=_("It comes on top"), words=f"income {figure}")
    raise total.source.unclear(question, on_top, Choice(label=_("Use only the income"), words=""))

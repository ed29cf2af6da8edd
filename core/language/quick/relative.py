"""Ordinary wording whose meaning hangs on the plan: `rent +100`, `total 80%`, `protect rent`, `no travel`."""

import re
from fractions import Fraction

from core.language.amounts import read_amount
from core.language.edit import names_in
from core.language.parser import parse
from core.language.quick.names import key, spellings
from core.language.quick.not_spending import total_terms
from core.language.tree import Comparison, Name, Node, Number, Product, fold, walk
from core.language.unparse import unparse
from core.problem import Problem, ProblemError
from core.problem.model import Constraint, Variable
from core.problem.units import exact_text

_UP = r"raise|increase|bump|up"
_DOWN = r"lower|decrease|reduce|cut|down"
_RISES = "rises|rose|increase[sd]|grows|grew|jumps|jumped|is going up|will (?:go up|rise|increase)"
_FALLS = "falls|fell|drops|dropped|decrease[sd]|reduced|shrinks|is going down|will (?:go down|fall|drop)"
CHANGES = f"{_RISES}|{_FALLS}"
_BY = tuple(
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"(?P<way>{_UP}|{_DOWN}) (?P<name>.+) by (?P<step>.+)",
        r"(?P<name>.+?)(?: (?:is|goes|went))? (?P<way>up|down)(?: by)? (?P<step>.+)",
        rf"(?P<name>.+?) (?P<way>{CHANGES})(?: by)? (?P<step>.+)",
        r"(?P<name>.+?):? (?P<way>\+) ?(?P<step>.+)",
        r"(?P<name>.+?):? (?P<step>\S+) (?P<way>more|less)",
        r"(?:pay )?(?P<way>another|(?:an )?extra) (?P<step>\S+) (?:for|on|in|to) (?P<name>.+)",
        r"(?:take|knock) (?P<step>\S+) (?P<way>off|from|out of) (?P<name>.+)",
        r"(?P<step>\S+) (?P<way>more|less) (?:for|on|in|to) (?P<name>.+)",
    )
)
_SHARE = re.compile(r"(?:total|budget):? (?P<share>[\d.,]+ ?%)", re.IGNORECASE)
_ABOUT = re.compile(
    r"(protect|don't cut|do not cut|no more(?! than)|no|include|leave out) (.+)", re.IGNORECASE
)
_RANK = re.compile(r"make (.+?) (hard|soft|first|last|a must|a wish|priority \d+)", re.IGNORECASE)


def edit(text: str, problem: Problem, locale: str) -> str:
    """The quick syntax for it, or the text itself if it is none of these or could mean several rules.

    Several statements come a line each.
    """
    if (share := _SHARE.fullmatch(text)) and problem.budgets:
        return _moved_total(problem, share["share"], 0, locale) or text
    for by in filter(None, (each.fullmatch(text) for each in _BY)):
        sign = (
            1 if re.match(rf"{_UP}|{_RISES}|more|another|(?:an )?extra|\+", by["way"], re.IGNORECASE) else -1
        )
        if key(by["name"]) in ("total", "budget", "income") and problem.budgets:
            return _moved_total(problem, by["step"], sign, locale) or text
        for income in (each for each in problem.definitions if key(each.name) == key(by["name"])):
            if income.name in (each.text for each in _named_incomes(problem)):
                moved = _moved(parse(income.expression), by["step"], sign, problem, locale)
                return f"let {unparse(Name(income.name))} = {moved}" if moved else text
        if len(rules := rules_about(problem, by["name"])) == 1:
            return moved_rule(problem, rules[0], by["step"], sign, locale) or text
        if not rules and (debt := _at_its_minimum(problem, by["name"])) and debt.account and sign > 0:
            moved = _moved(parse(debt.account.minimum), by["step"], sign, problem, locale)
            return f"{unparse(Name(debt.name))} = {moved}" if moved else text
        if (dated := _dated_parts(rules)) and all(
            moves := [moved_rule(problem, each, by["step"], sign, locale) for each in dated]
        ):
            return "\n".join(filter(None, moves))
    if (match := _RANK.fullmatch(text)) and len(rules := _rules_or_goals(problem, match[1])) == 1:
        return f"make {problem.rule_numbers()[rules[0].id]} {match[2]}"
    if match := _ABOUT.fullmatch(text):
        return _about(problem, match[1].lower(), match[2]) or text
    return text


def _named_incomes(problem: Problem) -> list[Name]:
    return [term for term in total_terms(problem) if isinstance(term, Name)]


def _at_its_minimum(problem: Problem, written: str) -> Variable | None:
    """The debt of that name, if neither a rule nor free money adds to its payments."""
    name = spellings(problem).get(key(written.strip('"')), "")
    is_left_alone = problem.leftover.policy != "share" and name not in problem.leftover.lines
    if not is_left_alone or any(fold(name) in names_in(rule.expression) for rule in problem.constraints):
        return None
    debts = (line for line in problem.variables if line.account and line.account.kind == "debt")
    return next((line for line in debts if line.name == name), None)


def rules_about(problem: Problem, written: str) -> list[Constraint]:
    """The rules that compare that line alone with something, but for a channel's."""
    name = spellings(problem).get(key(written.strip('"')))
    own = (rule for rule in problem.constraints if name and rule.origin != "channel")
    return [rule for rule in own if fold(subject_of(rule) or "") == fold(name or "")]


def _dated_parts(rules: list[Constraint]) -> list[Constraint]:
    """The rules, if they are one sum that changes over time. Where it is stopped, it stays so."""
    is_one = len({each.constraint_type for each in rules}) == 1 and all(
        e.when and " == " in e.expression for e in rules
    )
    return [each for each in rules if is_one and not each.expression.endswith(" == 0")]


def _rules_or_goals(problem: Problem, written: str) -> list[Constraint]:
    name = fold(spellings(problem).get(key(written.strip('"')), ""))
    goals = [
        e
        for e in problem.constraints
        if e.when and names_in(e.expression) == {name} and "previous(" not in e.expression
    ]
    return rules_about(problem, written) or goals


def subject_of(rule: Constraint) -> str | None:
    match parse(rule.expression):
        case Comparison(operands=[Name(text=name), _] | [_, Name(text=name), _]):
            return name
    return None


def moved_rule(problem: Problem, rule: Constraint, step: str, sign: int, locale: str) -> str | None:
    match parse(rule.expression):
        case Comparison(operands=[Name() as name, figure], operators=[how]):
            if moved := _moved(figure, step, sign, problem, locale):
                return f"{problem.rule_numbers()[rule.id]}: {unparse(name)} {how} {moved}"
    return None


def _moved_total(problem: Problem, step: str, sign: int, locale: str) -> str | None:
    """As with a spreadsheet, a second share is of the same whole as the first."""
    limit = parse(problem.budgets[0].limit)
    match limit:
        case Product(factors=[(_, Number(percent=True)), ("*", whole)]) if not sign:
            limit = whole
    moved = _moved(limit, step, sign, problem, locale)
    return moved and f"total {moved}"


def _moved(figure: Node, step: str, sign: int, problem: Problem, locale: str) -> str | None:
    """A figure with the step added or taken off. With no sign, the step is the share of it that remains."""
    try:
        amount = read_amount(step, locale=problem.locale or locale)
    except ProblemError:
        return None
    if not amount.percent:
        if names_in(unparse(figure)) & {fold(each.name) for each in problem.schedules}:
            return None  # It may be more each time, or more in each period.
        return f"{_plain(figure)} {'+' if sign > 0 else '-'} {step}"
    if "%" in unparse(figure) and any(isinstance(each, Name) for each in walk(figure)):
        return None  # 10% more than 40% may be 44% or 50%.
    factor = 1 + sign * amount.value if sign else amount.value
    return f"{_digits(100 * factor)}% * {_plain(figure)}" if factor >= 0 else None


def _plain(figure: Node) -> str:
    return (
        _digits(figure.value) if isinstance(figure, Number) and not figure.percent else f"({unparse(figure)})"
    )


def _digits(value: Fraction) -> str:
    """With no mark that a locale could read another way."""
    return re.sub(r"(\.\d{3})$", r"\g<1>0", exact_text(value))


def _about(problem: Problem, verb: str, written: str) -> str | None:
    name = spellings(problem).get(key(written.strip('"')))
    line = next((each for each in problem.variables if each.name == name), None)
    if line is None:
        return None
    quoted = unparse(Name(line.name))
    if verb == "include":
        return f"{quoted} = 1" if line.kind == "choice" else None
    if verb in ("no", "no more", "leave out"):
        return f"{quoted} = 0"
    rules = _rules_or_goals(problem, written)
    rules = [each for each in rules if each.constraint_type == "soft"] or rules
    return f"make {problem.rule_numbers()[rules[0].id]} hard" if len(rules) == 1 else None

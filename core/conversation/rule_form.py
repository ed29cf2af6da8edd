"""What the Edit form's fields about one rule mean, as quick syntax."""

import re
from collections.abc import Mapping

from core.language.amounts import read_amount
from core.language.currencies import candidates
from core.language.edit import names_in
from core.language.parser import parse, written_bound
from core.language.quick import relative, talk
from core.language.quick.names import key, spellings
from core.language.quick.ordinary import LIMIT, plainer
from core.language.tree import Comparison, fold
from core.language.unparse import unparse
from core.problem import Problem, ProblemError
from core.problem.edits import Edit, RenameLine
from core.problem.model import Constraint
from core.problem.rule_id import RuleId
from core.report.notices import forms

WANT = re.compile(r"want\b\s*", re.IGNORECASE)
TOTAL = re.compile(r"(?:total|income|budget)\b[:=\s]*", re.IGNORECASE)
_STEP = re.compile(r"(?P<sign>[-+−]) ?(?P<step>.+)|(?P<amount>\S+) (?P<way>more|less)", re.IGNORECASE)
_LIMIT = re.compile(
    rf"{LIMIT}|\W?\d[\w.,]*%? ?(?:-|–|\.\.|to) ?\W?\d[\w.,]*%?$",
    re.IGNORECASE,
)
_NAMED = re.compile(
    r'"?([^\W\d][^\d<>=≤≥:"]*?)"?(?: is| at least| at most| exactly)?:? ?(?:[<>=≤≥]=? ?)?\W?\d[\w.,]*%?',
    re.IGNORECASE,
)
_OWN_STATEMENT = re.compile(
    r"(?:drop|remove|delete|add|make|rest|keep|share|let|option|rename|what if)\b(?! ?\W?[\d.,]{3})",
    re.IGNORECASE,
)
_NUMBER = re.compile(r"(?:rule |#)?(\d{1,6})\.?", re.IGNORECASE)


def without(prefix: re.Pattern[str], text: str) -> str:
    return text[match.end() :] if (match := prefix.match(text)) else text


def renames(problem: Problem, fields: Mapping[str, str]) -> list[Edit]:
    """A name that the plan does not have, in the place of the rule's own line, is that line's new name."""
    chosen, text = _NUMBER.fullmatch(fields.get("rule", "")), plainer(without(WANT, fields.get("text", "")))
    numbers = problem.rule_numbers()
    rule = next((each for each in problem.constraints if chosen and numbers[each.id] == int(chosen[1])), None)
    old = rule and relative.subject_of(rule)
    if not old or not text or fields.get("strength") == "remove" or _LIMIT.match(text):
        return []
    named = _NAMED.fullmatch(text)
    new = named[1] if named else text
    is_line = any(fold(line.name) == fold(old) for line in problem.variables)
    is_name = re.fullmatch(r"[^\W\d][\w &'-]*", new) and talk.is_name(new) and not candidates(new)
    is_other = TOTAL.match(new) or _OWN_STATEMENT.match(text) or key(new) in spellings(problem)
    has_stray_figure = not named and any(map(str.isdigit, new))
    return (
        [RenameLine(name=old, to=new)] if is_line and is_name and not (is_other or has_stray_figure) else []
    )


def statements(problem: Problem, fields: Mapping[str, str], locale: str) -> list[str]:
    """The fields that are about one rule, as statements."""
    chosen, text, priority = (fields.get(name, "") for name in ("rule", "text", "priority"))
    strength = fields.get("strength") or "keep"
    if strength == "keep" and not priority and not (chosen and text):
        return [text]
    ids = {str(number): rule_id for rule_id, number in problem.rule_numbers().items()}
    match = _NUMBER.fullmatch(chosen)
    if match is None or match[1] not in ids:
        raise forms.needs_rule()
    number = match[1]
    if strength == "remove":
        if text:
            raise forms.removed_or_changed()
        return [f"drop {number}"]
    if text and _is_about_another(problem, ids[number], text):
        if strength == "keep" and not priority:
            return [text]
        lines = [text]
    else:
        lines = [_rewritten(problem, ids[number], number, text, locale)] if text else []
        strength = "soft" if strength == "keep" and WANT.match(text) else strength
    if priority:
        is_wish = any(
            each.id == ids[number] and each.constraint_type == "soft" for each in problem.constraints
        )
        if not priority.isdecimal():
            raise forms.needs_whole_priority()
        if strength == "hard" or (strength == "keep" and not is_wish):
            raise forms.hard_has_no_priority()
        return [
            *lines,
            f"make {number} first" if int(priority[:7]) == 1 else f"make {number} soft priority {priority}",
        ]
    return lines + [f"make {number} {strength}"] * (strength != "keep")


def _is_about_another(problem: Problem, rule_id: str, text: str) -> bool:
    """`total 5500` and `groceries 500` say what they change, whichever rule is selected."""
    if _OWN_STATEMENT.match(text):
        return True
    rule, named = RuleId.parse(rule_id), _NAMED.fullmatch(without(WANT, text))
    if TOTAL.match(text) and not (named and key(named[1]) in spellings(problem)):
        return rule.kind != "budget"
    if named is None or _LIMIT.match(without(WANT, text)):
        return False
    own = next(
        (names_in(each.expression) for each in problem.constraints if each.id == rule_id),
        {fold(rule.subject)},
    )
    other = spellings(problem).get(key(named[1]))
    return rule.kind == "budget" or (other is not None and fold(other) not in own)


def _rewritten(problem: Problem, rule_id: str, number: str, text: str, locale: str) -> str:
    """Whatever the text leaves out, such as the line's name, is the rule's own."""
    target, text = RuleId.parse(rule_id), without(WANT, text)
    step = _STEP.fullmatch(text)
    sign = "-" if step and (step["sign"] or step["way"]).lower() in ("-", "−", "less") else "+"
    if target.kind == "budget":
        way = "up" if sign == "+" else "down"
        bare = f"{way} {step['step'] or step['amount']}" if step else without(TOTAL, text)
        others = [each.dimension for each in problem.budgets[1:] if each.id == rule_id]
        return " ".join(["total", bare, *others * bare[-1:].isdigit()])
    bounds = [Constraint(id=each.id, expression=written_bound(each)) for each in problem.bounds()]
    rule = next((each for each in (*problem.constraints, *bounds) if each.id == rule_id), None)
    tree = parse(rule.expression) if rule else None
    if rule is None or not isinstance(tree, Comparison):
        return f"{number}: {text}"
    if step:
        moved = relative.moved_rule(problem, rule, step["step"] or step["amount"], int(f"{sign}1"), locale)
        return moved or f"{number}: {text}"
    subject = unparse(tree.operands[len(tree.operators) - 1])
    if _LIMIT.match(text):
        return f"{number}: {subject} {text}"
    try:
        read_amount(text, locale=locale)
    except ProblemError:
        return f"{number}: {text}"
    return f"{number}: {subject} {tree.operators[0] if len(tree.operators) == 1 else '=='} {text}"

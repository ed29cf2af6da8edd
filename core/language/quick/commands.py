"""The requests that are a whole message by themselves, and change no rule."""

import re
from collections.abc import Callable
from typing import Any

from core.language.currencies import currency_of
from core.language.edit import names_in
from core.language.quick.names import key, spellings
from core.language.quick.source import Mistaken, Source
from core.language.quick.translate import locale_named, rule_id
from core.language.tree import fold
from core.problem import Problem, ProblemError
from core.problem.intents import (
    AddStanding,
    Adopt,
    Agree,
    Compare,
    CopyPlan,
    Export,
    Forget,
    Intent,
    RemoveStanding,
    Restore,
    Share,
    Show,
    Why,
)
from core.problem.units import is_currency

_MAX_LENGTH = 80
_N = r"#?(\d{1,9})"
_STEPS = r"(?: ([1-9]\d{0,3}))?"
_VERSION = r"(?:v ?|version )?(\d{1,9})"
_SHOW = r"(?:(?:show|list) (?:the )?)?"


def _optional(digits: str | None) -> int | None:
    return None if digits is None else int(digits)


_COMMANDS: dict[str, Callable[..., Intent]] = {
    f"(undo|redo){_STEPS}": lambda way, steps: Restore(direction=way, steps=int(steps or 1)),
    f"(?:(?:go )?back to(?= v)|restore|revert to) {_VERSION}": lambda number: Restore(version=int(number)),
    r"(?:go )?back to (\d{1,2})": lambda number: Restore(version=int(number)),
    f"compare {_VERSION}(?: (?:(?:and|with|to|vs) )?{_VERSION})?": lambda first, second: Compare(
        first=int(first), second=_optional(second)
    ),
    f"adopt(?: it| that| {_VERSION})?": lambda number: Adopt(version=_optional(number)),
    "agree": Agree,
    "unagree|withdraw (?:the |my )?agreement": lambda: Agree(withdraw=True),
    "share": Share,
    "why(?: (?:was|is) (?:it|that) dropped)?": Why,
    "forget( confirm)?": lambda confirm: Forget(confirmed=bool(confirm)),
    "show": lambda: Show(what="plan"),
    f"{_SHOW}(help|plan|versions|plans|chart|standing)": lambda what: Show(what=what),
    f"{_SHOW}standing rules": lambda: Show(what="standing"),
    f"{_SHOW}recent plans": lambda: Show(what="plans"),
    f"{_SHOW}history": lambda: Show(what="versions"),
    "export(?: (?:as |to )?(xlsx|csv|json))?": lambda kind: Export(format=kind or "xlsx"),
    "export (?:as |to )?excel": Export,
    f"copy (?:plan )?{_N}": lambda number: CopyPlan(plan_id=int(number)),
    f"(?:drop|remove|delete) standing (?:rule )?{_N}": lambda number: RemoveStanding(number=int(number)),
}
_WHY = re.compile(f"why (?:was |is |not )?(?:rule )?{_N}(?: dropped)?")
_WHY_LINE = re.compile(r'why (?:was |is |not )?"?([^"]+?)"?(?: dropped)?')
_SETTING = re.compile(r"(?:channel|always) (currency|locale):? (\S+)", re.IGNORECASE)


def command(source: Source, problem: Problem | None, *, locale: str, currency: str) -> Intent | None:
    """The command that all of the statement is, if it is one. Raises ProblemError."""
    if len(source.text) > _MAX_LENGTH:
        return None
    text = " ".join(source.text.rstrip("?").split())
    for pattern, build in _COMMANDS.items():
        if match := re.fullmatch(pattern, text.lower()):
            return build(*match.groups())
    try:
        if match := _WHY.fullmatch(text.lower()):
            if problem is None:
                raise source.doubt("There is no plan here yet, so there is no rule to ask about.")
            return Why(rule_id=rule_id(problem, int(match[1])))
        match = _WHY_LINE.fullmatch(text.lower())
        if problem and match and (name := spellings(problem).get(key(match[1]))):
            return Why(rule_id=_rule_about(problem, name))
        if match := _SETTING.fullmatch(text):
            return _setting(match[1].lower(), match[2], locale, currency)
    except Mistaken as error:
        raise ProblemError([source.mistake(error.args[0], source.text.rfind(" ") + 1)]) from None
    return None


def _rule_about(problem: Problem, name: str) -> str:
    """A line's one wish or, when it has none, its one rule. Raises Mistaken."""
    rules = [rule for rule in problem.constraints if fold(name) in names_in(rule.expression)]
    rules = [rule for rule in rules if rule.constraint_type == "soft"] or rules
    if len(rules) == 1:
        return rules[0].id
    numbers = problem.rule_numbers()
    if not rules:
        raise Mistaken(f"Ask by a rule’s number, or for the most “{name}” could get: max {name}")
    asked = " or ".join(f"“why {numbers[rule.id]}”" for rule in rules[:5])
    raise Mistaken(f"Several rules are about “{name}”. Say {asked}.")


def _setting(kind: Any, value: str, locale: str, currency: str) -> Intent:
    if kind == "locale":
        return AddStanding(kind=kind, value=locale_named(value))
    code = (
        value.upper() if is_currency(value.upper()) else currency_of(value, currency=currency, locale=locale)
    )
    if code is None:
        raise Mistaken(f"“{value}” is not a currency. Write a code like USD or EUR.")
    return AddStanding(kind=kind, value=code)

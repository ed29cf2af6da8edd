"""A problem and its result as rows of JSON. A large one is cut down to what the messages are about."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import chain, islice
from typing import Any, get_args

from core.agent.data import clipped, row
from core.language.parser import WORD, written_bound, written_name
from core.language.tree import fold
from core.problem import Problem, Result
from core.problem.model import Policy, Record
from core.problem.result import Fix

MAX_LINES = 50
_MAX_RULES = 100
_MAX_OTHERS = 30
"""Of each other list, such as definitions or groups."""
_MENTIONED = 25
_SAMPLE = 12
_MAX_TEXT = 600

_WORDS = re.compile(rf"{WORD}|\d+")
_NAMES = re.compile(rf'"(?:[^"]|"")+"|{WORD}')

Fields = dict[str, Any]


def summarise(problem: Problem, result: Result | None, messages: list[str]) -> tuple[list[str], list[str]]:
    """The rows of the problem and of its result. `messages` has the most important one first."""
    numbers, rules = problem.rule_numbers(), _rules(problem)
    lines = {line.name: line for line in problem.variables}
    shown_lines, shown_rules = list(lines), list(rules)
    if len(lines) > MAX_LINES or len(rules) > _MAX_RULES:
        titles = {line.name: f"{line.name} {line.label or ''}" for line in problem.variables}
        named = _mentioned(titles, messages)
        shown_rules = _chosen_rules(rules, numbers, named, result, messages)
        if len(lines) > MAX_LINES:
            used = set(chain.from_iterable(_names_in(rules[each])[:3] for each in shown_rules))
            in_rules = (name for name in lines if fold(written_name(name)) in used)
            chosen = set(_first(MAX_LINES, chain(named, islice(lines, _SAMPLE), in_rules)))
            shown_lines = [name for name in lines if name in chosen]
    rows = [
        *_overview(problem, numbers, messages),
        *({"line": _fields(lines[name])} for name in shown_lines),
        *_rest("lines", len(lines) - len(shown_lines)),
        *({"rule": {"number": numbers[each]} | rules[each]} for each in shown_rules),
        *_rest("rules", len(rules) - len(shown_rules)),
    ]
    outcome = _outcome(result, shown_lines, set(shown_rules)) if result else []
    return [row(_bounded(each)) for each in rows], [row(_bounded(each)) for each in outcome]


def _fields(record: Record) -> Fields:
    return record.model_dump(exclude_defaults=True, exclude={"quote"})


def _rules(problem: Problem) -> dict[str, Fields]:
    rules: dict[str, Fields] = {b.id: {"id": b.id, "expression": written_bound(b)} for b in problem.bounds()}
    for rule in problem.constraints:
        rank = {"priority": rule.priority} if rule.constraint_type == "soft" else {}
        rules[rule.id] = _fields(rule) | {"constraint_type": rule.constraint_type} | rank
    return rules


def _overview(problem: Problem, numbers: dict[str, int], messages: list[str]) -> list[Fields]:
    policy = problem.model_dump(include={*get_args(Policy), "calendar", "round_to"})
    rows: list[Fields] = [{name: value for name, value in policy.items() if value}]
    rows += [{"assumptions": problem.assumptions}] if problem.assumptions else []
    rows += [{"budget": {"number": numbers[b.id], "id": b.id} | _fields(b)} for b in problem.budgets]
    rows += [{"schedule": _fields(each)} for each in problem.schedules]
    definitions = {each.name: each for each in problem.definitions}
    shown = _first(
        _MAX_OTHERS, chain(_mentioned({name: name for name in definitions}, messages), definitions)
    )
    rows += [{"definition": _fields(definitions[name])} for name in shown]
    rows += _rest("definitions", len(definitions) - len(shown))
    groups = Counter(line.group for line in problem.variables if line.group)
    if groups and len(problem.variables) > MAX_LINES:
        shown = _first(_MAX_OTHERS, chain(_mentioned({name: name for name in groups}, messages), groups))
        rows += [{"group": name, "lines": groups[name]} for name in shown]
        rows += _rest("groups", len(groups) - len(shown))
    return rows


def _chosen_rules(
    rules: dict[str, Fields],
    numbers: dict[str, int],
    lines: list[str],
    result: Result | None,
    messages: list[str],
) -> list[str]:
    """Those named by number, those on the mentioned lines, those in trouble, the newest and the first."""
    by_number = {str(numbers[each]): each for each in rules}
    numbered = (by_number[word] for text in messages for word in _words(text) if word in by_number)
    about: dict[str, list[str]] = {fold(written_name(name)): [] for name in lines}
    for each, rule in rules.items():
        for name in about.keys() & _names_in(rule):
            about[name].append(each)
    described = {each: rule["description"] for each, rule in rules.items() if "description" in rule}
    troubled = [*result.conflict, *(wish.id for wish in result.dropped)] if result else []
    chosen = {
        *_first(_MENTIONED, numbered),
        *_first(_MENTIONED, chain(*about.values(), _mentioned(described, messages))),
        *troubled[:_SAMPLE],
        *list(rules)[: _SAMPLE // 2],
        *list(rules)[-_SAMPLE // 2 :],
    }
    return [each for each in rules if each in chosen]


def _words(text: str) -> list[str]:
    return _WORDS.findall(fold(text).replace("_", " "))


def _names_in(rule: Fields) -> list[str]:
    return _NAMES.findall(fold(rule["expression"]))


def _mentioned(titles: dict[str, str], messages: list[str]) -> list[str]:
    """The keys whose titles share words with a message. The rarer the words, the sooner the key."""
    words = {key: {word.removesuffix("s") for word in _words(title)} for key, title in titles.items()}
    spread = Counter(chain.from_iterable(words.values()))
    found: list[str] = []
    for message in messages:
        folded, said = fold(message), {word.removesuffix("s") for word in _words(message)}
        # Some scripts put no spaces between words.
        said |= {word for word in spread if not word.isascii() and len(word) > 1 and word in folded}
        said = {word for word in said if spread[word] <= _MENTIONED}  # Commoner words pick nothing out.
        scores = {key: sum(1 / spread[word] for word in sorted(said & own)) for key, own in words.items()}
        found += sorted((key for key in scores if scores[key]), key=lambda key: -scores[key])
    return _first(_MENTIONED, found)


def _outcome(result: Result, lines: list[str], rules: set[str]) -> list[Fields]:
    shown = {"status", "budgets", "scores", "unbounded", "runs_out"}
    head = result.model_dump(include=shown, exclude_defaults=True)
    rows: list[Fields] = [head]
    if result.has_plan:
        rows.append({"values": {name: result.values.get(name) for name in lines}})
    if result.conflict:
        rows.append({"conflict": result.conflict, "fixes": _fixes(result.fixes)})
    dropped = [wish for wish in result.dropped if wish.id in rules][:_MAX_OTHERS]
    for wish in dropped:
        reason = {"short_by": wish.short_by, "blocked_by": _some(wish.blocked_by, 5)}
        rows.append({"dropped": wish.id} | reason | {"fixes": _fixes(wish.fixes[:1])})
    return rows + _rest("dropped_wishes", len(result.dropped) - len(dropped))


def _fixes(fixes: list[Fix]) -> list[list[Any]]:
    return [
        _some([{"id": e.id, "opening" if e.opening else "expression": e.expression} for e in fix.changes], 5)
        for fix in fixes
    ]


def _first(count: int, keys: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(keys))[:count]


def _some(items: list[Any], count: int) -> list[Any]:
    return items[:count] + _rest("more", len(items) - count)


def _rest(what: str, count: int) -> list[Fields]:
    return [{f"{what}_not_shown": count}] if count > 0 else []


def _bounded(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _bounded(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_bounded(each) for each in _some(value, MAX_LINES)]
    return clipped(value, _MAX_TEXT) if isinstance(value, str) else value

"""Forms: what they open with, and what is filled in as quick syntax."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Mapping

from core.audit import EventKind
from core.conversation import claude
from core.conversation.failures import FAILURES, failed
from core.conversation.state import Conversation, Outcome, Services
from core.conversation.turn import Turn, event, telling
from core.language import quick
from core.language.amounts import read_amount
from core.language.parser import parse, written_name
from core.language.quick.source import statements
from core.language.tree import Comparison
from core.language.unparse import unparse
from core.problem import Problem, ProblemError
from core.problem.rule_id import OPERATORS, RuleId
from core.report.notices import buttons, forms, refusals
from core.report.reply import Action, Form, Reply
from core.report.wording import rule_texts

_WANT = re.compile(r"want\b\s*", re.IGNORECASE)
_TOTAL = re.compile(r"(?:total|income|budget)\b[:=\s]*", re.IGNORECASE)
_NUMBER = re.compile(r"(?:rule |#)?(\d{1,6})\.?", re.IGNORECASE)


async def form_for(action: Action | None, conversation: Conversation, services: Services) -> Form | Reply:
    """The form behind a button (with none, for a new budget), or why it does not open."""
    if action is None or action.form == "new":
        return forms.new_form(action.draft if action else {})
    if action.form == "answer":
        return forms.answer_form(action.draft)
    current = conversation.position.current
    if current is None or action.version != current:
        return refusals.stale(action.version or 0, current)
    problem = (await services.version(current)).problem
    texts = await asyncio.to_thread(rule_texts, problem, locale=services.settings.locale)
    numbers = problem.rule_numbers()
    theirs = {rule.id for rule in problem.constraints if rule.origin == "channel"}
    rules = {numbers[rule_id]: text for rule_id, text in texts.items() if rule_id not in theirs}
    return forms.edit_form(current, rules, action.draft)


async def submit(
    turn: Turn, action: Action | None, read: Callable[[Turn, str], Awaitable[Outcome]]
) -> Outcome:
    """A closed form is gone, so after any failure a button opens it again as it was filled in."""
    action = action or Action(form="new")
    fields = {name: value.strip() for name, value in turn.incoming.fields.items()}
    try:
        if action.form == "edit":
            outcome = await _edit(turn, fields, action.version)
        elif action.form == "answer":
            outcome = await read(turn, fields.get("answer", ""))
        else:
            outcome = await _new(turn, fields)
    except FAILURES as error:
        outcome = failed(error)
    if outcome.reply and outcome.reply.kind == "error":
        back = buttons.reopen(action.form or "new", action.draft | fields, turn.position.current)
        outcome.reply = outcome.reply.model_copy(update={"buttons": [back, *outcome.reply.buttons]})
    return outcome


async def _quickly(turn: Turn, lines: list[str], problem: Problem | None) -> Outcome | quick.Unread:
    turn = turn.read_by("person", "\n".join(lines))
    typed = await turn.commands.read_quickly(turn, turn.words, problem)
    return typed if isinstance(typed, quick.Unread) else await turn.act(typed)


def _without(prefix: re.Pattern[str], text: str) -> str:
    return text[match.end() :] if (match := prefix.match(text)) else text


async def _new(turn: Turn, fields: Mapping[str, str]) -> Outcome:
    total, musts, wishes = (fields.get(name, "") for name in ("total", "musts", "wishes"))
    if not total:
        raise forms.needs_total()
    wants = [f"want {_without(_WANT, each.quote)}" for each in statements(wishes)]
    outcome = await _quickly(turn, [f"total {_without(_TOTAL, total)}", musts, *wants], None)
    if isinstance(outcome, Outcome):
        return outcome
    if not turn.has_key:
        return failed(quick.NotQuickSyntax(outcome.mistakes))
    return await claude.read(turn.read_by("person", forms.new_budget_prose(total, musts, wishes)))


async def _edit(turn: Turn, fields: Mapping[str, str], version: int | None) -> Outcome:
    if version != turn.position.current:
        return telling(refusals.stale(version or 0, turn.position.current), event(EventKind.INPUT_REFUSED))
    problem = (await turn.current()).problem
    lines = [*_rule_changes(problem, fields, turn.locale), fields.get("more", "")]
    if not any(lines):
        raise forms.needs_change()
    outcome = await _quickly(turn, list(filter(None, lines)), problem)
    return outcome if isinstance(outcome, Outcome) else failed(quick.NotQuickSyntax(outcome.mistakes))


def _rule_changes(problem: Problem, fields: Mapping[str, str], locale: str) -> list[str]:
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
    lines = [_rewritten(problem, ids[number], number, text, locale)] if text else []
    if priority:
        is_wish = any(
            each.id == ids[number] and each.constraint_type == "soft" for each in problem.constraints
        )
        if not priority.isdecimal():
            raise forms.needs_whole_priority()
        if strength == "hard" or (strength == "keep" and not is_wish):
            raise forms.hard_has_no_priority()
        return [*lines, f"make {number} soft priority {priority}"]
    return lines + [f"make {number} {strength}"] * (strength != "keep")


def _rewritten(problem: Problem, rule_id: str, number: str, text: str, locale: str) -> str:
    """A figure alone takes the place of the rule's own."""
    rule = RuleId.parse(rule_id)
    if rule.kind == "budget":
        bare = _without(_TOTAL, text)
        others = [each.dimension for each in problem.budgets[1:] if each.id == rule_id]
        return " ".join(["total", bare, *others * bare[-1:].isdigit()])
    text = _without(_WANT, text)
    try:
        read_amount(text, locale=locale)
    except ProblemError:
        return f"{number}: {text}"
    if rule.side:
        return f"{number}: {written_name(rule.subject)} {OPERATORS[rule.side]} {text}"
    tree = next((parse(each.expression) for each in problem.constraints if each.id == rule_id), None)
    if isinstance(tree, Comparison) and len(tree.operators) == 1:
        return f"{number}: {unparse(tree.operands[0])} {tree.operators[0]} {text}"
    return f"{number}: {text}"

"""Forms: what they open with, and what is filled in as quick syntax."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Mapping

from core.audit import EventKind
from core.conversation import claude, typed, unread
from core.conversation.failures import FAILURES, failed
from core.conversation.state import Conversation, Outcome, Services
from core.conversation.turn import Turn, event, telling
from core.language import quick
from core.language.amounts import read_amount
from core.language.edit import names_in
from core.language.parser import parse, written_bound
from core.language.quick import relative
from core.language.quick.gathering import Held, gather
from core.language.quick.names import key, spellings
from core.language.quick.ordinary import LIMIT
from core.language.quick.reader import NEW, WHAT_IF
from core.language.quick.source import statements
from core.language.tree import Comparison, fold
from core.language.unparse import unparse
from core.problem import Problem, ProblemError
from core.problem.model import Constraint
from core.problem.rule_id import RuleId
from core.report.notices import buttons, forms, refusals
from core.report.reply import Action, Button, Form, Reply
from core.report.wording import rule_texts

_WANT = re.compile(r"want\b\s*", re.IGNORECASE)
_TOTAL = re.compile(r"(?:total|income|budget)\b[:=\s]*", re.IGNORECASE)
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
            outcome = await _new(turn.in_new_thread() if turn.starts_apart else turn, fields)
            if turn.starts_apart and outcome.versions:
                outcome = Outcome(new_thread=outcome)
            elif turn.starts_apart and outcome.reply:
                outcome.reply = outcome.reply.with_buttons(
                    lambda offer: [_pinned(turn, each) for each in offer]
                )
    except FAILURES as error:
        outcome = failed(error)
    if outcome.reply and outcome.reply.kind == "error":
        back = buttons.reopen(action.form or "new", action.draft | fields, turn.position.current)
        outcome.reply = outcome.reply.model_copy(update={"buttons": [back, *outcome.reply.buttons]})
    return outcome


def _pinned(turn: Turn, button: Button) -> Button:
    action = button.action.model_copy(update={"version": turn.position.current})
    return button.model_copy(update={"action": action})


async def _quickly(turn: Turn, lines: list[str], problem: Problem | None) -> Outcome | quick.Unread:
    """The form says whether it is a new budget, so that is never asked. Raises ProblemError."""
    turn = turn.read_by("person", "\n".join(lines))
    setting = typed.setting_of(turn)
    said = await asyncio.to_thread(turn.commands.phrase, turn.words, problem, setting)
    text = (
        turn.words
        if said or NEW.match(turn.words) or WHAT_IF.match(turn.words)
        else f"{'change' if problem else 'new'}: {turn.words}"
    )
    read = said or (await asyncio.to_thread(gather, text, problem, Held(), setting)).result
    if not isinstance(read, quick.Unread):
        return await turn.act(read)
    if read.certain:
        raise ProblemError(read.mistakes)
    return unread.question(turn, read) if read.asks and not turn.has_key else read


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
    if text and _is_about_another(problem, ids[number], text):
        if strength == "keep" and not priority:
            return [text]
        lines = [text]
    else:
        lines = [_rewritten(problem, ids[number], number, text, locale)] if text else []
        strength = "soft" if strength == "keep" and _WANT.match(text) else strength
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
    rule, named = RuleId.parse(rule_id), _NAMED.fullmatch(_without(_WANT, text))
    if _TOTAL.match(text) and not (named and key(named[1]) in spellings(problem)):
        return rule.kind != "budget"
    if named is None or _LIMIT.match(_without(_WANT, text)):
        return False
    own = next(
        (names_in(each.expression) for each in problem.constraints if each.id == rule_id),
        {fold(rule.subject)},
    )
    other = spellings(problem).get(key(named[1]))
    return rule.kind == "budget" or (other is not None and fold(other) not in own)


def _rewritten(problem: Problem, rule_id: str, number: str, text: str, locale: str) -> str:
    """Whatever the text leaves out, such as the line's name, is the rule's own."""
    target, text = RuleId.parse(rule_id), _without(_WANT, text)
    step = _STEP.fullmatch(text)
    sign = "-" if step and (step["sign"] or step["way"]).lower() in ("-", "−", "less") else "+"
    if target.kind == "budget":
        way = "up" if sign == "+" else "down"
        bare = f"{way} {step['step'] or step['amount']}" if step else _without(_TOTAL, text)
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

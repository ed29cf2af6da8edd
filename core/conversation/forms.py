"""Forms: what they open with, and what is filled in as quick syntax."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence

from core.audit import EventKind
from core.conversation import claude, rule_form, typed, unread
from core.conversation.failures import FAILURES, failed
from core.conversation.state import Conversation, Outcome, Services
from core.conversation.turn import Turn, event, telling
from core.language import quick
from core.language.edit import apply_edits
from core.language.quick.gathering import gather
from core.language.quick.held import Held
from core.language.quick.reader import NEW, WHAT_IF
from core.language.quick.source import statements
from core.problem import Problem, ProblemError
from core.problem.edits import Edit
from core.problem.intents import Revise
from core.report.notices import buttons, forms, refusals
from core.report.reply import Action, Button, Form, Reply
from core.report.wording import rule_texts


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
            opening, answer = action.draft.get("opening", ""), fields.get("answer", "")
            words = answer if answer.lower().startswith(opening) else f"{opening} {answer}"
            outcome = await read(turn, words)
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


async def _quickly(
    turn: Turn, lines: list[str], problem: Problem | None, first: Sequence[Edit] = ()
) -> Outcome | quick.Unread:
    """`problem` is the plan after the `first` edits, or None for a new budget. Raises ProblemError."""
    turn = turn.read_by("person", text := "\n".join(lines))
    setting = typed.setting_of(turn)
    said = await asyncio.to_thread(turn.commands.phrase, text, problem, setting)
    if not (NEW.match(text) or WHAT_IF.match(text)):
        # The form says whether this is a new budget, so that is never asked.
        text = f"{'change' if problem else 'new'}:{';' * (not text[0].isalnum())} {text}"
    read = said or (await asyncio.to_thread(gather, text, problem, Held(), setting)).result
    if isinstance(read, Revise):
        read = read.model_copy(update={"edits": [*first, *read.edits]})
    if not isinstance(read, quick.Unread):
        return await turn.act(read)
    if read.certain:
        raise ProblemError(read.mistakes)
    return unread.question(turn, read) if read.asks and not turn.has_key else read


async def _new(turn: Turn, fields: Mapping[str, str]) -> Outcome:
    total, musts, wishes = (fields.get(name, "") for name in ("total", "musts", "wishes"))
    if not total:
        raise forms.needs_total()
    wants = [f"want {rule_form.without(rule_form.WANT, each.quote)}" for each in statements(wishes)]
    outcome = await _quickly(
        turn, [f"total {rule_form.without(rule_form.TOTAL, total)}", musts, *wants], None
    )
    if isinstance(outcome, Outcome):
        return outcome
    if not turn.has_key:
        return failed(quick.NotQuickSyntax(outcome.mistakes))
    return await claude.read(turn.read_by("person", forms.new_budget_prose(total, musts, wishes)))


async def _edit(turn: Turn, fields: Mapping[str, str], version: int | None) -> Outcome:
    if version != turn.position.current:
        return telling(refusals.stale(version or 0, turn.position.current), event(EventKind.INPUT_REFUSED))
    problem = (await turn.current()).problem
    renames = rule_form.renames(problem, fields)
    if renames:
        problem = await asyncio.to_thread(apply_edits, problem, renames)
        fields = {**fields, "text": fields["text"] * any(map(str.isdigit, fields["text"]))}
    lines = [*rule_form.statements(problem, fields, turn.locale), fields.get("more", "")]
    if renames and not any(lines):
        return await turn.read_by("person", "").act(Revise(edits=renames))
    if not any(lines):
        raise forms.needs_change()
    outcome = await _quickly(turn, list(filter(None, lines)), problem, renames)
    return outcome if isinstance(outcome, Outcome) else failed(quick.NotQuickSyntax(outcome.mistakes))

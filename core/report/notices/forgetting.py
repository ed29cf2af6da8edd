"""Asking before an erasure, and saying exactly what was erased."""

from collections.abc import Sequence

from core.i18n import N_, _
from core.problem.intents import Forget
from core.report.notices import buttons
from core.report.notices.lists import Listed, plan_item
from core.report.reply import Action, Button, Reply, Section

_COPIES_STAY = N_("A copy that was shared, copied or exported stays where it is.")
_ELSEWHERE = N_("To erase a thread, or your direct messages with me, type {command} there.")


def private_plans(plans: Sequence[Listed]) -> Reply:
    items = [plan_item(plan).model_copy(update={"buttons": [buttons.forget(plan.id)]}) for plan in plans]
    title = _("Your latest plans made with {command}", command="/budget")
    return Reply(
        kind="answer",
        paragraphs=[" ".join([_("Nothing has been erased yet."), _(_ELSEWHERE, command="forget")])],
        sections=[Section(kind="list", title=title, items=items, note="" if items else _("None"))],
        footnotes=[_("Forget all also erases older plans, and commands that made no plan.")],
        buttons=[buttons.forget_commands()],
    )


def confirm_conversation() -> Reply:
    return _confirm(_("Erase this conversation’s messages, files and versions?"), Forget(confirmed=True))


def confirm_plan(plan: Listed) -> Reply:
    """The title stays out of the question, whose words are kept after the plan has gone."""
    text = _("Erase this plan’s messages, files and versions?")
    question = _confirm(text, Forget(confirmed=True, what=plan.id))
    section = Section(kind="list", title=_("Private plan"), items=[plan_item(plan)])
    return question.model_copy(update={"sections": [section]})


def confirm_commands() -> Reply:
    text = _(
        "Erase all your private {command} commands in this workspace or server, with their plans and files?",
        command="/budget",
    )
    return _confirm(text, Forget(confirmed=True, what="commands"), _("Erase all"))


def conversation_erased(*, in_chat: bool) -> Reply:
    erased = _("I have erased my copy of this conversation: its messages, files and versions.")
    return _said(erased, _("What was posted in the chat stays there until you delete it.") * in_chat)


def plan_erased(plan_id: int | None = None) -> Reply:
    if plan_id is None:
        erased = _("I have erased this private plan: its messages, files and versions.")
    else:
        erased = _("I have erased private plan {number}: its messages, files and versions.", number=plan_id)
    return _said(erased, _(_COPIES_STAY))


def commands_erased() -> Reply:
    erased = _(
        "I have erased all your private {command} commands in this workspace or server, with their plans.",
        command="/budget",
    )
    return _said(erased, _(_COPIES_STAY))


def nothing_here(*, in_chat: bool) -> Reply:
    advice = [
        _(_ELSEWHERE, command="forget"),
        _("For your private plans, use {command}.", command="/budget forget"),
    ]
    return _said(_("I have nothing from before this message to erase here."), *advice * in_chat)


def no_such_plan(plan_id: int) -> Reply:
    text = _("You have no private plan {number}. It may be erased already.", number=plan_id)
    return Reply(kind="error", paragraphs=[text])


def overtaken() -> Reply:
    text = _("That was erased before I could answer, so nothing was changed.")
    return Reply(kind="error", paragraphs=[text])


def _said(*sentences: str) -> Reply:
    return Reply(kind="answer", paragraphs=[" ".join(filter(None, sentences))])


def _confirm(question: str, intent: Forget, label: str = "") -> Reply:
    button = Button(label=label or _("Erase it"), action=Action(intent=intent), style="danger")
    text = " ".join([question, _("It cannot be undone.")])
    return Reply(kind="question", paragraphs=[text], buttons=[button])

"""Asking before an erasure, and saying exactly what was erased."""

from collections.abc import Sequence

from core.problem.intents import Forget
from core.report.notices import buttons
from core.report.notices.lists import Listed, plan_item
from core.report.reply import Action, Button, Reply, Section

_POSTED_STAYS = "What was posted in the chat stays there until you delete it."
_COPIES_STAY = "A copy that was shared, copied or exported stays where it is."
_ELSEWHERE = "To erase a thread, or your direct messages with me, type forget there."


def private_plans(plans: Sequence[Listed]) -> Reply:
    items = [plan_item(plan).model_copy(update={"buttons": [buttons.forget(plan.id)]}) for plan in plans]
    title = "Your latest plans made with /budget"
    return Reply(
        kind="answer",
        paragraphs=[f"Nothing has been erased yet. {_ELSEWHERE}"],
        sections=[Section(kind="list", title=title, items=items, note="" if items else "None")],
        footnotes=["Forget all also erases older plans, and commands that made no plan."],
        buttons=[buttons.forget_commands()],
    )


def confirm_conversation() -> Reply:
    return _confirm("Erase this conversation’s messages, files and versions?", Forget(confirmed=True))


def confirm_plan(plan: Listed) -> Reply:
    """The title stays out of the question, whose words are kept after the plan has gone."""
    text = "Erase this plan’s messages, files and versions?"
    question = _confirm(text, Forget(confirmed=True, what=plan.id))
    section = Section(kind="list", title="Private plan", items=[plan_item(plan)])
    return question.model_copy(update={"sections": [section]})


def confirm_commands() -> Reply:
    text = "Erase all your private /budget commands in this workspace or server, with their plans and files?"
    return _confirm(text, Forget(confirmed=True, what="commands"), "Erase all")


def conversation_erased(*, in_chat: bool) -> Reply:
    erased = "I have erased my copy of this conversation: its messages, files and versions."
    return _said(f"{erased} {_POSTED_STAYS}" if in_chat else erased)


def plan_erased(plan_id: int | None = None) -> Reply:
    which = "this private plan" if plan_id is None else f"private plan {plan_id}"
    return _said(f"I have erased {which}: its messages, files and versions. {_COPIES_STAY}")


def commands_erased() -> Reply:
    erased = "I have erased all your private /budget commands in this workspace or server, with their plans."
    return _said(f"{erased} {_COPIES_STAY}")


def nothing_here(*, in_chat: bool) -> Reply:
    nothing = "I have nothing from before this message to erase here."
    advice = f"{_ELSEWHERE} For your private plans, use /budget forget."
    return _said(f"{nothing} {advice}" if in_chat else nothing)


def no_such_plan(plan_id: int) -> Reply:
    return Reply(kind="error", paragraphs=[f"You have no private plan {plan_id}. It may be erased already."])


def overtaken() -> Reply:
    return Reply(kind="error", paragraphs=["That was erased before I could answer, so nothing was changed."])


def _said(text: str) -> Reply:
    return Reply(kind="answer", paragraphs=[text])


def _confirm(question: str, intent: Forget, label: str = "Erase it") -> Reply:
    button = Button(label=label, action=Action(intent=intent), style="danger")
    return Reply(kind="question", paragraphs=[f"{question} It cannot be undone."], buttons=[button])

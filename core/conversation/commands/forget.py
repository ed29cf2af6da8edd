"""Erasing a conversation or private plans: asked first, and then told exactly."""

from collections.abc import Sequence
from typing import Literal

from core.audit import EventKind
from core.conversation.command import Command, Example
from core.conversation.questions import confirming
from core.conversation.records import PlanSummary, Position, Version
from core.conversation.showing import plan_item
from core.conversation.state import Outcome
from core.conversation.turn import Refusal, Turn, event, telling
from core.i18n import N_, _
from core.problem.intents import ByCode, Intent
from core.report.notices.buttons import button
from core.report.reply import Button, Item, Reply, Section

_COPIES_STAY = N_("A copy that was shared, copied or exported stays where it is.")
_ELSEWHERE = N_("To erase a thread, or your direct messages with me, type {command} there.")


class Forget(Intent):
    """this conversation"""

    verb: Literal["forget"] = "forget"
    confirmed: ByCode[bool] = False
    what: ByCode[Literal["here", "commands"] | int] = "here"
    """Or all of the asker's private commands, or the number of one of their plans."""


async def _check(turn: Turn, intent: Forget) -> Outcome | None:
    if intent.what != "here":
        return None
    if not turn.has_thread and not turn.conversation.versions:
        # Each slash command is a conversation of its own, so this one is not what the person means.
        return _private_plans(await turn.services.command_plans())
    starter = turn.conversation.starter
    if not turn.is_or_outranks(starter):
        text = N_("Only {starter}, who started this conversation, or an admin can have it erased.")
        raise Refusal(_(text, starter=starter.name))
    return None


def _private_plans(plans: Sequence[PlanSummary]) -> Outcome:
    items = [plan_item(plan, button(_("Forget"), Forget(what=plan.id))) for plan in plans]
    title = _("Your latest plans made with {command}", command="/budget")
    reply = Reply(
        kind="answer",
        paragraphs=[" ".join([_("Nothing has been erased yet."), _(_ELSEWHERE, command="forget")])],
        sections=[Section(kind="list", title=title, items=items, note="" if items else _("None"))],
        footnotes=[_("Forget all also erases older plans, and commands that made no plan.")],
        buttons=[button(_("Forget all"), Forget(what="commands"))],
    )
    return telling(reply)


async def _forget(turn: Turn, intent: Forget) -> Outcome:
    if intent.what == "here":
        return await _conversation(turn, intent)
    if intent.what == "commands":
        return await _commands(turn, intent)
    return await _plan(turn, intent, intent.what)


async def _conversation(turn: Turn, intent: Forget) -> Outcome:
    conversation = turn.conversation
    if not (conversation.messages or conversation.versions or turn.by_claude):
        # The request goes too, or it would be the start of a conversation.
        advice = [
            _(_ELSEWHERE, command="forget"),
            _("For your private plans, use {command}.", command="/budget forget"),
        ]
        nothing = _("I have nothing from before this message to erase here.")
        return Outcome(reply=_said(nothing, *advice * conversation.in_chat), forget=True)
    if not intent.confirmed:
        current = await turn.current_or_none()
        named = [Section(kind="list", title=_("Budget"), items=[Item(text=current.name)])] if current else []
        question = [_("Erase this conversation’s messages, files and versions?")]
        if current and (live := await turn.services.live_plan()) and live.ledger.last_serial:
            question.append(_("All the spending that is recorded under its plan goes too."))
        return _confirming(turn, intent, " ".join(question), *named)
    if turn.has_thread:
        stays = _("What was posted in the chat stays there until you delete it.") * conversation.in_chat
        reply = _said(
            _("I have erased my copy of this conversation: its messages, files and versions."), stays
        )
    else:
        reply = _said(
            _("I have erased this private plan: its messages, files and versions."), _(_COPIES_STAY)
        )
    return Outcome(reply=reply, events=[event(EventKind.CONVERSATION_FORGOTTEN)], forget=True)


async def _plan(turn: Turn, intent: Forget, number: int) -> Outcome:
    plans = await turn.services.command_plans(number)
    if not plans:
        raise Refusal(_("You have no private plan {number}. It may be erased already.", number=number))
    if not intent.confirmed:
        # The title stays out of the question, whose words are kept after the plan has gone.
        section = Section(kind="list", title=_("Private plan"), items=[plan_item(plans[0])])
        return _confirming(turn, intent, _("Erase this plan’s messages, files and versions?"), section)
    text = _("I have erased private plan {number}: its messages, files and versions.", number=number)
    erased = event(EventKind.CONVERSATION_FORGOTTEN, plan=number)
    return Outcome(reply=_said(text, _(_COPIES_STAY)), events=[erased], erase=[number])


async def _commands(turn: Turn, intent: Forget) -> Outcome:
    if not intent.confirmed:
        text = N_(
            "Erase all your private {command} commands in this workspace or server, "
            "with their plans and files?"
        )
        return _confirming(turn, intent, _(text, command="/budget"))
    commands = await turn.services.commands()
    text = N_(
        "I have erased all your private {command} commands in this workspace or server, with their plans."
    )
    erased = event(EventKind.CONVERSATION_FORGOTTEN, commands=len(commands))
    return Outcome(reply=_said(_(text, command="/budget"), _(_COPIES_STAY)), events=[erased], erase=commands)


def _said(*sentences: str) -> Reply:
    return Reply(kind="answer", paragraphs=[" ".join(filter(None, sentences))])


def _confirming(turn: Turn, intent: Forget, question: str, *sections: Section) -> Outcome:
    label = _("Erase all") if intent.what == "commands" else _("Erase it")
    erase = button(label, Forget(confirmed=True, what=intent.what), style="danger")
    return confirming(turn, " ".join([question, _("It cannot be undone.")]), erase, sections, cancel=True)


def _buttons(turn: Turn, version: Version, position: Position) -> list[Button]:
    return [] if turn.has_thread else [button(_("Forget"), Forget())]


COMMAND = Command(
    Forget,
    _forget,
    syntax={"forget( confirm)?": lambda said: Forget(confirmed=bool(said[1]))},
    needs_store=True,
    check=_check,
    help=[Example("forget", N_("erase this conversation"))],
    buttons=_buttons,
    what_if_buttons=_buttons,
)

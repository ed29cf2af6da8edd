"""Each intent to the step that carries it out, whoever read it."""

from typing import assert_never

from core.conversation import changes, channel, history, questions, reuse, spreadsheets
from core.conversation.records import EventKind
from core.conversation.showing import show
from core.conversation.state import Outcome
from core.conversation.turn import Refusal, Turn, confirming, event, telling
from core.problem import intents
from core.report.notices import confirmations, forgetting, help_reply, refusals
from core.report.notices.help import nothing_to_do
from core.report.notices.lists import versions_reply

_NEED_A_STORE = frozenset(
    {"restore", "compare", "adopt", "agree", "add_standing", "remove_standing", "share", "forget"}
)


async def act(turn: Turn, intent: intents.Intent) -> Outcome:
    if not turn.conversation.stored and intent.verb in _NEED_A_STORE:
        raise Refusal(refusals.not_stored())
    match intent:
        case intents.Create():
            return await changes.create(turn, intent.problem)
        case intents.Revise():
            return await changes.revise(turn, intent)
        case intents.MapSheet():
            return await spreadsheets.build(turn, intent.mapping)
        case intents.Restore():
            return await history.restore(turn, intent)
        case intents.Adopt():
            return await history.adopt(turn, intent.version)
        case intents.Agree():
            return history.withdraw(turn) if intent.withdraw else await history.agree(turn)
        case intents.Why():
            return await questions.why(turn, intent.rule_id)
        case intents.Probe():
            return await questions.probe(turn, intent)
        case intents.Compare():
            return await questions.compare(turn, intent)
        case intents.Export():
            return await questions.export(turn, await turn.current(), intent.format)
        case intents.Show():
            return await _show(turn, intent)
        case intents.AddStanding():
            return await channel.add(turn, intent)
        case intents.RemoveStanding():
            return channel.remove(turn, intent)
        case intents.CopyPlan():
            return await reuse.copy(turn, intent)
        case intents.Share():
            return await reuse.share(turn)
        case intents.Forget():
            return await _forget(turn, intent)
        case intents.Ask():
            return _ask(turn, intent)
        case intents.StaySilent():
            return _stay_silent(turn)
    assert_never(intent)


async def _show(turn: Turn, intent: intents.Show) -> Outcome:
    match intent.what:
        case "help":
            return telling(help_reply(has_key=turn.services.call_model is not None))
        case "plan":
            return await show(turn, await turn.current(), turn.position)
        case "chart":
            return await questions.chart(turn, await turn.current())
        case "versions":
            if not turn.conversation.versions:
                raise refusals.no_plan_yet()
            return telling(
                versions_reply(turn.conversation.versions, turn.position.current, turn.position.agreed)
            )
        case "plans":
            return await reuse.list_plans(turn)
        case "standing":
            return telling(channel.listing(turn, turn.conversation.standing))
    assert_never(intent.what)


async def _forget(turn: Turn, intent: intents.Forget) -> Outcome:
    confirmed = intent.confirmed and not turn.by_claude
    if intent.what == "commands":
        return await _forget_commands(turn, confirmed)
    if intent.what != "here":
        return await _forget_plan(turn, intent.what, confirmed)
    if not turn.has_thread and not turn.conversation.versions:
        # Each slash command is a conversation of its own, so this one is not what the person means.
        return telling(forgetting.private_plans(await turn.services.command_plans()))
    return _forget_here(turn, confirmed)


def _forget_here(turn: Turn, confirmed: bool) -> Outcome:
    thread, in_chat = turn.conversation, turn.conversation.in_chat
    if turn.author.id != thread.starter.id and not turn.is_admin:
        raise Refusal(refusals.not_the_starter(thread.starter.name))
    if not (thread.messages or thread.versions or turn.by_claude):
        # The request goes too, or it would be the start of a conversation.
        return Outcome(reply=forgetting.nothing_here(in_chat=in_chat), forget=True)
    if not confirmed:
        return confirming(turn, forgetting.confirm_conversation())
    reply = forgetting.conversation_erased(in_chat=in_chat) if turn.has_thread else forgetting.plan_erased()
    return Outcome(reply=reply, events=[event(EventKind.CONVERSATION_FORGOTTEN)], forget=True)


async def _forget_plan(turn: Turn, plan_id: int, confirmed: bool) -> Outcome:
    plans = await turn.services.command_plans(plan_id)
    if not plans:
        raise Refusal(forgetting.no_such_plan(plan_id))
    if not confirmed:
        return confirming(turn, forgetting.confirm_plan(plans[0]))
    erased = event(EventKind.CONVERSATION_FORGOTTEN, plan=plan_id)
    return Outcome(reply=forgetting.plan_erased(plan_id), events=[erased], erase=[plan_id])


async def _forget_commands(turn: Turn, confirmed: bool) -> Outcome:
    if not confirmed:
        return confirming(turn, forgetting.confirm_commands())
    commands = await turn.services.commands()
    erased = event(EventKind.CONVERSATION_FORGOTTEN, commands=len(commands))
    return Outcome(reply=forgetting.commands_erased(), events=[erased], erase=commands)


def _ask(turn: Turn, intent: intents.Ask) -> Outcome:
    current = turn.position.current
    reply = confirmations.question(intent.text, intent.suggestions, current or 0, can_type=turn.has_thread)
    if intent.is_question:
        return telling(reply, event(EventKind.QUESTION_ASKED))
    return telling(reply) if current else telling(reply, event(EventKind.NO_PROBLEM_FOUND))


def _stay_silent(turn: Turn) -> Outcome:
    """Thanks for a plan needs no answer. A command does, and so does a first word to Allot."""
    incoming = turn.incoming
    if incoming.kind == "message" and (turn.position.current or incoming.addressed_to != "allot"):
        return Outcome()
    return telling(nothing_to_do(), event(EventKind.NO_PROBLEM_FOUND))

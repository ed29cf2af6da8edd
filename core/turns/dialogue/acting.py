"""Each intent to the step that carries it out, whoever read it."""

from typing import assert_never

from core.problem import intents
from core.report.notices import help_reply, news, refusals
from core.report.notices.help import nothing_to_do
from core.report.notices.lists import versions_reply
from core.store.records import EventKind
from core.turns.dialogue import changes, channel, history, questions, reuse, spreadsheets
from core.turns.dialogue.showing import show
from core.turns.dialogue.turn import Refusal, Turn, confirming, event, telling
from core.turns.thread import Outcome

_NEED_A_STORE = frozenset(
    {"restore", "compare", "adopt", "agree", "add_standing", "remove_standing", "share", "forget"}
)


async def act(turn: Turn, intent: intents.Intent) -> Outcome:
    if not turn.thread.stored and intent.verb in _NEED_A_STORE:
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
            return _forget(turn, intent)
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
            if not turn.thread.versions:
                raise refusals.no_plan_yet()
            return telling(versions_reply(turn.thread.versions, turn.position.current, turn.position.agreed))
        case "plans":
            return await reuse.list_plans(turn)
        case "standing":
            return telling(channel.listing(turn, turn.thread.standing))
    assert_never(intent.what)


def _forget(turn: Turn, intent: intents.Forget) -> Outcome:
    if turn.author.id != turn.thread.starter.id and not turn.is_admin:
        raise Refusal(refusals.not_the_starter(turn.thread.starter.name))
    if turn.by_claude or not intent.confirmed:
        return confirming(turn, news.confirm_forget())
    return Outcome(reply=news.forgotten(), events=[event(EventKind.CONVERSATION_FORGOTTEN)], forget=True)


def _ask(turn: Turn, intent: intents.Ask) -> Outcome:
    current = turn.position.current
    reply = news.question(intent.text, intent.suggestions, current or 0, can_type=turn.has_thread)
    if intent.is_question:
        return telling(reply, event(EventKind.QUESTION_ASKED))
    return telling(reply) if current else telling(reply, event(EventKind.NO_PROBLEM_FOUND))


def _stay_silent(turn: Turn) -> Outcome:
    """Thanks for a plan needs no answer. A command does, and so does a first word to Allot."""
    incoming = turn.incoming
    if incoming.kind == "message" and (turn.position.current or incoming.addressed_to != "allot"):
        return Outcome()
    return telling(nothing_to_do(), event(EventKind.NO_PROBLEM_FOUND))

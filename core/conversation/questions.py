"""The open questions that belong to no one command."""

import re
from collections.abc import Sequence
from typing import Literal

from core.audit import EventKind
from core.conversation.memo import Question
from core.conversation.state import Outcome
from core.conversation.turn import Turn, event, telling
from core.i18n import _
from core.problem.intents import AnyIntent, Intent
from core.report.notices import buttons
from core.report.reply import Button, Reply, Section

_YES = re.compile(r"(?:y|yes|yep|yeah|confirm|do it|go ahead|ja|oui|s[ií]|sim)(?:,? (?:please|do it))?", re.I)
"""Not `ok`, which people also say before they have seen the question."""
_NO = re.compile(r"(?:n|no|nope|cancel|never mind|nein|non|não)(?:,? thanks)?", re.I)


def said_yes(words: str) -> bool:
    return bool(_YES.fullmatch(words.strip(" \n.!")))


def said_no(words: str) -> bool:
    return bool(_NO.fullmatch(words.strip(" \n.!")))


class Decline(Intent):
    verb: Literal["decline"] = "decline"


class Confirmation(Question):
    kind: Literal["confirmation"] = "confirmation"
    person: str
    intent: AnyIntent

    async def answer(self, turn: Turn) -> Outcome | None:
        incoming = turn.incoming
        if self.person != turn.author.id or incoming.attachments or incoming.kind in ("button", "form"):
            return None
        if said_yes(turn.words):
            return await turn.read_by("person", "").act(self.intent)
        return await turn.act(Decline()) if said_no(turn.words) else None


def asking(
    turn: Turn, text: str, suggestions: Sequence[str] = (), question: Question | None = None
) -> Outcome:
    outcome = telling(question_reply(turn, text, suggestions), event(EventKind.QUESTION_ASKED))
    outcome.asks = question
    return outcome


def question_reply(turn: Turn, text: str, suggestions: Sequence[str]) -> Reply:
    """Where nobody can type a reply, a button opens a form for it."""
    version = turn.position.current or 0
    offer = [buttons.suggestion(words, version) for words in dict.fromkeys(suggestions) if words.strip()]
    return Reply(
        kind="question", paragraphs=[text], buttons=offer + [buttons.answer(text)] * (not turn.has_thread)
    )


def confirming(
    turn: Turn, text: str, button: Button, sections: Sequence[Section] = (), *, cancel: bool = False
) -> Outcome:
    """Ask a question whose button a typed `yes` can also press, and a `no` puts out of use."""
    assert button.action.intent is not None
    offer = [button, *[buttons.button(_("Cancel"), Decline())] * cancel]
    offer = [
        each.model_copy(update={"action": each.action.model_copy(update={"confirms": True})})
        for each in offer
    ]
    outcome = telling(Reply(kind="question", paragraphs=[text], sections=list(sections), buttons=offer))
    outcome.asks = Confirmation(person=turn.author.id, intent=button.action.intent)
    return outcome

"""The language of this thread's replies. A channel's is one of its standing rules."""

from typing import Literal

from core.conversation import speech
from core.conversation.command import Command, Example, Phrase
from core.conversation.memo import Language
from core.conversation.state import Outcome
from core.conversation.turn import Turn, saying
from core.i18n import N_, _, language_name, language_named, switch_to
from core.problem.intents import Intent
from core.report.notices import buttons


class SetLanguage(Intent):
    """reply in another language here, when asked to"""

    verb: Literal["set_language"] = "set_language"
    value: str


async def _set(turn: Turn, intent: SetLanguage) -> Outcome:
    code = speech.spoken(intent.value)
    turn.memo.language = Language(code=code, chosen=True)
    switch_to(code)
    outcome = saying(_("Language of this conversation: {language}.", language=language_name(code)))
    if outcome.reply and turn.position.current:
        outcome.reply = outcome.reply.model_copy(update={"buttons": [buttons.show_plan()]})
    return outcome


def _if_a_language(said: Phrase) -> SetLanguage | None:
    """`language 120` is a line of a budget."""
    return SetLanguage(value=said.typed(1)) if language_named(said[1]) else None


COMMAND = Command(
    SetLanguage,
    _set,
    syntax={
        r"(?:language|sprache|idioma|langue) ?:? (\D+)": _if_a_language,
        r"(?:(?:reply|answer|respond) in|speak) (\D+)": _if_a_language,
    },
    needs_store=True,
    help=[Example("language de", N_("also {locale}"), {"locale": "channel language de"}, "channel")],
)

"""Which language a conversation is answered in."""

from collections.abc import Sequence

from core.conversation.memo import Language, Memo
from core.conversation.records import Standing
from core.conversation.state import ConversationSettings
from core.conversation.turn import Turn, mistake
from core.i18n import _, language, language_name, language_named, languages, listed, switch_to
from core.problem.edits import SetPolicy
from core.problem.intents import Create, Intent, Revise


def language_of(memo: Memo, standing: Sequence[Standing], settings: ConversationSettings) -> str:
    """The thread's, else the channel's, else the operator's."""
    thread = [memo.language.code] if memo.language else []
    channel = [each.value for each in standing if each.kind == "language"]
    return next((code for code in (*thread, *channel) if code in languages()), settings.language)


def spoken(name: str) -> str:
    """The code of a language that Allot speaks. Raises ProblemError."""
    code = language_named(name)
    if code is None or code not in languages():
        choices = listed(f"{language_name(each)} ({each})" for each in sorted(languages()))
        raise mistake(_("I do not speak “{text}”. I speak {languages}.", text=name[:30], languages=choices))
    return code


def follow_claude(turn: Turn, intent: Intent) -> None:
    """Take up the language of the locale that Claude gave a problem, unless someone has chosen one."""
    locales = [intent.problem.locale] if isinstance(intent, Create) else []
    if isinstance(intent, Revise):
        locales = [edit.locale for edit in intent.edits if isinstance(edit, SetPolicy)]
    seen = next((language_named(each) for each in locales if each), None)
    chosen = turn.memo.language is not None and turn.memo.language.chosen
    if seen and seen != language() and seen in languages() and not chosen:
        turn.memo.language = Language(code=seen)
        switch_to(seen)

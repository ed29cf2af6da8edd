"""Where every turn starts: who or what takes a message, in order."""

from contextlib import suppress

from core.conversation import claude, forms, speech, spreadsheets, typed, unread, unstored
from core.conversation.commands import COMMANDS, import_file, remind
from core.conversation.failures import FAILURES, failed
from core.conversation.records import Position
from core.conversation.state import Conversation, Outcome, Services
from core.conversation.turn import Turn, footnoted, telling
from core.i18n import _, language, speaking
from core.incoming import Incoming
from core.language.quick import Unread
from core.language.quick.gathering import Gathered
from core.problem.errors import AllowanceError, ModelError, ProblemError
from core.problem.intents import Intent, Show, StaySilent
from core.report.notices import refusals
from core.report.notices.platforms import notice, trouble_text
from core.report.reply import Action

_LONGEST_EXACT = 600


async def respond(
    incoming: Incoming, action: Action | None, conversation: Conversation, services: Services
) -> Outcome:
    """What a message, a click or a form does to a conversation. `action` is that of its button."""
    memo = conversation.position.memo.model_copy()
    turn = Turn(incoming, conversation, services, COMMANDS, memo)
    with speaking(speech.language_of(memo, conversation.standing, services.settings)):
        # A reminder leaves an open question open.
        outcome = await (remind.due(turn) if incoming.kind == "reminder" else _answer(turn, action))
        outcome.language = language()
    return outcome


async def _answer(turn: Turn, action: Action | None) -> Outcome:
    memo = turn.memo
    if memo.question and not memo.question.lasting:
        memo.question, memo.interrupted = memo.interrupted, None
    try:
        outcome = await _route(turn, action)
    except FAILURES as error:
        outcome = failed(error)
    return typed.overtaken(turn, _with_memo(turn, outcome))


async def _route(turn: Turn, action: Action | None) -> Outcome:
    incoming = turn.incoming
    if incoming.addressed_to == "others":
        return Outcome()
    if incoming.trouble:
        return telling(notice(trouble_text(incoming.trouble)))
    if incoming.kind == "form":
        return await forms.submit(turn, action, _read)
    if action and action.version not in (None, turn.position.current or 0):
        return await _stale_click(turn, action)
    if action and action.intent:
        return await turn.read_by("button", "").act(action.intent)
    return await _read(turn, action.says or "" if action else incoming.text)


async def _read(turn: Turn, words: str) -> Outcome:
    turn = turn.read_by("person", words.strip())
    ignored = await spreadsheets.receive(turn)
    outcome = (
        await import_file.take(turn)
        or await _as_an_answer(turn)
        or await _if_exact(turn)
        or await _by_claude(turn)
        or await _with_no_key(turn)
    )
    note = _("I did not read {files}: I read spreadsheets and exported problems.", files=", ".join(ignored))
    return footnoted(outcome, note) if ignored else outcome


async def _as_an_answer(turn: Turn) -> Outcome | None:
    question = turn.position.memo.question
    return await question.answer(turn) if question else None


async def _if_exact(turn: Turn) -> Outcome | None:
    """With a key, code still reads a slash command, a bare mention or file, and a command's exact words."""
    if not turn.has_key or not await _is_exact(turn):
        return None
    outcome = await _by_code(turn)
    return None if isinstance(outcome, Unread) or outcome.unsure else outcome


async def _is_exact(turn: Turn) -> bool:
    if not turn.words:
        # What was said before a bare mention or a bare file is the request, and only Claude can read that.
        return bool(turn.position.current) or not any(each.author for each in turn.conversation.messages)
    if turn.incoming.kind == "command":
        return True
    intent: Intent | Unread | None = await turn.commands.read_in_context(turn)
    if intent is None and len(turn.words) <= _LONGEST_EXACT:
        with suppress(ProblemError):  # Claude may make sense of it.
            intent = (await _quick_syntax(turn, corrects=False)).result
    return isinstance(intent, Intent) and not turn.commands.of(intent).claude_first(turn)


async def _by_claude(turn: Turn) -> Outcome | None:
    if not turn.has_key:
        return None
    try:
        return await claude.read(turn)
    except (ModelError, AllowanceError) as error:
        outage = error
    # Quick syntax works whatever has happened to Claude.
    try:
        outcome = await _by_code(turn)
    except FAILURES as error:
        outcome = failed(error)
    return unread.in_an_outage(turn, outage, outcome)


async def _with_no_key(turn: Turn) -> Outcome:
    outcome = await _by_code(turn)
    assert isinstance(outcome, Outcome)
    return outcome


async def _by_code(turn: Turn) -> Outcome | Unread:
    """With a key, what code cannot read comes back, for Claude or for the notice of an outage."""
    if outcome := await typed.cancelled(turn):
        return outcome
    if intent := await turn.commands.read_in_context(turn):
        return await turn.act(intent)
    turn = await unstored.with_its_plan(turn)
    heard = await _quick_syntax(turn)
    if not isinstance(heard.result, Unread):
        return typed.keep(turn, heard, await turn.act(heard.result))
    if turn.has_key and not heard.result.certain:
        return heard.result
    outcome = unread.with_no_key(turn, heard.result, heard.held, has_moved=heard.held != typed.held_for(turn))
    return typed.keep(turn, heard, outcome) if outcome.reply else outcome


async def _quick_syntax(turn: Turn, *, corrects: bool = True) -> Gathered:
    held = typed.held_for(turn)
    if turn.work.book is not None:
        return Gathered(Unread(()), held)  # Words that come with a file are about the file.
    if not turn.words:
        called = turn.incoming.addressed_to == "allot"
        return Gathered(
            Show(what="plan" if turn.position.current else "help") if called else StaySilent(), held
        )
    return await typed.hear(turn, corrects=corrects)


async def _stale_click(turn: Turn, action: Action) -> Outcome:
    """A button from another version does only what cannot overwrite the newer work."""
    offered = action.version or 0
    if action.intent and (stale := turn.commands.of(action.intent).stale):
        return await stale(turn.read_by("button", ""), action.intent, offered)
    return telling(refusals.stale(offered, turn.position.current or 0))


def _with_memo(turn: Turn, outcome: Outcome) -> Outcome:
    memo = turn.memo
    if outcome.versions:
        memo.question = None
    if asked := outcome.asks:
        memo.question, memo.interrupted = asked, None if asked.lasting else memo.question
    if memo.outage and memo.outage is turn.position.memo.outage:
        memo.outage = unread.older(memo.outage, outcome)
    if memo.language and (first := outcome.new_thread):
        position = first.position or Position()
        inherited = position.memo.model_copy(update={"language": memo.language})
        first.position = position.model_copy(update={"memo": inherited})
    if memo != turn.position.memo:
        outcome.position = (outcome.position or turn.position).model_copy(update={"memo": memo})
    return outcome

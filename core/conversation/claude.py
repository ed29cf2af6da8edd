"""A turn whose words Claude reads."""

from core.agent import loop
from core.agent.contract import Briefing, DailyCaps, Remark
from core.agent.usage import check_daily
from core.conversation import history, speech, spreadsheets
from core.conversation.ledger_briefing import ledger_facts
from core.conversation.state import Outcome
from core.conversation.turn import Turn
from core.i18n import language
from core.problem.intents import Intent


async def read(turn: Turn) -> Outcome:
    """Each call is carried out as it comes, so that Claude can mend whatever the solver refuses."""
    call_model, settings = turn.services.call_model, turn.services.settings
    assert call_model is not None
    if settings.daily != DailyCaps():
        check_daily(settings.daily, *await turn.services.spent_today())
    turn = turn.read_by("claude", turn.words)
    outcomes: list[Outcome] = []

    async def accept(intent: Intent) -> None:
        speech.follow_claude(turn, intent)
        outcomes.append(await turn.act(intent))

    briefing, tools = await _briefing(turn), turn.commands.tools
    await loop.read(
        briefing, call_model, tools=tools, model=settings.model, allowance=settings.allowance, accept=accept
    )
    return outcomes[-1]


async def _briefing(turn: Turn) -> Briefing:
    conversation, position = turn.conversation, turn.position
    current = await turn.current_or_none()
    attached = "(attached the spreadsheet)" if turn.work.book is not None else ""
    words = "\n".join(filter(None, [turn.words, attached])) or "(see the earlier messages)"
    return Briefing(
        message=Remark(turn.author.name, words),
        addressed=turn.incoming.addressed_to == "allot",
        history=[
            Remark(each.author.name if each.author else None, each.text) for each in conversation.messages
        ],
        problem=current.problem if current else None,
        result=current.result if current else None,
        version=position.current,
        versions=[
            f"v{each.number} ({history.marks(turn, each)}): "
            + (each.summary or await history.summary(turn, each))
            for each in conversation.versions
        ],
        standing=[f"{each.number}. {each.kind}: {each.value}" for each in conversation.standing],
        sheet=await spreadsheets.description(turn),
        ledger=await ledger_facts(turn),
        today=turn.today,
        zone=turn.zone.key,
        currency=turn.currency,
        locale=turn.locale,
        language=language(),
    )

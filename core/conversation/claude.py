"""A turn whose words Claude reads."""

from core.agent import loop
from core.agent.contract import Briefing, DailyCaps, Remark
from core.agent.usage import check_daily
from core.conversation import spreadsheets
from core.conversation.acting import act
from core.conversation.state import Outcome
from core.conversation.turn import Turn
from core.problem.intents import Intent
from core.report.notices.lists import version_marks


async def read(turn: Turn) -> Outcome:
    """Each call is carried out as it comes, so that Claude can mend whatever the solver refuses."""
    call_model, settings = turn.services.call_model, turn.services.settings
    assert call_model is not None
    if settings.daily != DailyCaps():
        check_daily(settings.daily, *await turn.services.spent_today())
    outcomes: list[Outcome] = []

    async def accept(intent: Intent) -> None:
        outcomes.append(await act(turn, intent))

    briefing = await _briefing(turn)
    turn.by_claude = True
    try:
        await loop.read(
            briefing, call_model, model=settings.model, allowance=settings.allowance, accept=accept
        )
    finally:
        turn.by_claude = False
    return outcomes[-1]


async def _briefing(turn: Turn) -> Briefing:
    thread, position = turn.conversation, turn.position
    current = await turn.current_or_none()
    attached = "(attached the spreadsheet)" if turn.book is not None else ""
    words = "\n".join(filter(None, [turn.words, attached])) or "(see the earlier messages)"
    return Briefing(
        message=Remark(turn.author.name, words),
        addressed=turn.incoming.addressed_to == "allot",
        history=[Remark(each.author.name if each.author else None, each.text) for each in thread.messages],
        problem=current.problem if current else None,
        result=current.result if current else None,
        version=position.current,
        versions=[
            f"v{each.number} ({version_marks(each, position.current, position.agreed)}): {each.summary}"
            for each in thread.versions
        ],
        standing=[f"{each.number}. {each.kind}: {each.value}" for each in thread.standing],
        sheet=await spreadsheets.description(turn),
        currency=turn.currency,
        locale=turn.locale,
    )

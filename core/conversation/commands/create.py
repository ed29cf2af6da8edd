"""A new budget."""

import asyncio

from core.agent.tools import Tool
from core.conversation import changes, provenance, standing
from core.conversation.command import Command, Example, always
from core.conversation.state import Outcome
from core.conversation.turn import Turn
from core.i18n import N_, _
from core.problem.intents import Create
from core.report.notices.help import QUICK_EXAMPLE


async def _create(turn: Turn, intent: Create) -> Outcome:
    current, seen = await turn.current_or_none(), await turn.numbering()
    before = current.problem if current else None

    def draft() -> changes.Draft:
        priced = standing.in_channel_currency(intent.problem, turn) if turn.by_claude else intent.problem
        return changes.draft_new(
            turn, provenance.stamp_problem(priced, changes.stamp(turn, before)), before, seen
        )

    ready = await asyncio.to_thread(draft)
    if current and not turn.only_proposes:
        note = _(
            "This is a new budget. The one before it is kept as v{version}, and Undo brings it back.",
            version=current.number,
        )
        ready.notes.insert(0, note)
    outcome = await changes.commit(turn, ready, changes.kind_of_change(turn))
    turn.memo.sheet = None
    return outcome


COMMAND = Command(
    Create,
    _create,
    tool=Tool("create_constraint_problem", whole="problem", strict=True),
    claude_first=always,
    help=[
        Example(QUICK_EXAMPLE, N_("quick syntax"), section="start"),
        Example(
            "12 months; income 3000; rent 1500; debt visa 4200 at 24%",
            N_("a plan over time; then ask {question}"),
            {"question": "when are we debt-free?"},
            section="start",
        ),
    ],
)

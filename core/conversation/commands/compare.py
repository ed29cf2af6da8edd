"""Two versions side by side."""

import asyncio
from typing import Literal

from core.agent.tools import PROBE, Tool
from core.conversation.command import VERSION, Command, always
from core.conversation.records import Position, Version
from core.conversation.showing import solved
from core.conversation.state import Outcome
from core.conversation.turn import Turn, mistake, telling
from core.i18n import _
from core.problem.intents import Intent
from core.report.answers import compare_reply
from core.report.notices.buttons import button
from core.report.reply import Button

_LATEST = -1
"""For `first`, when no version is named."""


class Compare(Intent):
    """two versions, by number"""

    verb: Literal["compare"] = "compare"
    first: int
    second: int | None = None
    """Only if it is not the current version."""


async def _compare(turn: Turn, intent: Compare) -> Outcome:
    if intent.first == _LATEST:
        intent = await _latest(turn)
    first = await turn.version(intent.first)
    second = await (turn.current() if intent.second is None else turn.version(intent.second))
    numbers = (first.number, second.number)
    return telling(
        await asyncio.to_thread(compare_reply, solved(first), solved(second), numbers, locale=turn.locale)
    )


async def _latest(turn: Turn) -> Compare:
    """The plan beside the what-if or proposal that was just made, or else beside the version before."""
    current, last = await turn.current(), turn.info(turn.last_number)
    if last.kind != "plan" and last.parent == current.number:
        return Compare(first=current.number, second=last.number)
    if current.parent is None:
        raise mistake(_("Say which versions, as in: {example}", example="compare v1 and v2"))
    return Compare(first=current.parent)


def _buttons(turn: Turn, version: Version, position: Position) -> list[Button]:
    """With the agreed plan or the first. A reply already tells what changed since the version before."""
    first = position.agreed or 1
    if version.parent in (None, first) or version.number == first or not version.result.has_plan:
        return []
    return [button(_("Compare with v{version}", version=first), Compare(first=first, second=version.number))]


COMMAND = Command(
    Compare,
    _compare,
    syntax={
        f"compare {VERSION}(?: (?:(?:and|with|to|vs) )?{VERSION})?": lambda said: Compare(
            first=int(said[1]), second=said[2] and int(said[2])
        ),
        "compare(?: them| the two)?": lambda said: Compare(first=_LATEST),
    },
    tool=Tool(PROBE),
    claude_first=always,
    needs_store=True,
    buttons=_buttons,
)

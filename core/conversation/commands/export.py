"""The plan as a file."""

import asyncio
from typing import Literal

from core.conversation.command import Command, Example
from core.conversation.records import Position, Version
from core.conversation.showing import older_version, require_figures, solved
from core.conversation.state import Outcome
from core.conversation.turn import Turn, telling
from core.exports import export
from core.i18n import N_, _
from core.problem.intents import Intent
from core.report.notices.buttons import button
from core.report.plan import result_reply
from core.report.reply import Button, File, Reply


class Export(Intent):
    """a file"""

    verb: Literal["export"] = "export"
    format: Literal["xlsx", "csv", "json"] = "xlsx"

    @property
    def one_word(self) -> str | None:
        return "export"


async def _export(turn: Turn, intent: Export, number: int | None = None) -> Outcome:
    version = await (turn.current() if number is None else turn.version(number))
    if intent.format != "json":
        require_figures(version)

    def write() -> File:
        reply = result_reply(*solved(version), locale=turn.locale, version=version.number)
        return export(*solved(version), reply, intent.format)

    text = _("Here is v{version}.", version=version.number)
    return telling(Reply(kind="answer", paragraphs=[text], files=[await asyncio.to_thread(write)]))


async def _older(turn: Turn, intent: Export, offered_on: int) -> Outcome:
    return older_version(turn, offered_on, await _export(turn, intent, offered_on))


def _buttons(turn: Turn, version: Version, position: Position) -> list[Button]:
    return [button(_("Export"), Export(), version.number)] * version.result.has_plan


COMMAND = Command(
    Export,
    _export,
    syntax={
        "export(?: (?:as |to )?(?:(xlsx|csv|json)|excel))?": lambda said: Export(format=said[1] or "xlsx")
    },
    stale=_older,
    help=[Example("export", N_("also {csv}, {json}"), {"csv": "export csv", "json": "export json"})],
    buttons=_buttons,
)

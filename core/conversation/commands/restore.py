"""Undo, redo, and going back to a numbered version."""

from typing import Literal

from pydantic import Field

from core.agent.tools import Tool
from core.conversation import history
from core.conversation.command import VERSION, Command, Example, unless_a_keepers
from core.conversation.commands.undo_entries import own_latest
from core.conversation.records import Position, Version
from core.conversation.showing import show
from core.conversation.state import Outcome
from core.conversation.turn import Refusal, Turn, footnoted
from core.i18n import N_, _
from core.problem.intents import Intent
from core.report.notices.buttons import button
from core.report.reply import Button


class Restore(Intent):
    """Undo, redo, or go back to a numbered version. With no fields it undoes the last change."""

    verb: Literal["restore"] = "restore"
    direction: Literal["undo", "redo"] = "undo"
    steps: int = Field(default=1, ge=1)
    version: int | None = None

    @property
    def one_word(self) -> str | None:
        return self.direction if self.version is None and self.steps == 1 else None


async def _restore(turn: Turn, intent: Restore) -> Outcome:
    if turn.position.current is None and intent.one_word == "undo" and await turn.services.live_plan():
        return await turn.act(await own_latest(turn))
    current = await turn.current()
    target = await turn.version(_target(turn, intent, current.number))
    if target is current:
        return await show(turn, current, turn.position)
    if turn.only_proposes:
        you, other = N_("You propose going to v{version}."), N_("{name} proposes going to v{version}.")
        return await history.offer_return(turn, target, current, turn.did(you, other, version=target.number))
    outcome = await history.make_current(turn, target, current)
    if turn.pending and intent.version is None and intent.direction == "undo":
        note = _("Nobody adopted v{pending}, so there was nothing of it to undo.", pending=turn.pending)
        outcome, turn.memo.offered = footnoted(outcome, note), None
    return outcome


def _target(turn: Turn, intent: Restore, current: int) -> int:
    """More steps than there are go as far as they can."""
    if intent.version is not None:
        return intent.version
    undoing = intent.direction == "undo"
    if path := history.ancestors(turn, current) if undoing else turn.position.redo[::-1]:
        return path[: intent.steps][-1]
    if undoing:
        raise Refusal(_("There is nothing to undo: v{version} is where this plan began.", version=current))
    raise Refusal(_("There is nothing to redo. Say {command} to see them all.", command="versions"))


def _buttons(turn: Turn, version: Version, position: Position) -> list[Button]:
    undo = button(_("Undo"), Restore(), version.number)
    redo = button(_("Redo"), Restore(direction="redo"), version.number)
    return [undo] * (version.parent is not None) + [redo] * bool(position.redo)


COMMAND = Command(
    Restore,
    _restore,
    syntax={
        r"(undo|redo)(?: ([1-9]\d{0,3}))?": lambda said: Restore(direction=said[1], steps=int(said[2] or 1)),
        f"(?:(?:go )?back to(?= v)|restore|revert to) {VERSION}": lambda said: Restore(version=int(said[1])),
        r"(?:go )?back to (\d{1,2})": lambda said: Restore(version=int(said[1])),
    },
    tool=Tool("restore_revision"),
    claude_first=unless_a_keepers,
    needs_store=True,
    help=[
        Example(
            "undo",
            N_("also {redo}, {versions}, {back}"),
            {"redo": "redo", "versions": "versions", "back": "back to v1"},
        )
    ],
    buttons=_buttons,
)

"""Moving among versions, and saying what each one did."""

import asyncio
from contextlib import suppress

from core.audit import EventKind
from core.conversation import changes, numbering, proposals, standing
from core.conversation.records import Position, Ruling, Version, VersionInfo
from core.conversation.showing import show
from core.conversation.state import Outcome
from core.conversation.turn import Refusal, Turn, event
from core.i18n import N_, _, language
from core.problem import ProblemError
from core.report.changes import change_summary
from core.report.people import display_name
from core.report.strings import aside

_MADE = {"sheet": N_("The sheet as it stood"), "given": N_("The plan as given")}
_MARKS = {
    "what_if": N_("what-if"),
    "proposal": N_("proposal"),
    "infeasible": N_("impossible"),
    "unbounded": N_("no limit"),
    "timeout": N_("ran out of time"),
}
_RULINGS = {
    "adopted": N_("adopted as v{version}"),
    "in_part": N_("adopted in part as v{version}"),
    "rejected": N_("rejected"),
    "replaced": N_("replaced by v{version}"),
}


async def summary(turn: Turn, info: VersionInfo) -> str:
    """What a version did, in one line of the language that is spoken now."""
    if info.made in _MADE:
        return _(_MADE[info.made])
    if info.made == "change" and info.language != language():
        before = (await turn.version(info.against)).problem if info.against else None
        after = (await turn.version(info.number)).problem
        with suppress(ProblemError):
            return await asyncio.to_thread(change_summary, before, after, locale=turn.locale)
    return info.summary


def marks(turn: Turn, info: VersionInfo) -> str:
    """Such as `Ana · what-if · impossible`."""
    position, ruling = turn.position, turn.position.rulings.get(info.number)
    return aside(
        display_name(info.author.name),
        *(_(_MARKS[fact]) for fact in (info.kind, info.status) if fact in _MARKS),
        _(_RULINGS[ruling.how], version=ruling.became) if ruling else "",
        _("waiting") * (info.kind == "proposal" and info in proposals.waiting(turn)),
        _("agreed") * (info.number == position.agreed),
        _("current") * (info.number == position.current),
    )


def ancestors(turn: Turn, number: int) -> list[int]:
    """Nearest first."""
    parents = {version.number: version.parent for version in turn.conversation.versions}
    line = [number]
    while (parent := parents[line[-1]]) is not None:
        line.append(parent)
    return line[1:]


async def offer_return(turn: Turn, target: Version, current: Version, lead: str) -> Outcome:
    turn.memo.offered = target.number
    return await show(turn, target, turn.position, current, [lead])


async def make_current(turn: Turn, target: Version, current: Version, *, in_part: bool = False) -> Outcome:
    """Go to an earlier or later plan, or make the next version of a what-if or a proposal."""
    outcome = await (
        _go_to(turn, target, current) if target.kind == "plan" else _take_up(turn, target, current, in_part)
    )
    if turn.memo.offered == target.number:
        turn.memo.offered = None
    return outcome


async def _go_to(turn: Turn, target: Version, current: Version) -> Outcome:
    number, now = target.number, current.number
    back = N_("You went back from v{old} to v{new}."), N_("{name} went back from v{old} to v{new}.")
    ahead = N_("You went forward from v{old} to v{new}."), N_("{name} went forward from v{old} to v{new}.")
    lead = turn.did(*(back if number < now else ahead), old=now, new=number)
    outcome = await show(turn, target, _moved(turn, now, number), current, [lead])
    outcome.events.append(event(EventKind.VERSION_RESTORED, version=number, left=now))
    turn.memo.follow(number, target.sheet)
    return outcome


def _moved(turn: Turn, current: int, target: int) -> Position:
    """The position at `target`. The last entry of `redo` is the next step forward."""
    redo, back = turn.position.redo, [current, *ancestors(turn, current)]
    if target in back:
        redo = redo + back[: back.index(target)]
    else:
        redo = redo[: redo.index(target)] if target in redo else []
    return turn.position.model_copy(update={"current": target, "redo": redo})


async def _take_up(turn: Turn, offered: Version, current: Version, in_part: bool) -> Outcome:
    draft = await carried_over(turn, offered, current)
    ruling = Ruling(how="in_part" if in_part else "adopted", became=turn.last_number + 1)
    if await changes.changes_nothing(draft, current):
        outcome = changes.unchanged(current)
        if offered.number not in turn.position.rulings:
            outcome.position = proposals.ruled(
                turn.position, offered.number, ruling.model_copy(update={"became": current.number})
            )
        return outcome
    whole = N_("You adopted v{version}."), N_("{name} adopted v{version}.")
    part = N_("You adopted part of v{version}."), N_("{name} adopted part of v{version}.")
    lead = turn.did(*(part if in_part else whole), version=offered.number)
    draft.rulings = {offered.number: ruling}
    if offered.edits and offered.parent != current.number:
        lead += " " + _("The plan had moved on, so I made its changes to v{version}.", version=current.number)
    draft.notes.insert(0, lead)
    outcome = await changes.commit(turn, draft, "plan")
    if turn.is_agreed and outcome.position:
        lines = proposals.risen(current.result, outcome.versions[-1].result)
        outcome.position = proposals.ruled(
            outcome.position, offered.number, ruling.model_copy(update={"lines": lines})
        )
    outcome.events.append(
        event(EventKind.VERSION_ADOPTED, version=offered.number, became=turn.last_number + 1)
    )
    return outcome


async def carried_over(turn: Turn, offered: Version, current: Version) -> changes.Draft:
    """What the plan would be with an offered version's changes, under today's standing rules."""
    if not offered.edits:
        problem = numbering.caught_up(offered.problem, await turn.numbering())
        problem, notes = await asyncio.to_thread(standing.inherit, problem, turn.conversation.standing)
        return changes.Draft(problem, notes=notes, asker=offered.author, sheet=offered.sheet)
    try:
        draft = await changes.draft_edits(turn, current, offered.edits, replay=True)
    except ProblemError as error:
        text = _("v{version} no longer fits, because the plan has changed since.", version=offered.number)
        advice = _("Ask for the change again, on the plan as it is now.")
        raise Refusal(f"{text} {error.mistakes[0].message}", advice) from None
    draft.asker = offered.author
    return draft

"""Which proposals are waiting, what became of the others, and what approving one would take away."""

import asyncio
from fractions import Fraction

from core.conversation.records import Position, Ruling, Version, VersionInfo
from core.conversation.turn import Refusal, Turn
from core.i18n import _, first_few, listed
from core.problem import Result
from core.report.no_plan import no_plan_reply
from core.report.view import View

_MOST_NAMED = 6


def waiting(turn: Turn) -> list[VersionInfo]:
    """Oldest first. Format 1 kept no rulings, so its proposals wait only until there is a newer plan."""
    versions = turn.conversation.versions
    newest = max((each.number for each in versions if each.kind == "plan"), default=0)
    return [
        each
        for each in versions
        if each.kind == "proposal" and each.number not in turn.position.rulings
        if each.made or each.number > newest
    ]


def meant(turn: Turn, number: int | None, command: str) -> int:
    """The proposal with that number or, with none, the only one that is waiting."""
    if number is not None:
        return turn.info(number).number
    numbers = [each.number for each in waiting(turn)]
    if not numbers:
        raise Refusal(_("No proposal is waiting."))
    if numbers[1:]:
        choices = listed((f"“{command} v{each}”" for each in numbers[:_MOST_NAMED]), "or")
        raise Refusal(_("Several proposals are waiting. Say {commands}.", commands=choices))
    return numbers[0]


def ruled(position: Position, number: int, ruling: Ruling) -> Position:
    return position.model_copy(update={"rulings": position.rulings | {number: ruling}})


def risen(before: Result, after: Result) -> list[str]:
    """The lines that a change pays more for, leaving out those that only took free money."""
    return [
        name
        for name, value in after.values.items()
        if Fraction(value) > Fraction(before.values.get(name, 0)) and name not in after.shared
    ]


async def harm(turn: Turn, current: Version, after: Version) -> list[str]:
    """What going from the plan to `after` would take from that which has been approved, in sentences."""
    return await asyncio.to_thread(_harm, turn, current, after)


def _harm(turn: Turn, current: Version, after: Version) -> list[str]:
    if not current.result.has_plan:
        return []
    old, new = (View(each.problem, each.result, turn.locale) for each in (current, after))
    if not after.result.has_plan:
        return [_("It would leave no plan."), *no_plan_reply(new, None).paragraphs[:1]]
    approved = {name: number for number, ruling in turn.position.rulings.items() for name in ruling.lines}
    cuts = []
    for name, number in approved.items():
        if name in old.values and new.values.get(name, 0) < old.values[name]:
            line = old.checked.lines[name]
            was, now = (old.amount(view.values.get(name, 0), line.unit) for view in (old, new))
            names = {"line": old.wording.label(line), "old": was, "new": now, "version": number}
            cuts.append(_("{line} from {old} to {new} (approved in v{version})", **names))
    said = [_("It would cut {lines}.", lines=first_few(cuts, _MOST_NAMED))] if cuts else []
    if lost := [old.cited(wish.id) for wish in current.result.kept if wish.id in new.dropped]:
        said.append(_("The plan would no longer keep {rules}.", rules=first_few(lost, _MOST_NAMED)))
    return said

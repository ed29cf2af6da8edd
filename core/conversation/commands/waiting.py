"""The proposals that nobody has ruled on, and what they would do together."""

import asyncio
from fractions import Fraction
from typing import Literal

from core.conversation import changes, history, proposals
from core.conversation.command import Command, Example
from core.conversation.commands.adopt import Adopt
from core.conversation.commands.approve_part import ApprovePart
from core.conversation.commands.reject import Reject
from core.conversation.records import Position, Version
from core.conversation.showing import solved
from core.conversation.state import Outcome
from core.conversation.turn import Turn, saying, telling
from core.i18n import N_, _, first_few, ngettext
from core.problem import ProblemError
from core.problem.intents import Intent
from core.report.no_plan import no_plan_reply, overrun
from core.report.notices.buttons import button
from core.report.people import display_name
from core.report.plan import summary
from core.report.reply import Button, Item, Reply, Section
from core.report.rows import moved_rows
from core.report.strings import aside
from core.report.view import View

_MOST_NAMED = 6


class Waiting(Intent):
    """list open proposals"""

    verb: Literal["waiting"] = "waiting"

    @property
    def one_word(self) -> str | None:
        return "waiting"


async def _waiting(turn: Turn, intent: Waiting) -> Outcome:
    current = together = await turn.current()
    items, counted = [], 0
    for info in proposals.waiting(turn):
        version, remark = await turn.version(info.number), ""
        try:
            if version.edits:
                draft = await changes.draft_edits(turn, together, version.edits, replay=True)
                together, counted = together.model_copy(update={"problem": draft.problem}), counted + 1
            else:
                remark = _("replaces the whole budget, so it is not counted")
        except ProblemError:
            remark = _("does not fit the plan and the proposals above it, so it is not counted")
        text = f"v{info.number}: {await history.summary(turn, info)}"
        items.append(
            Item(text=text, note=aside(display_name(info.author.name), remark), buttons=_rulings(info.number))
        )
    if not items:
        return saying(_("No proposal is waiting."))
    effect = Reply(kind="answer")
    if counted:
        together = together.model_copy(update={"result": await turn.solve(together.problem)})
        effect = await asyncio.to_thread(_effect, turn, current, together)
    first = f"v{proposals.waiting(turn)[0].number}"
    advice = N_("Say {approve}, {part} or {reject}.")
    parts = {
        "title": ngettext("{count} proposal is waiting", "{count} proposals are waiting", len(items)),
        "sections": [Section(kind="list", title=_("Oldest first"), items=items)],
        "footnotes": [
            _(advice, approve=f"approve {first}", part=f"approve part of {first}", reject=f"reject {first}")
        ],
    }
    return telling(effect.model_copy(update=parts))


def _rulings(number: int) -> list[Button]:
    """Tied to no version of the plan, so that one list serves for them all."""
    return [
        button(_("Approve"), Adopt(version=number), style="primary"),
        button(_("Approve part"), ApprovePart(version=number)),
        button(_("Reject"), Reject(version=number)),
    ]


def _effect(turn: Turn, current: Version, together: Version) -> Reply:
    now, then = (View(*solved(each), turn.locale) for each in (current, together))
    if over := overrun(then):
        return Reply(kind="answer", summary=_("Together they are {amount} over", amount=over))
    if not then.result.has_plan:
        why = no_plan_reply(then, None)
        return Reply(kind="answer", summary=_("Together they leave no plan"), paragraphs=why.paragraphs[:1])
    lead = _("Together they fit: {summary}", summary=aside(*summary(then)))
    lacks = {wish.id: Fraction(wish.short_by or 1) - _lack(now, wish.id) for wish in then.result.dropped}
    worse = [each for each, more in lacks.items() if more > 0]
    said = []
    if worse:
        unit, wishes = then.checked.dimension, [then.dropped[each] for each in worse]
        lead = _("Together they do not fit")
        if all(wish.short_by and then.unit_of(wish) == unit for wish in wishes):
            lead = _(
                "Together they are {amount} over",
                amount=then.amount(sum(map(lacks.__getitem__, worse)), unit),
            )
        rules = first_few(list(map(then.cited, worse)), _MOST_NAMED)
        said = [_("With all of them approved, that would come out of {rules}.", rules=rules)]
    rows = moved_rows(then, now, _("now")) if now.result.has_plan else []
    return Reply(kind="answer", summary=lead, paragraphs=said, rows=rows)


def _lack(view: View, wish: str) -> Fraction:
    return Fraction(view.dropped[wish].short_by or 1) if wish in view.dropped else Fraction(0)


def _buttons(turn: Turn, version: Version, position: Position) -> list[Button]:
    others = [
        each for each in proposals.waiting(turn) if each.number not in (version.number, *position.rulings)
    ]
    label = ngettext("{count} more waiting", "{count} more waiting", len(others))
    return [button(label, Waiting())] * bool(others)


COMMAND = Command(
    Waiting,
    _waiting,
    syntax={"(?:what is |what's |show |list )?(?:waiting|pending|proposals)": lambda said: Waiting()},
    needs_store=True,
    help=[Example("waiting", N_("the proposals, and what they come to together"))],
    buttons=_buttons,
    what_if_buttons=_buttons,
)

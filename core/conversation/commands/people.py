"""Who shares a plan's costs."""

from typing import Literal

from pydantic import Field

from core.conversation.books import LedgerIntent, open_books
from core.conversation.command import Command, Example, Phrase
from core.conversation.state import Outcome
from core.conversation.turn import Turn, mistake, saying
from core.i18n import N_, _, listed
from core.ledger.words import ME, names_in
from core.report.people import display_name
from core.report.strings import one_line

MAX_PEOPLE = 100
_LONGEST_NAME = 60
EXAMPLE = "people Ana, Ben, Cy"


class People(LedgerIntent):
    """name all who share the costs"""

    verb: Literal["people"] = "people"
    names: list[str] = Field(default_factory=list)


async def _people(turn: Turn, intent: People) -> Outcome:
    books = await open_books(turn, intent.plan)
    names = [one_line(name).lstrip("@") for name in intent.names if name.strip(" @")]
    names = [turn.author.name if name.lower() in ME else name for name in names]
    if len(names) > MAX_PEOPLE or any(len(name) > _LONGEST_NAME for name in names):
        text = N_("There can be {limit} people, with names of up to {length} characters.")
        raise mistake(_(text, limit=MAX_PEOPLE, length=_LONGEST_NAME))
    if len({name.casefold() for name in names}) < len(names):
        raise mistake(_("Two of those have the same name. Add an initial to tell them apart."))
    if names:
        books.set(people=names)
    if not books.settings.people:
        return saying(_("Nobody is named yet. Say who shares the costs, as in: {example}", example=EXAMPLE))
    people = listed(map(display_name, books.settings.people))
    text = _("Costs are shared evenly by {people}, unless an entry says otherwise.", people=people)
    return books.saving(saying(text))


def _typed(said: Phrase) -> People | None:
    """`people come and go` is talk: a list has commas, or its names have capitals."""
    names = names_in(said.typed(1))
    named = all(name[0].isupper() or name[0] == "@" or name in ME for name in names)
    words = "," in said[1] and all(" " not in name for name in names)
    return People(names=names) if len(names) > 1 and (named or words) else None


COMMAND = Command(
    People,
    _people,
    syntax={r"people:? ([^\d\s=][^;\n=<>]*)": _typed, "people": lambda said: People()},
    needs_store=True,
    help=[
        Example(
            EXAMPLE,
            N_("then {paid} and {settle}"),
            {"paid": "Ana paid 120 for food", "settle": "settle up"},
            "ledger",
        )
    ],
)

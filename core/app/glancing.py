"""Reads plans and their ledgers with no turn, for what a platform wants at once."""

from collections.abc import Mapping

from core.app.loading import new_conversation
from core.app.services import Resources
from core.conversation import glance
from core.conversation.books import Books
from core.conversation.commands import COMMANDS
from core.conversation.help import home_reply
from core.conversation.turn import Refusal, Turn
from core.i18n import _
from core.incoming import Address, Incoming, Person
from core.report.reply import Item, Reply
from core.runtime.intake import thread_key
from core.store import conversations
from core.store.conversations import ConversationRow

_MOST_CURRENT = 12


async def home(
    resources: Resources, platform: str, workspace: str, person: Person, channels: Mapping[str, str] | None
) -> Reply:
    worker, database = resources.worker, resources.worker.database
    lived_in = await database.read(conversations.lived_in, platform, workspace, person, channels or {})
    rows = [row for row in lived_in if worker.allows(*row.channel)]
    current = [await _standing(resources, row, person, channels or {}) for row in rows[:_MOST_CURRENT]]
    recent = await database.read(conversations.plans_of, platform, workspace, person, channels)
    return home_reply(
        COMMANDS,
        recent,
        has_key=resources.call_model is not None,
        current=list(filter(None, current)),
        more=len(rows[_MOST_CURRENT:]),
    )


async def suggestions(
    resources: Resources, address: Address, person: Person, typed: str
) -> list[glance.Suggestion]:
    row = await resources.worker.database.read(conversations.find, thread_key(address))
    try:
        books = await _books(resources, address, person, row.id if row else None)
    except Refusal:  # Recording the entry will say why.
        return []
    return await glance.suggestions(books, typed) if books else []


async def _standing(
    resources: Resources, row: ConversationRow, person: Person, channels: Mapping[str, str]
) -> Item | None:
    place = _("private") if row.audience != "channel" else channels[row.channel.channel] or _("group message")
    try:
        books = await _books(resources, Address(**row.channel._asdict(), thread=""), person, row.id)
    except Refusal as refusal:
        return Item(
            text=_("Budget"), number=row.id, note=place, details=refusal.reply.paragraphs, link=row.link
        )
    return await glance.standing(books, place) if books else None


async def _books(resources: Resources, address: Address, person: Person, plan: int | None) -> Books | None:
    services = await resources.services(address, person, plan)
    if (live := await services.live_plan()) is None:
        return None
    conversation = await resources.worker.database.read(new_conversation, address, person, [])
    return Books(
        Turn(Incoming(id="", address=address, author=person), conversation, services, COMMANDS), live
    )

"""The conversations of a platform that keeps its replies and lists its threads itself, as the page does."""

import secrets
from collections.abc import Collection
from dataclasses import dataclass
from zoneinfo import ZoneInfo

from babel.dates import format_datetime

from core.conversation.commands.copy_plan import CopyPlan
from core.i18n import _, language
from core.incoming import Address
from core.problem.stored import dump, load
from core.report.number_format import NumberFormat
from core.report.reply import Item, Reply
from core.report.strings import aside, one_line
from core.runtime.delivery import Decision
from core.runtime.intake import channel_of, lasting, thread_key
from core.runtime.turn import claim
from core.store import conversations, messages, threads
from core.store.conversations import Channel
from core.store.database import Connection


@dataclass(frozen=True)
class Listed:
    id: str
    """Its thread."""
    plan: int | None
    title: str
    note: str
    """Its total and when it was last used, which tell it from its namesakes."""


def listed(db: Connection, address: Address, locale: str, zone: ZoneInfo) -> list[Listed]:
    def entry(row: threads.ThreadRow) -> Listed:
        total = row.current.total if row.current else None
        note = aside(
            NumberFormat(locale).amount(total.limit, total.dimension) if total else "",
            format_datetime(row.updated_at, "d MMM, HH:mm", zone, language()),
        )
        return Listed(
            row.address.thread, row.id if row.current else None, one_line(row.title) or _("Budget"), note
        )

    return list(map(entry, threads.of_channel(db, channel_of(address))))


def part(db: Connection, address: Address) -> bool:
    """Give a thread of its own to each conversation that lost this one, and say whether there were any."""
    row = conversations.find(db, thread_key(address), lock=True)
    displaced = conversations.displaced(db, row) if row else []
    for conversation_id in displaced:
        own = address.model_copy(update={"thread": secrets.token_hex(16)})
        conversations.move(db, conversation_id, thread_key(own), lasting(own), None)
    return bool(displaced)


def stop(db: Connection, address: Address) -> list[int]:
    """Decide the thread's waiting turns as stopped, so that whoever works on them can change nothing."""
    row = conversations.find(db, thread_key(address), lock=True)
    stopped = Decision(reply=Reply(kind="error", paragraphs=[_("Stopped. Nothing was changed.")]))
    won = [each.id for each in messages.waiting(db, row.id) if claim(db, each)] if row else []
    for message_id in won:
        messages.set_decision(db, message_id, dump(stopped), "The person withdrew that message.")
    return won


def plan_named(item: Item) -> int | None:
    """The plan that an entry in a list of plans stands for."""
    intents = (button.action.intent for button in item.buttons)
    return next((each.plan_id for each in intents if isinstance(each, CopyPlan)), None)


def unlist(db: Connection, channel: Channel, plans: Collection[int]) -> None:
    """Take these plans, titles and all, out of the lists in the channel's kept replies."""
    for message_id, text in threads.replies_with(db, channel, CopyPlan.model_fields["verb"].default):
        decision = load(Decision, text)
        sections = decision.reply.sections if decision.reply else []
        if decision.reply and any(plan_named(item) in plans for each in sections for item in each.items):
            sections = [
                each.model_copy(
                    update={"items": [item for item in each.items if plan_named(item) not in plans]}
                )
                for each in sections
            ]
            reply = decision.reply.model_copy(update={"sections": sections})
            threads.rewrite_reply(db, message_id, dump(decision.model_copy(update={"reply": reply})))

"""What Claude is told of the ledger: enough to record an entry or correct a recent one."""

from core.conversation.books import Books
from core.conversation.commands.remind import worded
from core.conversation.turn import Refusal, Turn
from core.ledger.records import Query
from core.report.strings import clipped

_RECENT = 8
_MOST_LINES = 200


async def ledger_facts(turn: Turn) -> list[dict[str, object]]:
    """Only typed entries are shown: of a statement's rows Claude never sees an amount."""
    live = await turn.services.live_plan() if turn.conversation.stored else None
    if live is None:
        return []
    try:
        books = Books(turn, live)
    except Refusal:  # Whichever command Claude chooses will say why.
        return []
    lines = books.plan.lines
    names = [clipped(line.name, 60) for line in list(lines.values())[:_MOST_LINES]]
    facts: list[dict[str, object]] = [] if live.here else [{"channel_plan_lines": names}]
    for entry in await books.entries(Query(limit=_RECENT)) if live.ledger.last_serial else []:
        line = lines.get(entry.line or "")
        fields: dict[str, object] = {
            "number": entry.number,
            "kind": entry.kind,
            "date": str(entry.day),
            "amount": str(entry.amount),
        }
        fields |= {
            "line": line and line.name,
            "payee": clipped(entry.payee, 60),
            "by": entry.recorded_by.name,
            "paid_by": entry.paid_by != entry.recorded_by.name and entry.paid_by,
        }
        facts += [{name: value for name, value in fields.items() if value}] * (entry.source == "typed")
    for number, reminder in enumerate(await turn.services.reminders(books.id), 1):
        facts.append({"reminder": number, "when": worded(reminder)})
    return facts

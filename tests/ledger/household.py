from core.ledger.records import Query
from core.store import ledger

HOUSE = "total 3000; rent 1500; groceries 700; want savings 500; want fun 300"


async def said(talk, *texts):
    """How the last of these ended."""
    for text in texts:
        seen = await talk.say(text)
    return seen


def stored(talk, **query):
    """Oldest first."""
    return talk._run(ledger.entries, talk._row.id, Query(**query))[::-1]


def table(seen):
    (only,) = seen.reply.tables
    return {row.cells[0]: dict(zip(only.headings[1:], row.cells[1:], strict=True)) for row in only.rows}


def amounts(seen, place=None):
    result = seen.outcome.shown.result
    return {
        name: float(value)
        for name, value in (result if place is None else result.periods[place]).values.items()
    }

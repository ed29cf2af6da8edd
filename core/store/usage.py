"""Each model call: what it cost, for good, and its response, until its turn is decided."""

import json
from dataclasses import asdict, dataclass
from datetime import datetime
from decimal import Decimal
from typing import Any, Literal, NamedTuple

import sqlalchemy as sa

from core.store.database import Connection
from core.store.queries import append_new, change, matching
from core.store.tables import model_calls, now

Grouping = Literal["day", "workspace", "person", "model"]
_COUNTS = ("input_tokens", "output_tokens", "cache_read_tokens", "cache_write_tokens")
_SUMS = [sa.func.count(), *(sa.func.sum(model_calls.c[name]) for name in (*_COUNTS, "nano_usd"))]
_RESPONSES = sa.select(model_calls.c.response).order_by(model_calls.c.place)


class Payer(NamedTuple):
    platform: str
    workspace: str
    person_id: str


@dataclass(frozen=True)
class Tally:
    calls: int
    input_tokens: int
    output_tokens: int
    cache_read_tokens: int
    cache_write_tokens: int
    usd: Decimal

    @property
    def tokens(self) -> int:
        return self.input_tokens + self.output_tokens + self.cache_read_tokens + self.cache_write_tokens


def add(
    db: Connection,
    payer: Payer,
    model: str,
    cost: Tally,
    *,
    message_id: int | None,
    place: int,
    response: dict[str, Any],
) -> None:
    """Record a turn's call. The response is kept only for a stored message, whose turn may run again."""
    row = {
        **payer._asdict(),
        **{name: count for name, count in asdict(cost).items() if name in _COUNTS},
        "nano_usd": round(cost.usd.scaleb(9)),
        "model": model,
        "at": now(),
        "message_id": message_id,
        "place": place,
        "response": None if message_id is None else json.dumps(response),
    }
    append_new(db, model_calls, row)


def responses(db: Connection, message_id: int) -> list[dict[str, Any]]:
    return [json.loads(text) for text in matching(db, _RESPONSES, message_id=message_id).scalars() if text]


def drop_responses(db: Connection, message_id: int) -> None:
    change(db, model_calls, {"response": None}, message_id=message_id)


def spent(db: Connection, payer: Payer, since: datetime, message_id: int | None) -> tuple[Tally, Tally]:
    """By the person and by the workspace, before this message's first call.

    A turn that runs again thus sees the figures that let it make the call it has already paid for.
    """
    query = sa.select(*_SUMS).where(
        model_calls.c.platform == payer.platform,
        model_calls.c.workspace == payer.workspace,
        model_calls.c.at >= since,
    )
    first = sa.select(sa.func.min(model_calls.c.id)).where(model_calls.c.message_id == message_id)
    if message_id is not None and (first_id := db.scalar(first)) is not None:
        query = query.where(model_calls.c.id < first_id)
    personal = query.where(model_calls.c.person_id == payer.person_id)
    return _tally(*db.execute(personal).one()), _tally(*db.execute(query).one())


def of_message(db: Connection, message_id: int) -> Tally:
    return _tally(*db.execute(sa.select(*_SUMS).where(model_calls.c.message_id == message_id)).one())


def report(db: Connection, since: datetime, by: Grouping) -> list[tuple[str, Tally]]:
    groupings: dict[Grouping, list[sa.ColumnElement[Any]]] = {
        "day": [sa.func.date(model_calls.c.at)],
        "workspace": [model_calls.c.platform, model_calls.c.workspace],
        "person": [model_calls.c.platform, model_calls.c.workspace, model_calls.c.person_id],
        "model": [model_calls.c.model],
    }
    keys = groupings[by]
    query = sa.select(*keys, *_SUMS).where(model_calls.c.at >= since).group_by(*keys).order_by(*keys)
    return [("/".join(map(str, row[: len(keys)])), _tally(*row[len(keys) :])) for row in db.execute(query)]


def _tally(*sums: int | Decimal | None) -> Tally:
    calls, given, written, read, cached, nano_usd = (int(value or 0) for value in sums)
    return Tally(calls, given, written, read, cached, Decimal(nano_usd).scaleb(-9))

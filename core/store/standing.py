"""A channel's standing rules."""

from core.conversation.records import Standing
from core.problem.stored import dump, load
from core.store.conversations import Channel
from core.store.database import Connection, insert
from core.store.queries import matching
from core.store.tables import standing_rules

_ROWS = standing_rules.select().order_by(standing_rules.c.number)


class NumberTaken(Exception):
    """Another thread of the channel added a rule first."""


def of_channel(db: Connection, channel: Channel) -> tuple[list[Standing], int]:
    """The rules in force, and the number for the next one."""
    rows = matching(db, _ROWS, **channel._asdict()).all()
    rules = [load(Standing, row.rule) for row in rows if row.rule]
    return rules, rows[-1].number + 1 if rows else 1


def add(db: Connection, channel: Channel, rule: Standing) -> None:
    row = {**channel._asdict(), "number": rule.number, "rule": dump(rule)}
    addition = insert(db, standing_rules).on_conflict_do_nothing().returning(standing_rules.c.number)
    if db.scalar(addition, row) is None:
        raise NumberTaken


def remove(db: Connection, channel: Channel, number: int) -> None:
    db.execute(standing_rules.update().filter_by(**channel._asdict(), number=number).values(rule=None))

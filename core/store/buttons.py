"""What each button does. The platform only ever sees a random token."""

import secrets
from dataclasses import dataclass

import sqlalchemy as sa

from core.problem.stored import dump, load
from core.report.reply import Action, Button, Reply
from core.store.database import Connection
from core.store.queries import append
from core.store.tables import buttons


@dataclass(frozen=True)
class StoredButton:
    conversation_id: int
    label: str
    action: Action
    used: bool


def stamp(db: Connection, conversation_id: int, reply: Reply) -> Reply:
    """Store a reply's buttons, and return it with their tokens."""
    rows: list[dict[str, str]] = []

    def stamped(offered: list[Button]) -> dict[str, list[Button]]:
        fresh = [button.model_copy(update={"token": secrets.token_urlsafe(18)}) for button in offered]
        rows.extend(
            {"token": button.token, "label": button.label, "action": dump(button.action)} for button in fresh
        )
        return {"buttons": fresh}

    sections = [
        section.model_copy(
            update={"items": [item.model_copy(update=stamped(item.buttons)) for item in section.items]}
        )
        for section in reply.sections
    ]
    reply = reply.model_copy(update={"sections": sections, **stamped(reply.buttons)})
    append(db, buttons, [{**row, "conversation_id": conversation_id, "used": False} for row in rows])
    return reply


def find(db: Connection, token: str) -> StoredButton | None:
    row = db.execute(buttons.select().where(buttons.c.token == token)).first()
    if row is None:
        return None
    return StoredButton(row.conversation_id, row.label, load(Action, row.action), row.used)


def use_up(db: Connection, token: str) -> None:
    db.execute(buttons.update().where(buttons.c.token == token).values(used=True))


def used(db: Connection, conversation_id: int) -> list[str]:
    return list(db.scalars(sa.select(buttons.c.token).filter_by(conversation_id=conversation_id, used=True)))


def use_up_confirmations(db: Connection, conversation_id: int) -> None:
    for row in db.execute(buttons.select().filter_by(conversation_id=conversation_id, used=False)).all():
        if load(Action, row.action).confirms:
            use_up(db, row.token)

"""The workspaces that have added Allot themselves. Their tokens come and go sealed: no key is known here.

`installed_at` tells one installation from the next, so that late news of the first cannot harm the second.
"""

from dataclasses import asdict, dataclass, fields
from datetime import datetime

import sqlalchemy as sa

from core.store.database import Connection, insert
from core.store.tables import installations, now
from core.store.workspaces import Workspace


@dataclass(frozen=True)
class Installation:
    platform: str
    workspace: str
    name: str
    details: str
    sealed: str | None
    installed_at: datetime
    expires_at: datetime | None = None
    removed_at: datetime | None = None

    @property
    def place(self) -> Workspace:
        return Workspace(self.platform, self.workspace)


_ALL = sa.select(*(installations.c[field.name] for field in fields(Installation)))


def get(db: Connection, workspace: Workspace, *, lock: bool = False) -> Installation | None:
    query = _ALL.where(workspace.owns(installations))
    row = db.execute(query.with_for_update() if lock else query).first()
    return Installation(*row) if row else None


def of_platform(db: Connection, platform: str) -> list[Installation]:
    query = _ALL.where(installations.c.platform == platform).order_by(installations.c.workspace)
    return [Installation(*row) for row in db.execute(query)]


def is_gone(db: Connection, workspace: Workspace) -> bool:
    """False for one that was never installed this way, such as that of a single token."""
    found = get(db, workspace)
    return found is not None and found.sealed is None


def put(db: Connection, new: Installation) -> None:
    values = asdict(new) | {"renewing_until": None}
    row = insert(db, installations).values(values)
    db.execute(row.on_conflict_do_update(index_elements=installations.primary_key, set_=values))


def describe(db: Connection, old: Installation, details: str) -> None:
    db.execute(_change(old).values(details=details))


def claim_renewal(db: Connection, old: Installation, until: datetime) -> bool:
    """Win the right to spend this refresh token. Only one process has it at a time."""
    lease = installations.c.renewing_until
    free = _change(old).where(installations.c.sealed == old.sealed, lease.is_(None) | (lease < now()))
    return db.execute(free.values(renewing_until=until)).rowcount == 1


def release_renewal(db: Connection, old: Installation) -> None:
    db.execute(_change(old).values(renewing_until=None))


def renew(db: Connection, old: Installation, sealed: str, expires_at: datetime) -> None:
    db.execute(_change(old).values(sealed=sealed, expires_at=expires_at, renewing_until=None))


def reseal(db: Connection, old: Installation, sealed: str | None) -> None:
    """The same tokens under another key, or none, unless they have been renewed meanwhile."""
    db.execute(_change(old).where(installations.c.sealed == old.sealed).values(sealed=sealed))


def remove(db: Connection, old: Installation) -> None:
    """Its data is erased in time, counted from the first news of this."""
    first = _same(old).where(installations.c.removed_at.is_(None))
    db.execute(first.values(sealed=None, expires_at=None, removed_at=now()))


def revive(db: Connection, workspace: Workspace) -> None:
    """One that is served by a single token again is not gone, whatever became of its installation."""
    db.execute(installations.delete().where(workspace.owns(installations), installations.c.sealed.is_(None)))


def _same(old: Installation) -> sa.Update:
    same = old.place.owns(installations) & (installations.c.installed_at == old.installed_at)
    return installations.update().where(same)


def _change(old: Installation) -> sa.Update:
    return _same(old).where(installations.c.sealed.is_not(None))

"""The operator's settings, as one workspace has them."""

from collections.abc import Mapping
from dataclasses import fields, replace
from decimal import Decimal
from typing import Any

from core.agent.contract import DailyCaps
from core.conversation.state import ConversationSettings
from core.incoming import Address
from core.store import workspaces
from core.store.database import Connection
from core.store.workspaces import Workspace

PREFERENCES = ("currency", "locale", "language", "time_zone")
CAPS = {f"daily_{field.name}": field.name for field in fields(DailyCaps)}
NAMES = (*PREFERENCES, "admins", *CAPS)
NO_CAP = "none"


def workspace_of(address: Address) -> Workspace:
    return Workspace(address.platform, address.workspace)


def settings_of(db: Connection, workspace: Workspace, defaults: ConversationSettings) -> ConversationSettings:
    return applied(workspaces.chosen(db, workspace), defaults)


def applied(chosen: Mapping[str, str], defaults: ConversationSettings) -> ConversationSettings:
    """Its admins join the operator's. Every other choice takes the place of theirs."""
    preferences: dict[str, Any] = {name: chosen[name] for name in PREFERENCES if name in chosen}
    caps: dict[str, Any] = {cap: _cap(name, chosen[name]) for name, cap in CAPS.items() if name in chosen}
    admins = defaults.admins.union(chosen.get("admins", "").split())
    return replace(defaults, **preferences, admins=admins, daily=replace(defaults.daily, **caps))


def _cap(name: str, value: str) -> Decimal | int | None:
    if value == NO_CAP:
        return None
    return Decimal(value) if name.endswith("_usd") else int(value)

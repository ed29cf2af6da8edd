"""`allot workspaces`: list them, and give one its own settings."""

from collections.abc import Sequence

from bot import audit
from bot.errors import SetupError
from bot.settings import Settings, checked
from core.app.workspaces import CAPS, NAMES, NO_CAP
from core.store import installations, workspaces
from core.store.database import Connection, open_database
from core.store.workspaces import Workspace

_PLATFORMS = ("slack", "discord")


async def show(settings: Settings, *, as_json: bool) -> None:
    async with audit.existing(settings) as database:
        rows = await database.read(lambda db: [_row(db, each) for each in _known(db)])
    audit.show(rows, as_json, "No Slack workspace or Discord server has used Allot yet.", labels=5)


async def change(settings: Settings, workspace_id: str, words: Sequence[str]) -> None:
    """Each of `words` is NAME=VALUE. With no value, the setting is the operator's again."""
    workspace, values = _workspace(workspace_id), dict(map(_choice, words))
    async with open_database(settings.database_url.get_secret_value()) as database:
        is_new = workspace not in await database.read(_known)
        await database.write(workspaces.choose, workspace, values)
        audit.show([await database.read(_row, workspace)], False, "", labels=5)
    if is_new:
        print(f"{workspace.workspace} has not used Allot yet. If it should have, check the id.")


def _known(db: Connection) -> list[Workspace]:
    return [each for each in workspaces.known(db) if each.platform in _PLATFORMS]


def _row(db: Connection, workspace: Workspace) -> audit.Row:
    found, state = installations.get(db, workspace), None
    if found and found.removed_at:
        state = f"removed {found.removed_at:%Y-%m-%d}"
    elif found:
        state = f"added {found.installed_at:%Y-%m-%d}" if found.sealed else "must add Allot again"
    return {
        **workspace._asdict(),
        "name": found.name if found else None,
        "installation": state,
        "settings": workspaces.chosen(db, workspace),
    }


def _workspace(text: str) -> Workspace:
    ids = checked("allowed_workspaces", text, called="The workspace")
    if len(ids) != 1:
        raise SetupError("Give one workspace's id. `allot workspaces list` shows them.")
    [found] = ids
    return Workspace("slack" if found[0] in "TE" else "discord", found)


def _choice(word: str) -> tuple[str, str | None]:
    name, equals, value = word.partition("=")
    name = name.strip().lower().replace("-", "_").removeprefix("allot_").replace("timezone", "time_zone")
    if not equals or name not in NAMES:
        raise SetupError(f"Write “{word}” as NAME=VALUE. The names are {', '.join(NAMES)}.")
    if not (value := value.strip()):
        return name, None
    if name in CAPS and value.lower() == NO_CAP:
        return name, NO_CAP
    clean = checked(name, value, called=name)
    return name, " ".join(sorted(clean)) if name == "admins" else str(clean)

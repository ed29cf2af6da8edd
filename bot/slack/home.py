"""The Home tab. Slack alone knows which channels a person is in, and so which plans they may see."""

import logging
from collections.abc import Awaitable, Callable, Mapping

from bot.slack import blocks
from bot.slack.api import Api, Json, Refused, Unavailable
from core.i18n import _
from core.incoming import Person
from core.report.reply import Reply

log = logging.getLogger(__name__)

Show = Callable[[Person, Mapping[str, str] | None], Awaitable[Reply]]
_MOST_PAGES = 20


async def publish(api: Api, person: Person, show: Show) -> None:
    try:
        home = await show(person, await _channels(api, person))
    except (Refused, Unavailable) as error:
        log.warning("Could not list a person's channels. %s", error)
        is_older_app = isinstance(error, Refused) and error.code == "missing_scope"
        home = await show(person, None if is_older_app else {})
        failed = _("Slack did not say which channels you are in, so their plans are left out for now.")
        home = home.model_copy(
            update={"paragraphs": [*home.paragraphs, str(error) if is_older_app else failed]}
        )
    await api.post("views.publish", user_id=person.id, view={"type": "home", "blocks": blocks.blocks(home)})


async def _channels(api: Api, person: Person) -> dict[str, str]:
    """Their names by id, with none for a group message. Asked afresh, since people leave channels."""
    teams = (await api.identity()).teams
    if not teams:
        return await _channels_in(api, person, {})
    # An organisation's token must name each workspace that it asks about.
    user: Json = (await api.get("users.info", user=person.id))["user"]
    found: dict[str, str] = {}
    for team in teams.intersection(user.get("enterprise_user", {}).get("teams", teams)):
        found |= await _channels_in(api, person, {"team_id": team})
    return found


async def _channels_in(api: Api, person: Person, team: Json) -> dict[str, str]:
    asked = team | {"types": "public_channel,private_channel,mpim", "exclude_archived": "true", "limit": 999}
    found: dict[str, str] = {}
    for _page in range(_MOST_PAGES):
        page = await api.get("users.conversations", user=person.id, **asked)
        found |= {each["id"]: "" if each.get("is_mpim") else f"#{each['name']}" for each in page["channels"]}
        paging: Json = page.get("response_metadata", {})
        if not (cursor := paging.get("next_cursor")):
            break
        asked["cursor"] = cursor
    return found

"""The parts of a message that take a call to Slack: names, files and earlier messages.

A message is stored, and acknowledged, before any of them is fetched. Its turn then fetches them.
"""

import asyncio
import logging
from contextlib import suppress
from typing import Any, Self

from cachetools import TTLCache
from yarl import URL

from bot.slack import blocks, text
from bot.slack.api import Api, Json, Names, Refused, Unavailable, classify_failures, retried
from core.i18n import _
from core.incoming import Address, Attachment, Incoming, Person, Said, Trouble
from core.problem.model import Record
from core.report.notices.platforms import notice
from core.sheets import MAX_FILE_BYTES, PASTED, is_sheet

log = logging.getLogger(__name__)

_LOOK_UP_SECONDS = 5
_DOWNLOAD_SECONDS = 90
_MOST_NAMES = 30
_MOST_EARLIER = 50
_FILE_KEYS = ("id", "name", "filetype", "size", "is_external", "url_private_download", "url_private")


class Unread(Record):
    """What `Incoming.unread` holds for Slack."""

    me: str
    """Allot's own user id."""
    raw: str
    cells: str
    """A pasted table."""
    files: list[dict[str, Any]]
    earlier: bool
    partial: bool = False
    """It came as an `app_mention`, which can lack the message's files, tables and forwarded parts."""

    @classmethod
    def of(cls, message: Json, me: str, addressed_to: str, *, earlier: bool = False) -> Self:
        """A file meant for someone else, or a screenshot dropped into the talk, is never downloaded."""
        files = [] if addressed_to == "others" else _files(message)
        return cls(
            me=me,
            raw=text.unstyled(message),
            cells=text.pasted_cells(message),
            files=files if addressed_to == "allot" else maybe_sheets(files),
            earlier=earlier,
            partial=message.get("type") == "app_mention",
        )


Twins = TTLCache[tuple[str, str], Json]
"""By workspace and `Incoming.id`, the `message` events that came after their `app_mention` was stored."""


class _Unreadable(Exception):
    def __init__(self, kind: Any, **values: str) -> None:
        self.trouble = Trouble(kind=kind, values=values)


def _files(message: Json) -> list[Json]:
    files = [file for part in text.parts(message) for file in part.get("files") or []]
    return [{key: file[key] for key in _FILE_KEYS if key in file} for file in files]


def file_name(file: Json) -> str:
    """A snippet is often just "Untitled", with its type given apart."""
    name: str = file.get("name") or "file"
    kind = file.get("filetype")
    return f"{name}.{kind}" if kind in ("csv", "tsv") and "." not in name else name


def maybe_sheets(files: list[Json]) -> list[Json]:
    """Spreadsheets, exported problems, and stubs from Slack Connect, which have no name to tell by."""
    return [
        file
        for file in files
        if "name" not in file or is_sheet(file_name(file)) or file["name"].lower().endswith(".json")
    ]


async def read(api: Api, names: Names, twins: Twins, incoming: Incoming) -> Incoming:
    """Its text and attachments are made afresh from `unread`, whatever the store made of the first ones."""
    unread = Unread.model_validate(incoming.unread)
    if unread.partial and (message := await _whole_message(api, twins, incoming)):
        unread = Unread.of(message, unread.me, incoming.addressed_to, earlier=unread.earlier)
    me, files, cells = unread.me, unread.files, unread.cells
    earlier = await _earlier(api, incoming, me) if unread.earlier else []
    # A thread that opens with a spreadsheet is about it.
    if earlier and earlier[0]["ts"] == incoming.address.thread and not files and not cells:
        files, cells = maybe_sheets(_files(earlier[0])), text.pasted_cells(earlier[0])
    earlier = [said | {"text": raw} for said in earlier if said.get("user") and (raw := text.unstyled(said))]
    author = incoming.author
    people = [author.id, *text.mentioned(unread.raw)]
    people += [who for said in earlier for who in (said["user"], *text.mentioned(said["text"]))]
    await _learn_names(api, names, [who for who in people if who != me])
    whole: dict[str, Any] = {
        "unread": {},
        "author": Person(id=author.id, name=names.get(author.id) or author.name),
        "text": text.decoded(unread.raw, me, names.get),
        "earlier": [_said(message, me, names) for message in earlier],
    }
    try:
        pasted = [Attachment(name=PASTED, data=cells.encode())] if cells else []
        if incoming.kind == "command":
            fetched = await _download_chosen(api, files, alone=not (whole["text"] or cells))
        else:
            fetched = [await _download(api, file) for file in files]
        whole["attachments"] = [*pasted, *fetched]
    except _Unreadable as error:
        whole["trouble"] = error.trouble
    except Refused as error:
        whole["trouble"] = Trouble(kind="slack_refused", values={"code": error.code, "scope": error.scope})
    except (Unavailable, TimeoutError):
        whole["trouble"] = Trouble(kind="slack_failed")
    return incoming.model_copy(update=whole)


async def _whole_message(api: Api, twins: Twins, incoming: Incoming) -> Json | None:
    """A mention's other event may be late, or go to another process, so then Slack is asked."""
    address, ts = incoming.address, incoming.address.route["message"]
    key = address.workspace, incoming.id
    if key not in twins:
        try:
            async with asyncio.timeout(_LOOK_UP_SECONDS):
                found = await api.messages(
                    address.channel, address.thread, oldest=ts, latest=ts, inclusive="true"
                )
            return next((message for message in found if message["ts"] == ts), None)
        except Refused as error:
            log.warning("Could not look for a mention's files. %s", error)
        except (Unavailable, TimeoutError):
            if key not in twins:
                remark = _("Slack did not show me all of your message. If it had a file, send it again.")
                await _remark(api, address, remark)
    return twins.pop(key, None)


async def _remark(api: Api, address: Address, remark: str) -> None:
    with suppress(Refused, Unavailable):
        await api.post_ephemeral(address, blocks.plain_message(notice(remark)))


def _said(message: Json, me: str, names: Names) -> Said:
    who = message["user"]
    author = Person(id=who, name=names.get(who) or who)
    return Said(author=author, text=text.decoded(message["text"], me, names.get))


async def _learn_names(api: Api, names: Names, people: list[str]) -> None:
    """A name that cannot be had is not worth a failed or a late reply."""

    async def learn(person: str) -> None:
        try:
            async with asyncio.timeout(_LOOK_UP_SECONDS):
                user: Json = (await api.get("users.info", user=person)).get("user", {})
        except (Refused, Unavailable, TimeoutError) as error:
            log.warning("Could not look up a name. %s", error)
        else:
            profile = user.get("profile", {})
            name = profile.get("display_name") or profile.get("real_name") or user.get("name")
            names[person] = name or person

    unknown = [person for person in dict.fromkeys(people) if not names.get(person)]
    await asyncio.gather(*map(learn, unknown[:_MOST_NAMES]))


async def _earlier(api: Api, incoming: Incoming, me: str) -> list[Json]:
    """The thread's first message and the latest ones before this; none where Slack withholds them."""
    address, ts = incoming.address, incoming.address.route["message"]
    try:
        async with asyncio.timeout(2 * _LOOK_UP_SECONDS):
            messages = await api.messages(address.channel, address.thread, latest=ts)
    except (Refused, Unavailable, TimeoutError) as error:
        log.warning("Could not read a thread's earlier messages. %s", error)
        remark = _("I could not read the earlier messages in this thread. {reason}", reason=error)
        await _remark(api, address, remark)
        return []
    # If Allot has spoken here before, that conversation was forgotten, and must stay so.
    forgotten = max((message["ts"] for message in messages if message.get("user") == me), default="")
    # Each page repeats the first message.
    said = list({message["ts"]: message for message in messages if forgotten < message["ts"] < ts}.values())
    return said[:1] + said[1:][1 - _MOST_EARLIER :]


async def _download_chosen(api: Api, files: list[Json], *, alone: bool) -> list[Attachment]:
    """The files of a shortcut's message, which may be where Allot is not.

    A picture beside words or a spreadsheet is only named, so that it cannot fail the whole message.
    """
    wanted = maybe_sheets(files) or files * alone
    found = []
    for file in files:
        try:
            found.append(
                await _download(api, file) if file in wanted else Attachment(name=file_name(file), data=b"")
            )
        except _Unreadable as error:
            scopes = (await api.identity()).scopes
            if error.trouble.kind == "slack_sign_in" and (scopes is None or "files:read" in scopes):
                raise _Unreadable("slack_unshared", file=file_name(file)) from None
            raise
    return found


async def _download(api: Api, file: Json) -> Attachment:
    if not _url(file) and not file.get("is_external"):  # Slack Connect sends only a stub.
        file = (await api.get("files.info", file=file["id"])).get("file", file)
    name, url = file_name(file), _url(file)
    if file.get("is_external") or not url or not _is_file_host(URL(url), URL(api.client.base_url)):
        raise _Unreadable("outside_slack", file=name)
    _check_size(name, file.get("size", 0))
    async with asyncio.timeout(_DOWNLOAD_SECONDS):
        return Attachment(name=name, data=await retried(_fetch, api, name, url))


def _url(file: Json) -> str | None:
    return file.get("url_private_download") or file.get("url_private")


def _is_file_host(url: URL, api: URL) -> bool:
    """The token goes to `files.slack.com`, or to the server that already gets it with every call."""
    return url.origin() in (api.origin(), URL.build(scheme="https", host=f"files.{api.host}"))


def _check_size(name: str, size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise _Unreadable("too_large", file=name, megabytes=str(MAX_FILE_BYTES // 2**20))


async def _fetch(api: Api, name: str, url: str) -> bytes:
    data = bytearray()
    # aiohttp drops this header when a redirect leaves the host.
    headers = {"Authorization": f"Bearer {await api.token()}"}
    with classify_failures():
        async with api.session.get(url, headers=headers, proxy=api.client.proxy) as answer:
            if answer.status == 404:
                raise _Unreadable("gone_from_slack", file=name)
            if answer.status in (401, 403) or (answer.ok and answer.content_type == "text/html"):
                raise _Unreadable("slack_sign_in", file=name, code="missing_scope", scope="files:read")
            answer.raise_for_status()
            async for chunk in answer.content.iter_any():
                data += chunk
                _check_size(name, len(data))
    return bytes(data)

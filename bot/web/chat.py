"""What the chat page calls. These routes change with the page, and are no part of the public API."""

from base64 import b64encode
from dataclasses import asdict
from typing import Any, Literal

from fastapi import APIRouter, Request
from pydantic import Field

from bot.web.addresses import page_address, person_at
from bot.web.api import stored_answer
from bot.web.bodies import MAX_BODY_BYTES, MAX_MESSAGE_LENGTH, Id, Text, read_body
from core.app.backend import Backend
from core.app.threads import plan_named
from core.audit import EventKind
from core.i18n import speaking
from core.incoming import Address, Attachment, Incoming
from core.problem.model import Record
from core.report.reply import Button, Form, Item, Reply
from core.sheets.limits import MAX_FILE_BYTES

Json = dict[str, Any]


class Place(Record):
    """Both ids are the browser's random secrets. They travel in bodies, which no access log keeps."""

    browser: Id
    conversation: Id

    @property
    def address(self) -> Address:
        return page_address(self.browser, self.conversation)


class Opening(Place):
    token: str = Field("", max_length=40)


class Sending(Opening):
    id: Id
    """The same when the page tries again, so that a message is never answered twice."""
    kind: Literal["message", "command", "button", "form"]
    text: Text = ""
    fields: dict[Id, Text] = Field(default_factory=dict, max_length=5)
    attachments: list[Attachment] = Field(default_factory=list, max_length=1)


def chat_routes(backend: Backend, *, has_key: bool) -> APIRouter:
    router = APIRouter(prefix="/chat", include_in_schema=False)

    @router.post("/history")
    async def history(request: Request) -> Json:
        place = await read_body(request, Place)
        exchanges = [
            {
                "id": each.message_id,
                "said": each.said.text,
                "reply": _drawn(each.reply),
                "pending": each.pending,
            }
            for each in await backend.history(place.address)
        ]
        limits = {"file_bytes": MAX_FILE_BYTES, "text_length": MAX_MESSAGE_LENGTH}
        return {"exchanges": exchanges, "has_key": has_key, "limits": limits, **await _around(backend, place)}

    @router.post("/send")
    async def send(request: Request) -> Json:
        # The allowance for text also covers the third that base64 adds to a file.
        sent = await read_body(request, Sending, MAX_FILE_BYTES + MAX_BODY_BYTES)
        incoming = Incoming(
            id=f"{sent.browser}/{sent.conversation}/{sent.id}",
            address=sent.address,
            author=person_at(sent.address),
            kind=sent.kind,
            text=sent.text,
            token=sent.token,
            fields=sent.fields,
            attachments=sent.attachments,
        )
        answer = await stored_answer(backend, incoming)
        forgotten = any(event.kind == EventKind.CONVERSATION_FORGOTTEN for event in answer.events)
        # A copy or a fresh start takes its conversation's place, and the old one gets a place of its own.
        first = await backend.part_threads(sent.address)
        said = {"reply": _drawn(answer.reply), "forgotten": forgotten, "first": first}
        return said | await _around(backend, sent)

    @router.post("/stop")
    async def stop(request: Request) -> Json:
        await backend.stop((await read_body(request, Place)).address)
        return {}

    @router.post("/form")
    async def form(request: Request) -> Json:
        opening = await read_body(request, Opening)
        with speaking(await backend.language(opening.address)):
            opened = await backend.open_form(opening.address, person_at(opening.address), opening.token)
        return {"form": opened.model_dump()} if isinstance(opened, Form) else {"reply": _drawn(opened)}

    return router


async def _around(backend: Backend, place: Place) -> Json:
    """What the page shows beside a conversation's turns."""
    language = await backend.language(place.address)
    with speaking(language):
        budgets = [asdict(each) for each in await backend.budgets(place.address)]
    return {"budgets": budgets, "spent": await backend.used_buttons(place.address), "language": language}


def _drawn(reply: Reply | None) -> Json | None:
    """A reply without its buttons' actions, which stay on the server."""
    if reply is None:
        return None
    sections = [
        section.model_dump(exclude={"items"}) | {"items": list(map(_item, section.items))}
        for section in reply.sections
    ]
    files = [file.model_dump() | {"data": b64encode(file.data).decode()} for file in reply.files]
    rest = reply.model_dump(exclude={"sections", "buttons", "files"})
    return rest | _buttons(reply.buttons) | {"sections": sections, "files": files}


def _item(item: Item) -> Json:
    return item.model_dump(exclude={"buttons"}) | _buttons(item.buttons) | {"plan": plan_named(item)}


def _buttons(buttons: list[Button]) -> Json:
    drawn = [button.model_dump(exclude={"action"}) | {"opens_form": button.opens_form} for button in buttons]
    return {"buttons": drawn}

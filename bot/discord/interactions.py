"""Commands, buttons and forms. Discord drops an interaction that is not acknowledged within 3 seconds."""

import asyncio
import logging
import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

import aiohttp
import discord
from discord import app_commands

from bot.discord import addresses, forms, layout, reading, wording
from bot.discord.markup import as_typed, clip, length
from bot.discord.storing import ThreadLocks, patiently
from bot.speech import spoken_at
from core.app.backend import Backend
from core.i18n import _
from core.incoming import Address, Incoming
from core.report.notices import gone_reply
from core.report.notices.delivery import not_allowed_reply
from core.report.notices.platforms import form_not_opened, not_stored, nothing_to_budget, notice
from core.report.reply import Button, Form, Reply
from core.report.strings import aside
from core.runtime.ports import Receipt

Interaction = discord.Interaction[Any]
Holder = TypeVar("Holder", Button, Form)

STORING_SECONDS = 0.5
"""How long an acknowledgement waits for its event to be stored."""
FORM_SECONDS = 1.8
"""For a form or suggestions, neither of which can be deferred."""
_NAMES_SECONDS, _MOST_NAMES = 1.0, 20
_MOST_CHOICES, _LONGEST_CHOICE = 25, 100
_CUSTOM_ID = re.compile(r"(\w+):([\w-]*)(?:@(\d+))?")
"""What it does, its token, and the thread that a private notice or a form is about."""

log = logging.getLogger(__name__)


class Interactions:
    def __init__(self, backend: Backend, locks: ThreadLocks) -> None:
        self._backend = backend
        self._locks = locks

    async def on_budget(self, interaction: Interaction, text: str, file: discord.Attachment | None) -> None:
        address = addresses.of_interaction(interaction)
        if not text.strip() and file is None:
            await self._open_form(interaction, address, "")
        else:
            with self._locks.busy():
                words = as_typed(text, await _mentioned(interaction, text))
            await self._accept(interaction, address, [file] if file else [], kind="command", text=words)

    async def on_spent(self, interaction: Interaction, amount: str, line: str, when: str) -> None:
        """A command that is run again can bring a suggestion as it was shown, with what was left."""
        line = line.rsplit(" · ", 1)[0].strip()
        parts = ["spent", amount.strip(), line and f"on {line}", when.strip()]
        await self.on_budget(interaction, " ".join(filter(None, parts)), None)

    async def suggest_lines(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        """None when they cannot be had in time: a name can still be typed."""
        address, person = addresses.of_interaction(interaction), addresses.person(interaction.user)
        try:
            async with asyncio.timeout(FORM_SECONDS), spoken_at(self._backend, address):
                lines = await self._backend.suggest_lines(address, person, typed)
        except Exception as error:
            log.warning("No lines were suggested: %s", type(error).__name__)
            return []
        return [
            app_commands.Choice(name=clip(aside(clip(label, 60), left), _LONGEST_CHOICE), value=name)
            for name, label, left in lines
            if length(name) <= _LONGEST_CHOICE
        ][:_MOST_CHOICES]

    async def on_budget_this(self, interaction: Interaction, message: discord.Message) -> None:
        """A private command whose words and files are those of a message."""
        words, files = reading.chosen(interaction.client, message)
        if words or files:
            await self._accept(
                interaction, addresses.of_interaction(interaction), files, kind="command", text=words
            )
        else:
            await self._refuse(interaction, lambda: notice(nothing_to_budget()))

    async def _refuse(self, interaction: Interaction, worded: Callable[[], Reply]) -> None:
        with self._locks.busy():
            async with spoken_at(self._backend, addresses.of_interaction(interaction)):
                await interaction.response.send_message(ephemeral=True, **_drawn(worded(), interaction))

    async def on_component(self, interaction: Interaction) -> None:
        """All that a click or a submission means is in its custom id, so a restart loses nothing."""
        data: dict[str, Any] = dict(interaction.data or {})
        if not (found := _CUSTOM_ID.match(data.get("custom_id", ""))):
            return
        kind, token, about = found.groups("")
        address = addresses.of_interaction(interaction, about)
        if kind == layout.OPEN_FORM:
            await self._open_form(interaction, address, token)
        elif kind == layout.PRESS:
            await self._accept(interaction, address, [], kind="button", token=token)
        elif kind == forms.SUBMIT:
            fields = forms.submitted(data["components"])
            await self._accept(interaction, address, [], kind="form", token=token, fields=fields)

    async def _open_form(self, interaction: Interaction, address: Address, token: str) -> None:
        about = "" if addresses.THINKING in address.route else f"@{address.thread}"

        def tied(holder: Holder) -> Holder:
            return holder.model_copy(update={"token": holder.token + about})

        with self._locks.busy():
            async with spoken_at(self._backend, address):
                form = await self._form(address, interaction.user, token)
                if isinstance(form, Form):
                    await interaction.response.send_modal(forms.modal(tied(form)))
                else:
                    refusal = form.with_buttons(lambda buttons: list(map(tied, buttons)))
                    await interaction.response.send_message(ephemeral=True, **_drawn(refusal, interaction))

    async def _form(self, address: Address, user: discord.abc.User, token: str) -> Form | Reply:
        if not self._backend.allows(address):
            return not_allowed_reply()
        try:
            # A modal has to be the first response, so this can't be deferred.
            async with asyncio.timeout(FORM_SECONDS):
                form = await self._backend.open_form(address, addresses.person(user), token)
        except Exception as error:
            log.warning("A form did not open: %s", type(error).__name__)
            return notice(form_not_opened())
        if isinstance(form, Form) and not forms.fits(form):
            return notice(_(wording.FORM_TOO_LONG, example="rent 1600"))
        return form

    async def _accept(
        self, interaction: Interaction, address: Address, files: list[discord.Attachment], **what: Any
    ) -> None:
        """Store, then acknowledge. If storing is slow, acknowledge in time and go on storing."""
        if not self._backend.allows(address):
            await self._refuse(interaction, not_allowed_reply)
            return
        author = addresses.person(interaction.user)
        incoming = Incoming(id=str(interaction.id), address=address, author=author, **what)
        with self._locks.busy():
            storing = asyncio.create_task(self._store(incoming, files))
            await asyncio.wait([storing], timeout=STORING_SECONDS)
            acknowledged = await _defer(interaction, address)
            try:
                trouble = _unanswered(incoming, await storing)
            except Exception:
                log.exception("A Discord interaction could not be stored.")
                trouble = partial(_not_stored, incoming)
            if trouble and acknowledged:
                async with spoken_at(self._backend, address):
                    await _tell(interaction, address, trouble())

    async def _store(self, incoming: Incoming, files: list[discord.Attachment]) -> Receipt | None:
        async with self._locks.hold(int(incoming.address.thread)):
            complete = await reading.with_files(incoming, files)
            receipt = await patiently(self._backend.receive, complete)
        if receipt and receipt.duplicate:
            # Every connected process gets the event. The one that stored it should be the one to acknowledge.
            await asyncio.sleep(STORING_SECONDS)
        return receipt


def _not_stored(incoming: Incoming) -> Reply:
    return notice(not_stored(), *incoming.fields.values())


def _unanswered(incoming: Incoming, receipt: Receipt | None) -> Callable[[], Reply] | None:
    """What to say when no turn will follow."""
    if receipt is None:
        return gone_reply
    second_click = receipt.duplicate and incoming.token != ""
    waiting = second_click and addresses.THINKING in incoming.address.route
    return (lambda: notice(_(wording.ALREADY_ON_IT))) if waiting else None


async def _defer(interaction: Interaction, address: Address) -> bool:
    """Whether Discord took it. A click on an ordinary message is answered by another, with no placeholder."""
    try:
        if addresses.THINKING in address.route:
            await interaction.response.defer(thinking=True, ephemeral=address.audience == "asker")
        else:
            await interaction.response.defer()
    except discord.HTTPException as error:
        # Another process got there first, or it is too late. The turn still runs, and finds its own way back.
        log.warning("Discord did not take an acknowledgement (error %s).", error.code)
        return False
    return True


async def _tell(interaction: Interaction, address: Address, reply: Reply) -> None:
    view = _drawn(reply, interaction)["view"]
    if addresses.THINKING in address.route:
        await interaction.edit_original_response(view=view)
    else:
        await interaction.followup.send(view=view, ephemeral=True)


def _drawn(reply: Reply, interaction: Interaction) -> dict[str, Any]:
    return layout.rich(reply, layout.Mark(str(interaction.id)))


async def _mentioned(interaction: Interaction, text: str) -> dict[int, str]:
    """People are named as their own messages are signed, by nickname, or one payer would count as two."""
    resolved: Any = dict(interaction.data or {}).get("resolved", {})
    names = {interaction.application_id: ""}
    for id, user in resolved.get("users", {}).items():
        nick = resolved.get("members", {}).get(id, {}).get("nick")
        names.setdefault(int(id), f"@{nick or user.get('global_name') or user['username']}")
    for kind, sign in (("roles", "@"), ("channels", "#")):
        names |= {int(id): f"{sign}{each.get('name')}" for id, each in resolved.get(kind, {}).items()}

    async def look_up(id: int) -> None:
        """Discord does not promise to resolve a mention inside a text option."""
        fetch = interaction.guild.fetch_member if interaction.guild else interaction.client.fetch_user
        with suppress(discord.HTTPException, aiohttp.ClientError, OSError):
            async with asyncio.timeout(_NAMES_SECONDS):
                names[id] = f"@{(await fetch(id)).display_name}"

    unknown = [id for id in dict.fromkeys(map(int, re.findall(r"<@!?(\d{1,20})>", text))) if id not in names]
    await asyncio.gather(*map(look_up, unknown[:_MOST_NAMES]))
    return names

"""Which conversation an event belongs to.

A thread made from a message has that message's id. So a mention is stored under its thread's address
before the thread exists, and whoever posts the reply makes the thread.
"""

from datetime import UTC, datetime, timedelta
from typing import Any

import discord

from core.incoming import Address, Person

PLATFORM = "discord"
DIRECT = "@me"
"""The workspace of direct messages, as in Discord's own links."""
TOKEN_LIFE = timedelta(minutes=15)

# The keys of `Address.route`.
USER = "user"
"""Who to tell in private when the reply can't go where it should."""
SINCE = "since"
"""The id of the event that is answered. Its reply has a greater one."""
NEW_THREAD = "new_thread"
"""The name of the thread, when it has yet to be made."""
SHARE_AS = "share_as"
"""`thread` or `post`: how a plan is shared from here, if it can be."""
THINKING = "thinking"
"""Present when the reply is to replace the “thinking…” that an interaction shows."""
MENTIONS_ONLY = "mentions_only"
"""Present when Allot runs without the message-content intent."""


def person(user: discord.abc.User) -> Person:
    return Person(id=str(user.id), name=user.display_name)


def link(address: Address) -> str:
    return f"https://discord.com/channels/{address.workspace}/{address.thread}"


def takes_threads(channel: object) -> bool:
    return isinstance(channel, discord.TextChannel)


def address_in(channel: Any, guild_id: int | None, message_id: int) -> Address:
    """The conversation of a message. Where it can't have a thread, the channel is the conversation."""
    own = str(channel.id)
    if guild_id is None:
        return Address(
            platform=PLATFORM, workspace=DIRECT, channel=own, thread=own, audience="direct", in_channel=False
        )
    in_thread = isinstance(channel, discord.Thread)
    # What is planned in a private thread must be neither listed in its parent channel nor shared there.
    private = in_thread and channel.is_private()
    share_as = None if private else _share_as(channel)
    return Address(
        platform=PLATFORM,
        workspace=str(guild_id),
        channel=str(channel.parent_id) if in_thread else own,
        thread=str(message_id) if takes_threads(channel) else own,
        audience="members" if private else "channel",
        in_channel=share_as is not None,
        route={SHARE_AS: share_as} if share_as else {},
    )


def routed(address: Address, **route: str) -> Address:
    return address.model_copy(update={"route": address.route | route})


def of_interaction(interaction: discord.Interaction[Any], about: str = "") -> Address:
    """In a server, a command and a click on its answer are answered to the asker alone.

    A private notice can be `about` a thread, and then its buttons act there like any other.
    """
    message, channel = interaction.message, interaction.channel
    address = address_in(channel, interaction.guild_id, int(about or (message or interaction).id))
    route = address.route | {USER: str(interaction.user.id), SINCE: str(interaction.id)}
    if not about and (message is None or message.flags.ephemeral):
        route[THINKING] = "yes"
        if interaction.guild_id is not None:
            within = "" if takes_threads(channel) else address.thread
            private = {"audience": "asker", "thread": str(interaction.id), "within": within}
            address = address.model_copy(update=private)
    token = {"response_token": interaction.token, "expires_at": datetime.now(UTC) + TOKEN_LIFE}
    return address.model_copy(update={**token, "route": route})


def _share_as(channel: object) -> str | None:
    parent = channel.parent if isinstance(channel, discord.Thread) else channel
    if isinstance(parent, discord.ForumChannel):
        return "post"
    return "thread" if takes_threads(parent) else None

"""What an admin does once: invite the bot, register its commands, and check the set-up."""

from typing import Any

import discord

from bot.discord.addresses import DIRECT
from bot.discord.commands import BUDGET, BUDGET_THIS, SPENT, command_tree
from core.i18n import first_few

PERMISSIONS = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "send_messages_in_threads": "Send Messages in Threads",
    "create_public_threads": "Create Public Threads",
    "read_message_history": "Read Message History",
    "attach_files": "Attach Files",
}
_MOST_SERVERS = 200
_PORTAL = "https://discord.com/developers/applications"


def invite_link(client: discord.Client) -> str:
    permissions = discord.Permissions(**dict.fromkeys(PERMISSIONS, True))
    return discord.utils.oauth_url(str(client.application_id), permissions=permissions)


async def sync(client: discord.Client, server: int | None) -> str:
    """Replace the application's commands, everywhere or in one server, with Allot's."""
    tree = command_tree(client, None)
    guild = None if server is None else discord.Object(server)
    if guild:
        tree.copy_global_to(guild=guild)
    await tree.sync(guild=guild)
    where = f"in server {server}" if guild else "in every server that Allot is in"
    return f"Registered /{BUDGET}, /{SPENT} and “{BUDGET_THIS}” {where}."


async def diagnose(client: discord.Client, workspaces: frozenset[str]) -> list[tuple[bool, str]]:
    application = await client.application_info()
    # The library's Guild drops the bot's own permissions from this listing.
    guilds: list[Any] = await client.http.get_guilds(limit=_MOST_SERVERS, with_counts=False)
    findings = [(True, f"Discord accepts the token, as {client.user}."), _intent(application)]
    if warning := open_to_strangers(application, bool(workspaces)):
        findings.append((True, f"Warning: {warning}"))
    if application.interactions_endpoint_url:
        mend = f"Clear Interactions Endpoint URL at {_PORTAL}/{application.id}/information"
        findings.append((False, f"Discord sends commands and clicks to a web address, not to Allot. {mend}"))
    if not guilds:
        findings.append((False, f"Allot is in no Discord server. Invite it: {invite_link(client)}"))
    elif workspaces and workspaces.isdisjoint([DIRECT, *(guild["id"] for guild in guilds)]):
        servers = first_few([f"{guild['name']} ({guild['id']})" for guild in guilds], 5)
        mend = f"Add the id of a server that Allot is in: {servers}."
        findings.append((False, f"ALLOT_ALLOWED_WORKSPACES leaves out all of Discord. {mend}"))
    findings += [_permissions(client, guild) for guild in guilds]
    findings.append(await _command(client, guilds))
    return findings


def open_to_strangers(application: discord.AppInfo, has_allow_list: bool) -> str | None:
    if has_allow_list or not application.bot_public:
        return None
    return (
        "Public Bot is on, so anyone can add Allot to their own server and spend your Anthropic key. "
        f"Turn it off at {_PORTAL}/{application.id}/bot, or set ALLOT_ALLOWED_WORKSPACES."
    )


def _intent(application: discord.AppInfo) -> tuple[bool, str]:
    if application.flags.gateway_message_content or application.flags.gateway_message_content_limited:
        return True, "Discord's Message Content Intent is on, so replies in a thread need no mention."
    return True, (
        "Discord's Message Content Intent is off, so Allot reads only mentions, replies to it and direct "
        f"messages. To let it follow a thread, turn the intent on at {_PORTAL}/{application.id}/bot"
    )


def _permissions(client: discord.Client, guild: dict[str, Any]) -> tuple[bool, str]:
    """Server-wide ones only: a channel can still take any of them away."""
    granted, where = discord.Permissions(int(guild["permissions"])), f"In the Discord server {guild['name']}"
    missing = [name for flag, name in PERMISSIONS.items() if not getattr(granted, flag)]
    if missing and not granted.administrator:
        mend = f"Allow that for its role, or invite it again: {invite_link(client)}"
        return False, f"{where}, Allot lacks {', '.join(missing)}. {mend}"
    return True, f"{where}, Allot has the permissions it needs."


async def _command(client: discord.Client, guilds: list[dict[str, Any]]) -> tuple[bool, str]:
    tree = discord.app_commands.CommandTree(client)
    places = [(None, "Discord"), *((discord.Object(guild["id"]), guild["name"]) for guild in guilds)]
    for guild, name in places:
        registered = {command.name for command in await tree.fetch_commands(guild=guild)}
        if BUDGET in registered:
            older = f" To add /{SPENT} and “{BUDGET_THIS}”, run: allot discord sync"
            return True, f"/{BUDGET} is registered in {name}." + older * (
                not registered >= {SPENT, BUDGET_THIS}
            )
    return False, f"/{BUDGET} is not registered in Discord. Run: allot discord sync"

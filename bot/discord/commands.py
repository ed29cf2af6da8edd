"""The application's commands, as Discord is told of them."""

from typing import Any

import discord
from discord import app_commands

from bot.discord.interactions import Interaction, Interactions

BUDGET, SPENT, BUDGET_THIS = "budget", "spent", "Budget this"


def command_tree(client: discord.Client, interactions: Interactions | None) -> app_commands.CommandTree[Any]:
    """A client that only registers the commands has no `interactions`, and none reaches it."""
    tree = app_commands.CommandTree(client)
    installs = app_commands.allowed_installs(guilds=True, users=False)
    contexts = app_commands.allowed_contexts(guilds=True, dms=True, private_channels=False)

    @tree.command(name=BUDGET, description="Work out a budget in private. Leave it empty for a form.")
    @app_commands.describe(
        text="Such as: total 5000; rent 2200; want savings >= 40%; rest fun. Or: help",
        file="A spreadsheet of budget lines",
    )
    @installs
    @contexts
    async def budget(
        interaction: Interaction, text: str = "", file: discord.Attachment | None = None
    ) -> None:
        if interactions:
            await interactions.on_budget(interaction, text, file)

    # It stands apart because a command with subcommands cannot be run itself.
    @tree.command(
        name=SPENT, description="Record spending in this thread's plan, or the channel's current one."
    )
    @app_commands.describe(
        amount="Such as: 86, or 12.50 EUR",
        line="What it was spent on",
        when="If not today. Such as: yesterday, friday or 2027-01-05",
    )
    @installs
    @contexts
    async def spent(interaction: Interaction, amount: str, line: str, when: str = "") -> None:
        if interactions:
            await interactions.on_spent(interaction, amount, line, when)

    @spent.autocomplete("line")
    async def lines(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return await interactions.suggest_lines(interaction, typed) if interactions else []

    @tree.context_menu(name=BUDGET_THIS)
    @installs
    @contexts
    async def budget_this(interaction: Interaction, message: discord.Message) -> None:
        if interactions:
            await interactions.on_budget_this(interaction, message)

    return tree

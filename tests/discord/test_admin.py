from urllib.parse import parse_qs, urlsplit

import pytest

from bot.discord.adapter import DiscordAdapter
from bot.errors import SetupError
from tests.support.discord_server import Discord
from tests.support.discord_world import BOT, GUILD, PERMISSIONS, TOKEN


async def failures(adapter):
    return [text for passed, text in await adapter.diagnose() if not passed]


async def test_the_invitation_asks_for_exactly_the_permissions_that_are_used(adapter):
    assert parse_qs(urlsplit(await adapter.invite()).query) == {
        "client_id": [BOT],
        "scope": ["bot applications.commands"],
        "permissions": [str(sum(PERMISSIONS.values()))],
    }


@pytest.mark.parametrize("guild", [None, GUILD])
async def test_sync_registers_the_command_and_satisfies_the_doctor(server, adapter, guild):
    assert await failures(adapter) == ["/budget is not registered in Discord. Run: allot discord sync"]
    assert "Registered /budget" in await adapter.sync(guild and int(guild))
    command, spent, this = server.commands[guild]
    assert [option.get("autocomplete", False) for option in spent["options"]] == [False, True, False]
    assert (this["name"], this["type"]) == ("Budget this", 3)
    assert [(option["name"], option["required"]) for option in command["options"]] == [
        ("text", False),
        ("file", False),
    ]
    assert await failures(adapter) == []


async def test_an_older_registration_passes_and_is_told_what_it_lacks(server, adapter):
    await adapter.sync()
    assert "sync" not in (await adapter.diagnose())[-1][1]
    del server.commands[None][1:]
    passed, text = (await adapter.diagnose())[-1]
    assert passed and "allot discord sync" in text


async def test_syncing_to_a_server_without_allot_says_how_to_invite_it(adapter):
    with pytest.raises(SetupError, match="allot discord invite"):
        await adapter.sync(42)


async def test_the_doctor_names_a_missing_permission_and_the_intent(server, adapter):
    await adapter.sync()
    server.granted.remove("Attach Files")
    server.message_content = False
    [failure] = await failures(adapter)
    assert "Club, Allot lacks Attach Files." in failure and await adapter.invite() in failure
    assert any("Message Content Intent is off" in text for _, text in await adapter.diagnose())


async def test_the_doctor_notices_that_commands_go_elsewhere(server, adapter):
    server.endpoint_url = "https://example.invalid"
    assert "Clear Interactions Endpoint URL" in (await failures(adapter))[0]


async def test_the_doctor_notices_a_bot_in_no_server(server, adapter):
    server.granted.clear()
    assert "in no Discord server" in (await failures(adapter))[0]


async def test_a_wrong_token_is_explained_and_never_shown(server):
    adapter = DiscordAdapter("mistyped", api_url=server.api_url, gateway_url=server.gateway_url)
    [failure] = await failures(adapter)
    assert "DISCORD_TOKEN" in failure and "mistyped" not in failure
    for opening in (adapter.sender(), adapter.listen(backend=None)):
        with pytest.raises(SetupError, match="DISCORD_TOKEN"):
            async with opening:
                pass


async def test_an_unreachable_discord_is_explained():
    async with Discord() as server:
        adapter = DiscordAdapter(TOKEN, api_url=server.api_url, gateway_url=server.gateway_url)
    assert await failures(adapter) == [f"Discord can't be reached at {server.api_url}. Check the network."]


@pytest.mark.parametrize(("allowed", "shut_out"), [("T0123", True), (GUILD, False), ("@me", False)])
async def test_allowed_workspaces_that_leave_out_all_of_discord_are_a_fault(adapter, allowed, shut_out):
    faults = [text for passed, text in await adapter.diagnose(frozenset({allowed})) if not passed]
    assert any("ALLOT_ALLOWED_WORKSPACES" in text and GUILD in text for text in faults) == shut_out

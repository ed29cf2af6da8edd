"""Offices: a certificate that is not trusted, a proxy, and Docker's way with quotes."""

import asyncio
import ssl
import subprocess

import pytest
from discord.http import Route

from bot import settings
from bot.discord.adapter import DiscordAdapter
from bot.slack.adapter import SlackAdapter
from bot.slack.api import PAUSES
from core.agent.client import Claude
from core.conversation.commands import COMMANDS


@pytest.fixture(autouse=True)
def own_network(monkeypatch):
    for name in ("http_proxy", "https_proxy", "all_proxy", "no_proxy"):
        monkeypatch.delenv(name, raising=False)
        monkeypatch.delenv(name.upper(), raising=False)
    monkeypatch.setattr(Route, "BASE", Route.BASE)
    monkeypatch.setattr("bot.slack.api.PAUSES", (0,) * len(PAUSES))


async def test_each_service_names_a_certificate_that_is_not_trusted(tmp_path):
    pem = tmp_path / "own.pem"
    make = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=own"
    await asyncio.to_thread(subprocess.run, [*make.split(), "-keyout", pem, "-out", pem], check=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(pem)

    async with await asyncio.start_server(lambda _, out: out.close(), "127.0.0.1", 0, ssl=context) as server:
        url = f"https://127.0.0.1:{server.sockets[0].getsockname()[1]}/"
        async with Claude("key", url) as claude:
            findings = await claude.diagnose("claude-sonnet-5-6", COMMANDS.tools)
        findings += await SlackAdapter("xoxb-1", api_url=url).diagnose()
        findings += await DiscordAdapter("token", api_url=url).diagnose()

    assert [(works, "SSL_CERT_FILE" in advice) for works, advice in findings] == [(False, True)] * 3


async def test_discord_is_reached_through_the_proxy(monkeypatch):
    asked = []

    async def refuse(reader, writer):
        asked.append(await reader.readline())
        writer.write(b"HTTP/1.1 403 Forbidden\r\n\r\n")
        writer.close()

    async with await asyncio.start_server(refuse, "127.0.0.1", 0) as proxy:
        here = f"127.0.0.1:{proxy.sockets[0].getsockname()[1]}"
        monkeypatch.setenv("HTTPS_PROXY", f"http://{here}")
        [(works, advice)] = await DiscordAdapter("token", api_url=f"https://{here}").diagnose()

    assert asked[0].startswith(f"CONNECT {here}".encode()) and not works and "HTTPS_PROXY" in advice


def test_quotes_that_docker_leaves_on_are_taken_off(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    given = {
        "SLACK_BOT_TOKEN": '"xoxb-1"',
        "ALLOT_PORT": "'81'",
        "ALLOT_ADMINS": '"U1,U2"',
        "ALLOT_MODEL": '""',
    }
    for name, value in given.items():
        monkeypatch.setenv(name, value)

    read = settings.load()

    assert (settings.revealed(read.slack_bot_token), read.port, read.admins) == ("xoxb-1", 81, {"U1", "U2"})
    assert read.model == settings.Settings.model_fields["model"].default

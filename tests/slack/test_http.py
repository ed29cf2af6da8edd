"""The HTTP Events API."""

import asyncio
import json
import socket

import aiohttp
import pytest
import uvicorn

from bot.slack.transport import MOST_BODY
from tests.support.slack import ANA, dm
from tests.support.slack_api import SIGNING_SECRET
from tests.support.slack_server import signed_headers

MESSAGE = {"type": "message", "user": ANA, "channel": dm(ANA), "ts": "1.5", "text": "total 5"}
EVENT = json.dumps({"type": "event_callback", "team_id": "T0TEAM", "event": MESSAGE}).encode()


@pytest.fixture
async def adapter(slack):
    adapter = slack.adapter(app_token=None, signing_secret=SIGNING_SECRET)
    server = uvicorn.Server(uvicorn.Config(adapter.asgi, lifespan="off", log_config=None, ws="none"))
    with socket.create_server(("127.0.0.1", 0)) as listening:
        slack.request_url = f"http://127.0.0.1:{listening.getsockname()[1]}/slack/events"
        serving = asyncio.create_task(server.serve([listening]))
        yield adapter
        server.should_exit = True
        await serving


async def post(slack, body, headers):
    headers = {"Content-Type": "application/json"} | headers
    async with aiohttp.request("POST", slack.request_url, data=body, headers=headers) as answer:
        return answer.status, await answer.text()


async def test_messages_commands_and_forms_arrive_with_no_socket(slack, heard):
    [message] = await heard(slack.say("@Allot café >= 5"))
    [command] = await heard(slack.command("café >= 5 & 10%"))
    await heard(slack.command(""))
    await slack.until(lambda: slack.modals)
    [form] = await heard(slack.submit(values={"Total": "5 €"}))

    assert (message.text, command.text, form.fields["total"]) == ("café >= 5", "café >= 5 & 10%", "5 €")
    assert slack.count("apps.connections.open") == 0


async def test_slack_can_verify_the_address(slack, heard):
    body = json.dumps({"type": "url_verification", "challenge": "abc123"}).encode()

    status, answer = await post(slack, body, signed_headers(body))

    assert status == 200 and json.loads(answer) == {"challenge": "abc123"}
    assert await post(slack, b"ssl_check=1&token=x", {}) == (200, "")


async def test_only_a_fresh_and_right_signature_lets_an_event_in(slack, heard, tray):
    wrong = [
        {},
        signed_headers(EVENT, secret="another"),
        signed_headers(EVENT, age=400),
        signed_headers(EVENT + b" "),
        signed_headers(EVENT) | {"X-Slack-Request-Timestamp": "soon"},
    ]
    assert [(await post(slack, EVENT, headers))[0] for headers in wrong] == [401] * 5
    assert (await post(slack, b"\xff", signed_headers(b"\xff")))[0] == 401
    assert (await post(slack, bytes(MOST_BODY + 1), {}))[0] == 413
    assert tray.received == []

    assert (await post(slack, EVENT, signed_headers(EVENT)))[0] == 200 and len(tray.received) == 1


async def test_slack_is_told_to_try_again_while_nothing_can_be_stored(slack, adapter, tray):
    tray.failures.append(OSError("the database is away"))

    async with adapter.listen(tray):
        failing, _ = await post(slack, EVENT, signed_headers(EVENT))
    stopped, _ = await post(slack, EVENT, signed_headers(EVENT))

    assert (failing, stopped) == (500, 503)

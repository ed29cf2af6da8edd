"""Every kind of request that Allot makes, against Discord's own description of its API."""

import json

import pytest
from jsonschema import Draft202012Validator

from core.report.reply import File, Form, FormField, Option
from tests.support.discord_server import Call
from tests.support.discord_world import ANA, FORUM, GUILD
from tests.support.replies import HOSTILE, big_reply
from tests.support.shared import shared_data

CHART = File(name="chart.png", media_type="image/png", data=b"png", alt_text="Rent is the longest bar.")
PLAN = big_reply().model_copy(update={"files": [CHART], "title": " ".join(HOSTILE)})
FIELDS = [
    FormField(name="rules", label="Rules", hint="One a line", value="rent 30", multiline=True, required=True),
    FormField(name="kind", label="Kind", options=[Option(value="hard", label="Hard")]),
]


@pytest.fixture(scope="module")
def faults_in():
    spec = json.loads(shared_data("discord-openapi/openapi.json").read_bytes())

    def faults_in(call):
        operation = spec["paths"][call.template][call.method.lower()]
        if call.body is None:
            return []
        body = json.loads(json.dumps(call.body))
        # The library sends two ids as numbers, where the description has strings. Discord takes both.
        if "recipient_id" in body:
            body["recipient_id"] = str(body["recipient_id"])
        for upload in body.get("message", body).get("attachments", []) if isinstance(body, dict) else []:
            upload["id"] = str(upload["id"])
        schema = operation["requestBody"]["content"]["application/json"]["schema"]
        validator = Draft202012Validator({**schema, "components": spec["components"]})
        return [f"{call.method} {call.template}: {error.message}" for error in validator.iter_errors(body)]

    return faults_in


def test_the_description_catches_a_bad_payload(faults_in):
    text = {"type": 17, "components": [{"type": 10, "content": ""}]}
    assert faults_in(Call("POST", "", {"components": [text]}, {}, "/channels/{channel_id}/messages"))


@pytest.mark.slow
async def test_every_kind_of_request_is_as_discord_describes_it(
    faults_in, server, adapter, sender, heard, tray
):
    await adapter.sync()
    await adapter.sync(int(GUILD))
    await adapter.diagnose()

    server.say("@Allot total 100")
    [mention] = await heard()
    await sender.working(mention.address)
    await sender.send(mention.address, PLAN, "rich", again=False)
    server.fail("POST", "/channels/*/messages", 400, code=50035, times=2)
    await sender.send(mention.address, PLAN, "plain, then bare", again=True)

    message = server.replies(mention.address.thread)[0]
    for tray.form in (Form(title="Edit", submit="Save", fields=FIELDS), big_reply(1, 1)):
        server.click(message, "Edit")
        await heard()
    server.click(message, "Raise")
    [click] = await heard()
    await sender.send(click.address.model_copy(update={"audience": "asker"}), PLAN, "whisper", again=False)

    tray.lines = [("rent", "Rent", "$5 left")]
    typing = server.spent(focused="line", line="r")
    await server.until(lambda: typing.choices)

    for channel in (mention.address.thread, server.open_thread(parent=FORUM)):
        interaction = server.command("total 100", channel=channel)
        [command] = await heard()
        await sender.done(command.address)
        await sender.send(command.address, PLAN, "private", again=False)
        await sender.start_thread(command.address, PLAN, f"shared in {channel}", again=True)
    interaction.expired = True
    await sender.send(command.address, PLAN, "late", again=False)
    assert server.replies(server.direct(ANA))

    assert [fault for call in server.calls for fault in faults_in(call)] == []
    with_a_body = {route for route in server.routes() if route.startswith(("POST", "PUT", "PATCH"))}
    assert with_a_body <= {f"{call.method} {call.template}" for call in server.calls}

"""The manifest, and what an admin is told when something is wrong."""

import json
import re
from pathlib import Path

import jsonschema
import pytest

from bot.errors import SetupError
from bot.slack.manifest import SCOPES, manifest
from tests.support.shared import shared_data
from tests.support.slack_api import APP_TOKEN, BOT_TOKEN, NEEDED_SCOPES, SIGNING_SECRET, TEAM

PAGE = Path(__file__).parents[2] / "docs" / "slack.md"


@pytest.mark.parametrize("url", [None, "https://allot.example.com"])
def test_the_manifest_passes_slacks_schema(url):
    schema = json.loads(shared_data("slack-manifest-schema/manifest.schema.1.0.0.json").read_text())

    jsonschema.validate(manifest(url), schema)


@pytest.mark.parametrize("url", ["https://a.example", "https://a.example/", "https://a.example/slack/events"])
def test_a_public_address_replaces_socket_mode_for_events_buttons_and_the_command(url):
    over_http = json.dumps(manifest(url))

    assert re.findall(r'"(https:.*?)"', over_http) == ["https://a.example/slack/events"] * 3
    assert [manifest(one)["settings"]["socket_mode_enabled"] for one in (None, url)] == [True, False]


def test_the_manifest_asks_only_for_scopes_that_a_call_or_an_event_needs():
    assert set(manifest()["oauth_config"]["scopes"]["bot"]) == NEEDED_SCOPES


def test_the_set_up_page_explains_every_scope():
    assert set(re.findall(r"^\| `([a-z_:]+)` \|", PAGE.read_text(), re.MULTILINE)) == set(SCOPES)


async def test_a_sound_set_up_passes_without_opening_a_socket(slack):
    for settings in ({}, {"app_token": None, "signing_secret": SIGNING_SECRET}):
        assert [ok for ok, _ in await slack.adapter(**settings).diagnose()] == [True] * 3

    assert slack.close_codes == [] and slack.connections == 0


async def test_a_team_that_the_allowed_workspaces_leave_out_is_a_fault(adapter):
    [fault] = [words for ok, words in await adapter.diagnose(frozenset({"T0OTHER"})) if not ok]

    assert f"Add {TEAM}" in fault
    assert all(ok for ok, _ in await adapter.diagnose(frozenset({"T0OTHER", TEAM})))


async def test_scopes_that_are_not_reported_are_not_called_missing(slack, adapter):
    slack.reports_scopes = False

    assert [ok for ok, _ in await adapter.diagnose()] == [True] * 3


async def test_a_missing_scope_is_named_by_the_diagnosis_and_at_start(slack, adapter, tray, caplog):
    slack.scopes -= {"files:read", "im:history"}

    faults = [words for ok, words in await adapter.diagnose() if not ok]
    async with adapter.listen(tray):
        pass

    assert [re.search(r"scope ([\w:]+)", words)[1] for words in faults] == ["im:history", "files:read"]
    assert caplog.messages == faults


@pytest.mark.parametrize(
    ("settings", "advice"),
    [
        ({"bot_token": "xoxb-revoked"}, "SLACK_BOT_TOKEN.*invalid_auth.*OAuth & Permissions"),
        ({"bot_token": "xoxp-a-person"}, "SLACK_BOT_TOKEN is a person's token"),
        ({"bot_token": APP_TOKEN, "app_token": BOT_TOKEN}, "SLACK_BOT_TOKEN.*xoxb-"),
        ({"app_token": BOT_TOKEN}, "SLACK_APP_TOKEN.*connections:write"),
        ({"app_token": None}, "SLACK_APP_TOKEN.*SLACK_SIGNING_SECRET"),
    ],
)
async def test_a_wrong_token_says_which_and_where_to_get_it(slack, tray, settings, advice):
    adapter = slack.adapter(**settings)

    with pytest.raises(SetupError, match=advice) as refusal:
        async with adapter.listen(tray):
            pass

    assert (False, str(refusal.value)) in await adapter.diagnose()


async def test_an_outage_is_not_blamed_on_a_token(slack, adapter):
    slack.fail("auth.test", 503, times=3)

    [(ok, words)] = await adapter.diagnose()

    assert not ok and "SLACK_API_URL" in words and "TOKEN" not in words


async def test_stray_oauth_settings_do_not_switch_the_bot_token_off(slack, adapter, tray, monkeypatch):
    monkeypatch.setenv("SLACK_CLIENT_ID", "1.2")
    monkeypatch.setenv("SLACK_CLIENT_SECRET", "stray")

    async with adapter.listen(tray):
        said = slack.say("@Allot hello")
        await slack.until(lambda: said.acked)

    assert len(tray.received) == 1


async def test_an_app_from_the_first_manifest_passes_and_is_told_what_it_lacks(slack, adapter):
    slack.scopes -= {"mpim:history", "channels:read", "groups:read", "mpim:read"}

    findings = await adapter.diagnose()

    assert (
        all(ok for ok, _ in findings) and sum("lacks the Slack scope" in words for _, words in findings) == 4
    )

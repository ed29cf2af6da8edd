"""The `allot` command as a real process, between the stand-ins for Slack and Claude."""

import json

import pytest

from bot.slack.manifest import manifest
from tests.scenarios.plans import HOME, SECTIONS, figure, trip
from tests.support.claude import prompt_of, tool
from tests.support.process import Allot, run_allot
from tests.support.slack import BEN
from tests.support.slack_api import SIGNING_SECRET

pytestmark = pytest.mark.slow


def test_a_question_is_answered_across_a_restart_and_a_doubled_event_counts_once(slack, claude, tmp_path):
    claude.script(tool("ask_question", question="What is the total?"), trip())
    env = slack.env | claude.env

    with Allot(tmp_path, "serve", env=env) as allot:
        asked = slack.say("@Allot plan a trip, the hotel is 1200")
        doubled = slack.redeliver(asked)
        [question] = allot.wait(lambda: doubled.acked and slack.replies(asked.thread))
        assert "What is the total?" in question.text
        assert allot.stop() == 0 and "Traceback" not in allot.output
    slack.wait(lambda: slack.close_codes == [1000])

    with Allot(tmp_path, "serve", env=env) as allot:
        late = slack.redeliver(asked)
        allot.wait(lambda: late.acked)
        slack.say("we have 3000", BEN, thread=asked.thread)
        # A thread's turns run in order, so a second answer to the mention would have come before this one.
        allot.wait(lambda: len(slack.replies(asked.thread)) > 1)
        assert allot.stop() == 0

    _, plan = slack.posted()
    assert figure(plan, "Food") == "$1,800" and all(title in plan.text for title in SECTIONS)
    assert len(claude.requests) == 2 and "the hotel is 1200" in prompt_of(claude.requests[1])
    assert not any(message.reactions for message in slack.messages)


def test_signed_events_reach_a_server_whose_api_needs_a_token(slack, tmp_path):
    env = slack.env | {
        "SLACK_SIGNING_SECRET": SIGNING_SECRET,
        "ALLOT_API_TOKEN": "a-long-enough-token-for-tests",
    }
    del env["SLACK_APP_TOKEN"]

    with Allot(tmp_path, "serve", env=env) as allot:
        slack.request_url = f"{allot.url}/slack/events"
        asked = slack.say(f"@Allot {HOME}")
        [plan] = allot.wait(lambda: slack.replies(asked.thread))
        slack.click(plan, "Raise total by $200")
        [fixed] = allot.wait(lambda: slack.replies(asked.thread)[1:])

    assert figure(fixed, "savings") == "$2,000" and slack.count("apps.connections.open") == 0


def test_the_manifest_is_printed_and_a_bad_token_is_explained(slack, tmp_path):
    printed = run_allot(tmp_path, "slack", "manifest")
    refused = run_allot(tmp_path, "serve", env=slack.env | {"SLACK_BOT_TOKEN": "xoxb-revoked"})

    assert json.loads(printed.stdout) == manifest()
    assert (
        refused.returncode == 2 and "SLACK_BOT_TOKEN" in refused.stderr and "Traceback" not in refused.stderr
    )

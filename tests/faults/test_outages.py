import asyncio
import json
import threading
import time
import urllib.error
import urllib.request

import psutil
import pytest

from tests.support import numbered
from tests.support.claude import error, reply
from tests.support.discord_server import Discord
from tests.support.discord_world import BOT
from tests.support.process import run_allot

pytestmark = pytest.mark.slow


def health(allot):
    try:
        with urllib.request.urlopen(f"{allot.url}/healthz") as response:
            return response.status
    except urllib.error.HTTPError as refusal:
        return refusal.code


def test_the_database_is_away_for_ten_seconds(postgres_site, postgres):
    site, gate = postgres_site, threading.Event()
    allot = site.start()
    site.start("worker")
    site.claude.script(lambda request: reply(numbered.plan(request), gate=gate))
    thread = site.ask(100, 200)
    site.claude.wait_for(1)
    postgres.stop()
    try:
        gate.set()
        during = [site.slack.say(numbered.asking_for(number), thread=thread) for number in (300, 400)]
        assert health(allot) == 503
        time.sleep(10)
        assert not any(sent.acked for sent in during)
    finally:
        postgres.start()
    site.wait(lambda: all(sent.acked for sent in during))
    assert site.totals(thread) == [100, 200, 300, 400]
    assert site.model_calls == [100, 200, 300, 400]
    assert health(allot) == 200


def test_allot_can_be_stopped_while_the_database_is_away(postgres_site, postgres):
    site = postgres_site
    allot, gate = site.start(), site.slack.hold("chat.postMessage")
    thread = site.ask(100)
    site.wait(gate.reached.is_set)
    postgres.stop()
    try:
        gate.release()
        site.wait(
            lambda: any(entry["logger"] == "dbos" and "Retrying" in entry["message"] for entry in allot.logs)
        )
        assert allot.stop() == 1
    finally:
        postgres.start()
    site.relieve()
    assert site.totals(thread) == [100]


def fill_disk(allot, full=True):
    """No file may be written past its first byte."""
    unlimited = psutil.RLIM_INFINITY
    psutil.Process(allot.pid).rlimit(psutil.RLIMIT_FSIZE, (1 if full else unlimited, unlimited))


def test_the_disk_is_full_during_a_turn_and_then_at_the_end(sqlite_site):
    site = sqlite_site
    allot, gate = site.start(), site.slack.hold("chat.postMessage")
    thread = site.ask(100, 200)
    site.wait(gate.reached.is_set)
    fill_disk(allot)
    gate.release()
    site.wait(lambda: health(allot) == 503 and "disk is full" in allot.output)
    fill_disk(allot, False)
    assert site.totals(thread) == [100, 200]
    site.wait(lambda: health(allot) == 200)

    site.slack.refuses_sockets = True
    site.slack.refresh()
    site.wait(lambda: health(allot) == 503 and "connection to Slack is down" in allot.output)
    site.slack.refuses_sockets = False
    site.wait(lambda: health(allot) == 200)

    gate = site.slack.hold("chat.postMessage")
    site.ask(300, thread=thread)
    site.wait(gate.reached.is_set)
    fill_disk(allot)
    gate.release()
    assert allot.stop() == 0, allot.output
    site.start()
    assert site.totals(thread) == [100, 200, 300]


def test_a_folder_that_cannot_be_written_gets_one_message(tmp_path):
    (tmp_path / "allot.sqlite-worker1").mkdir()

    ended = run_allot(tmp_path, "serve")

    assert ended.returncode == 2 and "cannot be used" in ended.stderr and "Traceback" not in ended.stderr


def test_storms_from_claude(sqlite_site):
    site = sqlite_site
    site.start()
    for status in (429, 529):
        site.claude.script(error(status, retry_after=0), error(status, retry_after=0))
        assert site.totals(site.ask(100, 200)) == [100, 200], "a short one is waited out"

        site.claude.respond_with(lambda _, status=status: error(status, retry_after=0))
        threads = [site.ask(100, 200) for _ in range(3)]
        assert [site.totals(thread) for thread in threads] == [[None, None]] * 3, "a long one is reported"
        assert all("Claude" in message.text for message in site.slack.replies(threads[0]))

        site.claude.respond_with(numbered.plan)
        assert site.totals(site.ask(300, thread=threads[0])) == [None, None, 300]
        assert numbered.asking_for(200) in json.dumps(site.claude.requests[-1]), "nothing said was lost"


def test_storms_from_slack(sqlite_site):
    site = sqlite_site
    site.start()
    for status, posted in ((429, False), (500, False), (500, True)):
        site.slack.fail("chat.postMessage", status, times=3, after=posted)
        assert site.totals(site.ask(100, 200, 300, 400)) == [100, 200, 300, 400]
    assert site.model_calls == [100, 200, 300, 400] * 3


async def test_storms_from_discord(sqlite_site):
    site = sqlite_site
    async with Discord() as discord:
        allot = await asyncio.to_thread(site.start, **discord.env)
        for status, posted in ((429, False), (500, False), (500, True)):
            discord.fail("POST", "/channels/*/messages", status, times=2, after=posted)
            thread = discord.say(f"<@{BOT}> {numbered.asking_for(100)}")["id"]
            await discord.until(lambda thread=thread: thread in discord.channels)
            discord.say(numbered.asking_for(200), channel=thread)
            await discord.reply_in(thread, 2)
            await asyncio.to_thread(site.settle)
            assert [numbered.total_in(json.dumps(each)) for each in discord.replies(thread)] == [100, 200]
        assert await asyncio.to_thread(allot.stop) == 0
    assert site.model_calls == [100, 200] * 3

"""Renewing tokens and changing the key. Each adapter here stands for a process of its own."""

import asyncio
from contextlib import AsyncExitStack
from datetime import timedelta

import pytest

from bot import wiring
from bot.errors import SetupError
from bot.settings import load
from bot.slack.api import Refused, Unavailable
from bot.slack.installed import Tokens
from core.store.tables import now
from tests.support.slack_oauth import KEY, LIFE

NEW_KEY = "second-key-of-thirty-two-characters"


@pytest.fixture
async def worker(site):
    async with AsyncExitStack() as stack:

        async def worker(**env):
            site.set(**env)
            return (await stack.enter_async_context(wiring.slack(load()).sender())).installed

        yield worker


async def install(installed, team, minutes_left=720):
    team.cloud.life = LIFE
    issued = team.cloud.issue(team)
    tokens = Tokens(issued["access_token"], issued["refresh_token"])
    me = await installed.api(tokens.access).identity()
    await installed.add(me, tokens, now() + timedelta(minutes=minutes_left))
    return tokens.access


async def faults(*allowed):
    return [text for works, text in await wiring.slack(load()).diagnose(frozenset(allowed)) if not works]


async def race(workers, team):
    for rounds in (1, 2):
        old = await install(workers[0], team, minutes_left=-1)
        [new] = set(await asyncio.gather(*(each.token(team.id) for each in workers * 4)))
        assert (team.cloud.refreshes, new != old) == (rounds, True)
        assert (await workers[1].api(new).identity()).team == team.id


async def test_of_many_workers_one_renews_a_token_and_all_use_it(worker, acme, database_url):
    await race([await worker(ALLOT_DATABASE_URL=database_url) for _ in range(3)], acme)


async def test_a_renewal_outlives_a_failure_a_lost_answer_and_a_caller_that_gives_up(worker, cloud, acme):
    installed = await worker()
    old = await install(installed, acme, minutes_left=60)
    cloud.fail("oauth.v2.access", 500, times=3)
    assert [await installed.token(acme.id), await installed.token(acme.id), cloud.refreshes] == [old, old, 3]

    old = await install(installed, acme, minutes_left=-1)
    cloud.fail("oauth.v2.access", error="bad_client_secret")
    with pytest.raises(Unavailable):
        await installed.token(acme.id)
    cloud.grace_seconds = 5
    cloud.fail("oauth.v2.access", 500, after=True)
    assert await installed.token(acme.id) == list(acme.grant.tokens)[-1] != old

    cloud.grace_seconds = 0
    await install(installed, acme, minutes_left=-1)
    gate = cloud.hold("oauth.v2.access", after=True)
    impatient = asyncio.create_task(installed.token(acme.id))
    await acme.until(gate.reached.is_set)
    impatient.cancel()
    gate.release()
    assert await asyncio.wait_for(installed.token(acme.id), 10) == list(acme.grant.tokens)[-1]


async def test_a_renewal_that_ends_after_a_reinstall_leaves_the_new_token(worker, cloud, acme):
    installed = await worker()
    await install(installed, acme, minutes_left=-1)
    gate = cloud.hold("oauth.v2.access", after=True)
    renewing = asyncio.create_task(installed.token(acme.id))
    await acme.until(gate.reached.is_set)
    acme.remove()
    new = await install(installed, acme)
    gate.release()
    await renewing

    assert await installed.token(acme.id) == new


async def test_a_doubtful_refusal_removes_nothing_unless_slack_reported_a_removal(worker, acme):
    installed = await worker()
    await install(installed, acme, minutes_left=-1)
    acme.remove()

    await installed.check(acme.id)
    assert "must add Allot again" in (await faults())[0]
    await installed.check(acme.id, reported=True)
    assert await installed.active() == []


async def test_the_key_can_be_changed_and_a_wrong_one_is_explained(site, worker, acme):
    first = await worker()
    token = await install(first, acme)
    with pytest.raises(
        SetupError, match=r"does not open the stored tokens of Acme.*the new one and then the old"
    ):
        await worker(ALLOT_ENCRYPTION_KEY=NEW_KEY)
    assert "ALLOT_ENCRYPTION_KEY does not open" in (await faults())[0]

    await worker(ALLOT_ENCRYPTION_KEY=f"{NEW_KEY}, {KEY}")
    second = await worker(ALLOT_ENCRYPTION_KEY=NEW_KEY)
    assert (await second.token(acme.id), await wiring.slack(load()).drop_tokens()) == (token, [])
    with pytest.raises(Unavailable):  # So its replies wait for the restart.
        await first.token(acme.id)

    site.set(ALLOT_ENCRYPTION_KEY=KEY)
    assert [row.workspace for row in await wiring.slack(load()).drop_tokens()] == [acme.id]
    with pytest.raises(Refused):
        await (await worker()).token(acme.id)
    assert site.sql("SELECT removed_at FROM installations") == [(None,)]


async def test_doctor_and_the_start_name_what_is_wrong(site, worker, acme):
    await install(await worker(), acme)
    assert await faults() == []
    assert "spend your Anthropic key" in (await wiring.slack(load()).diagnose())[-1][1]
    assert "leaves it out" in (await faults("T0OTHER"))[0]
    acme.scopes.remove("files:read")
    assert "lacks the scopes files:read" in (await faults())[0]
    site.set(SLACK_CLIENT_SECRET="wrong")
    assert "SLACK_CLIENT_SECRET (bad_client_secret)" in (await faults())[0]

    site.set(ALLOT_ENCRYPTION_KEY=f"{KEY},short", ALLOT_PUBLIC_URL="http://allot.example.com")
    with pytest.raises(SetupError, match=r"(?s)ALLOT_PUBLIC_URL.*https.*ALLOT_ENCRYPTION_KEY.*32 characters"):
        load()
    site.set(ALLOT_ENCRYPTION_KEY="", ALLOT_PUBLIC_URL="")
    with pytest.raises(SetupError, match="Set ALLOT_PUBLIC_URL and ALLOT_ENCRYPTION_KEY too"):
        wiring.adapters(load())

"""Add to Slack, and removing Allot again, through Bolt and the real backend."""

import json
import time
from datetime import timedelta

import aiohttp
import pytest

from bot import wiring
from bot.settings import load
from bot.slack import install_flow
from core.app.reminding import serve
from core.store import erasure
from core.store.tables import now
from tests.support.process import Allot, run_allot
from tests.support.slack import ANA, BEN, dm
from tests.support.slack_api import SIGNING_SECRET
from tests.support.slack_oauth import KEY
from tests.support.slack_server import signed_headers

PLAN = "@Allot total 100; rent 40; rest fun"
REMOVAL = {"app_uninstalled": {}, "tokens_revoked": {"tokens": {"oauth": [], "bot": ["U0ALLOT"]}}}


def is_installed(site, team):
    return site.sql("SELECT 1 FROM installations WHERE workspace = ? AND sealed IS NOT NULL", team.id) != []


async def test_a_workspace_adds_allot_past_the_guard_and_nobody_else_can(
    site, cloud, acme, bolt, monkeypatch
):
    await site.start(ALLOT_ALLOWED_WORKSPACES=acme.id)
    assert [(await site.visit(path)).status for path in ("/", "/slack/pages.css")] == [403, 200]
    assert "/slack/install" in (await site.handled(acme, acme.command("help"))).envelopes[0].ack["text"]
    assert await site.ask(acme, PLAN) is None
    page, other = await site.visit("/slack/install"), await site.visit("/slack/install")
    back, state = cloud.approve(page.link, acme), page.cookie.partition("=")[2]

    refusals = [await site.visit(back), await site.visit(back, other.cookie)]
    for made_up in ("abcd", "ff", "caf"):
        refusals.append(await site.visit(back.replace(state, made_up), page.cookie.replace(state, made_up)))
    with monkeypatch.context() as later:
        later.setattr(install_flow, "STATE_SECONDS", -1)
        refusals.append(await site.visit(back, page.cookie))
    assert all(each.status in (400, 401) and "another browser" in each.text for each in refusals)
    assert "You cancelled" in (await site.visit("/slack/oauth_redirect?error=access_denied")).text
    assert "<b>" not in (await site.visit("/slack/oauth_redirect?error=<b>")).text
    assert cloud.count("oauth.v2.access") == 0
    unlisted = await site.add(bolt)
    assert (unlisted.status, bolt.id in unlisted.text) == (403, True)
    cloud.fail("oauth.v2.access", 500)
    assert "Slack did not confirm" in (await site.add(acme)).text
    assert site.sql("SELECT * FROM installations") == []

    added = await site.visit(back, page.cookie)

    assert "Allot is now in Acme &lt;&amp;&gt; Co" in added.text
    assert (await site.visit(back, page.cookie)).status == 401
    assert "$60" in (await site.ask(acme, PLAN)).text
    stored = b"".join(file.read_bytes() for file in site.folder.glob("allot.sqlite*"))
    assert b"Acme <&> Co" in stored and not any(secret.encode() in stored for secret in cloud.secrets)


@pytest.mark.slow
async def test_removal_in_either_order_late_or_unannounced(site, acme, bolt):
    await site.start()
    await site.add(bolt)
    for order in (list(REMOVAL), list(REMOVAL)[::-1]):
        await site.add(acme)
        for kind in order:  # News of the last installation, which this one outlives.
            await site.handled(acme, acme.notice(kind, **REMOVAL[kind]))
        assert "$60" in (await site.ask(acme, PLAN)).text
        acme.remove()
        for kind in order:
            await site.handled(acme, acme.notice(kind, **REMOVAL[kind]))
            assert not is_installed(site, acme)
        assert await site.ask(acme, PLAN) is None

    await site.add(acme)
    acme.remove()
    assert await site.ask(acme, PLAN) is None  # Its reply is dropped, and holds nothing up.
    assert not is_installed(site, acme)
    assert "$60" in (await site.ask(bolt, PLAN)).text


@pytest.mark.slow
async def test_reminders_pause_and_data_waits_for_a_reinstall_until_it_is_erased(site, acme, bolt):
    await site.start()
    threads = {}
    for team in (acme, bolt):
        await site.add(team)
        threads[team] = (await site.ask(team, PLAN)).thread
        for text in ("always reserve >= 1", "use this plan", "spent 5 on fun", "remind every monday 9:00"):
            await site.ask(team, text, thread=threads[team])
    await site.choose(acme.id, "daily_workspace_usd=1", "currency=EUR")
    database = site.backend._database

    async def remove():
        acme.remove()
        await site.handled(acme, acme.notice("app_uninstalled"))

    async def reminded(weeks):
        moment = now() + timedelta(weeks=weeks)
        return await database.write(serve, site.backend._resources, site.backend._enqueue, 1, moment)

    await remove()
    assert await reminded(1) is None
    assert not await database.write(erasure.clear_uninstalled, now() - timedelta(days=14))
    await site.add(acme, BEN)
    assert not await database.write(erasure.clear_uninstalled, now())
    assert "$55" in (await site.ask(acme, "status", thread=threads[acme])).text
    assert "Only an admin" in (await site.ask(acme, "@Allot workspace currency GBP", user=BEN)).text
    assert await reminded(2) == "slack"
    await site.backend.settled()
    assert "This is a reminder" in acme.messages[-1].text

    await remove()
    await site.start(ALLOT_UNINSTALLED_DAYS="0")
    await acme.until(lambda: len(site.sql("SELECT * FROM installations")) == 1)

    for table in ("conversations", "standing_rules", "current_plans", "events"):
        assert site.sql(f"SELECT DISTINCT workspace FROM {table}") == [(bolt.id,)]
    assert [len(site.sql(f"SELECT * FROM {table}")) for table in ("reminders", "ledger_entries")] == [1, 1]
    assert site.sql("SELECT name FROM workspace_settings WHERE workspace = ?", acme.id) == [
        ("daily_workspace_usd",)
    ]


@pytest.mark.slow
async def test_a_workspace_that_comes_back_by_a_single_token_keeps_its_data(site, cloud, acme):
    await site.start()
    await site.add(acme)
    thread = (await site.ask(acme, PLAN)).thread
    await site.ask(acme, "remind every monday 9:00", thread=thread)
    acme.remove()
    await site.handled(acme, acme.notice("app_uninstalled"))

    await site.start(SLACK_CLIENT_ID="", SLACK_BOT_TOKEN=cloud.issue(acme)["access_token"])

    backend, later = site.backend, now() + timedelta(weeks=3)
    assert not await backend._database.write(erasure.clear_uninstalled, later)
    assert await backend._database.write(serve, backend._resources, backend._enqueue, 1, later) == "slack"


@pytest.mark.slow
async def test_a_removal_after_the_key_was_lost_still_erases(site, acme):
    await site.start()
    await site.add(acme)
    await site.ask(acme, PLAN)
    site.set(ALLOT_ENCRYPTION_KEY=KEY[::-1])
    await wiring.slack(load()).drop_tokens()
    await site.start()
    assert not await site.backend._database.write(erasure.clear_uninstalled, now())

    acme.remove()
    await site.handled(acme, acme.notice("app_uninstalled"))

    assert await site.backend._database.write(erasure.clear_uninstalled, now())
    assert site.sql("SELECT * FROM conversations") == []


@pytest.mark.slow
async def test_an_organisation_is_one_workspace_and_its_members_are_no_outsiders(site, cloud):
    sales = cloud.team("T0SALES", "Globex", organisation="E0GLOBEX")
    sales.granted_teams = ["T0LEGAL", "T0SALES"]
    await site.start(ALLOT_ALLOWED_WORKSPACES="E0GLOBEX")
    assert "/manage/E0GLOBEX/" in (await site.add(sales)).link
    plan = await site.ask(sales, PLAN)
    await site.handled(sales, sales.command("total 70; rest fun"))
    await site.handled(sales, sales.click(plan, "Chart"))
    assert "$70" in sales.ephemeral()[0].text and sales.messages[-1].files

    await site.ask(sales, "use this plan", thread=plan.thread)
    sales.members[plan.channel] = {ANA}
    sales.open_home()
    await sales.until(lambda: sales.homes)
    assert "#budget" in sales.home().text and sales.count("users.conversations") == 1

    sales.outsiders[BEN] = "T0SUPPORT"
    assert await site.ask(sales, "rent 41", user=BEN, thread=plan.thread) is None
    await site.handled(sales, sales.notice("team_access_granted", team_ids=["T0SUPPORT"]))
    assert "$59" in (await site.ask(sales, "rent 41", user=BEN, thread=plan.thread)).text
    await site.handled(sales, sales.notice("team_access_revoked", team_ids=["T0SUPPORT"]))
    assert await site.ask(sales, "rent 42", user=BEN, thread=plan.thread) is None
    assert site.sql("SELECT DISTINCT workspace FROM conversations") == [("E0GLOBEX",)]

    sales.remove()
    await site.handled(sales, sales.notice("app_uninstalled"))
    assert site.sql("SELECT workspace, sealed FROM installations") == [("E0GLOBEX", None)]


@pytest.mark.slow
async def test_over_http_and_with_the_token_from_before(site, cloud, acme, bolt):
    token = cloud.issue(bolt)["access_token"]
    await site.start(SLACK_APP_TOKEN="", SLACK_SIGNING_SECRET=SIGNING_SECRET, SLACK_BOT_TOKEN=token)
    cloud.request_url = f"{site.url}/slack/events"
    body = json.dumps({"type": "url_verification", "challenge": "abc"}).encode()
    headers = signed_headers(body) | {"Content-Type": "application/json"}
    async with aiohttp.request("POST", cloud.request_url, data=body, headers=headers) as answer:
        assert await answer.json() == {"challenge": "abc"}
    await site.add(acme)

    for team in (acme, bolt):
        assert "$60" in (await site.ask(team, PLAN)).text
        await site.handled(team, team.command("total 70; rest fun"))
        assert "$70" in team.ephemeral()[0].text
    assert cloud.count("apps.connections.open") == 0

    bolt.remove()  # While Allot is down.
    await site.start()
    await bolt.until(lambda: not is_installed(site, bolt))
    assert is_installed(site, acme)


@pytest.mark.slow
async def test_real_processes_serve_it_and_a_worker_sends_for_any_workspace(site, cloud, acme, tmp_path):
    cloud.life = 43_200
    env = cloud.env | {"ALLOT_API_TOKEN": "secret"}
    with Allot(tmp_path, "serve", env=env) as allot:
        site.url = allot.url
        assert "https://allot.example.com/slack/install" in allot.output
        await site.add(acme)
        for text in ("total 100; rent 40; rest fun", "remind every monday 9:00"):
            before = len(acme.posted(dm(ANA)))
            acme.say(text, channel=dm(ANA))
            await acme.until(lambda: len(acme.posted(dm(ANA))) > before)  # noqa: B023
        assert allot.stop() == 0
    past = time.strftime("%Y-%m-%d %H:%M:%S.000000", time.gmtime(time.time() - 8 * 86_400))
    site.sql("UPDATE reminders SET served = ?, look_at = ?", past, past)
    site.sql("UPDATE installations SET expires_at = ?", past)

    with Allot(tmp_path, "worker", env=env | {"ALLOT_ENCRYPTION_KEY": f"{'n' * 32},{KEY}"}) as worker:
        await acme.until(lambda: len(acme.posted(dm(ANA))) == 3, 60)

    assert cloud.refreshes == 1
    assert not any(secret in allot.output + worker.output for secret in cloud.secrets)
    refused = run_allot(tmp_path, "worker", env=env)
    assert (refused.returncode, "does not open the stored tokens of Acme" in refused.stderr) == (2, True)

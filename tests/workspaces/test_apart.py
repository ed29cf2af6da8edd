"""Nothing crosses between two workspaces whose channel, thread, event, file and user ids are the same."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from core.agent.client import Claude
from core.app.reminding import queue_reminders
from core.store.tables import now
from tests.support.claude import prompt_of, tool
from tests.support.slack import ANA, BEN


@pytest.mark.slow
async def test_nothing_crosses(site, cloud, acme, bolt, claude):
    acme.names[ANA], bolt.names[ANA] = "Alice", "Berta"

    async def both(first, second=None, **how):
        """Each one's answer, to messages that have the same ids."""
        cloud.in_step()
        with cloud.lock:
            sent = [acme.say(first, **how), bolt.say(second or first, **how)]
        assert sent[0].ts == sent[1].ts
        assert sent[0].envelopes[0].payload["event_id"] == sent[1].envelopes[0].payload["event_id"]
        for team, delivery in zip((acme, bolt), sent, strict=True):
            await site.handled(team, delivery)
        return [
            next(m for m in team.replies(each.thread) if m.ts > each.ts)
            for team, each in zip((acme, bolt), sent, strict=True)
        ]

    await site.start()
    client = await site.running.enter_async_context(Claude(claude.api_key, claude.url))
    await site.add(acme, ANA)
    await site.add(bolt, BEN)

    # De-duplication, conversations and tokens: a reply under the wrong token would be in the other's thread.
    ours, theirs = await both("@Allot total 100; rent 40; rest fun", "@Allot total 900; tools 200; rest fun")
    thread = ours.thread
    assert ("$60" in ours.text, "$700" in theirs.text, theirs.thread) == (True, True, thread)

    # Standing rules, names and admins.
    ours, theirs = await both("always reserve >= 10", "always buffer >= 20", thread=thread)
    assert "Alice" in ours.text and "buffer" not in ours.text.lower()
    assert "Berta" in theirs.text and "reserve >= 10" not in theirs.text.replace("always reserve >= 10%", "")
    ours, theirs = await both("remove standing 1", user=BEN, thread=thread)
    assert "Only Alice" in ours.text and "Removed" in theirs.text

    # Current plans and entries.
    await site.ask(acme, "use this plan", thread=thread)
    ours, theirs = await both("@Allot spent 5 on fun")
    assert "$55" in ours.text and "$55" not in theirs.text
    assert site.sql("SELECT workspace FROM ledger_entries JOIN conversations ON id = conversation_id") == [
        (acme.id,)
    ]

    # Buttons: one's token is worth nothing at the same place in the other.
    plan = acme.replies(thread)[0]
    await site.handled(bolt, bolt.click(plan, "Export"))
    assert not any(message.files for message in [*acme.messages, *bolt.messages])
    await site.handled(acme, acme.click(plan, "Export"))
    assert acme.messages[-1].files and not any(message.files for message in bolt.messages)

    # Files with one id.
    cloud.in_step()
    sent = [
        team.say("@Allot total 500", files={"a.csv": b"name,amount\n%s,40\nTea,5\n" % line})
        for team, line in ((acme, b"Anvils"), (bolt, b"Wrenches"))
    ]
    assert sent[0].message.uploads[0].id == sent[1].message.uploads[0].id
    for team, delivery, line in zip((acme, bolt), sent, ("Anvils", "Wrenches"), strict=True):
        await site.handled(team, delivery)
        assert line in team.replies(delivery.thread)[0].text

    # Reminders, each on its own workspace's clock.
    await site.choose(acme.id, "time_zone=Asia/Tokyo")
    await both("remind every day 9:00", thread=thread)
    await site.ask(bolt, "stop reminders", thread=thread)
    before = len(acme.replies(thread)), len(bolt.replies(thread))
    site.sql(
        "UPDATE reminders SET served = ?1, look_at = ?1", f"{now() - timedelta(days=2):%Y-%m-%d %H:%M:%S.%f}"
    )
    await queue_reminders(site.backend._resources, site.backend._enqueue, site.backend._wake)
    await site.backend.settled()
    assert (len(acme.replies(thread)), len(bolt.replies(thread))) == (before[0] + 1, before[1])
    [(due,)] = site.sql("SELECT look_at FROM reminders")
    assert datetime.fromisoformat(f"{due}Z").astimezone(ZoneInfo("Asia/Tokyo")).hour == 9

    # Usage caps, for a person and for a workspace, and what Claude is sent.
    site.backend._resources.call_model = client.call
    claude.respond_with(lambda request: tool("ask_question", question="How much is there?"))
    for team in (acme, bolt):
        await site.choose(team.id, "daily_person_tokens=1", "daily_workspace_tokens=1")
    assert "How much" in (await site.ask(acme, "@Allot could we plan a picnic", thread=thread)).text
    assert "How much" not in (await site.ask(acme, "@Allot could we plan a picnic", thread=thread)).text
    assert "How much" in (await site.ask(bolt, "@Allot could we plan a picnic", thread=thread)).text
    first, second = map(prompt_of, claude.requests)
    assert "Alice" in first and '"rent"' in first and "Berta" not in first and "tools" not in first
    assert "Berta" in second and "Alice" not in second and '"rent"' not in second

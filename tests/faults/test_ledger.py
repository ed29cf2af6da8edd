import sqlite3
from contextlib import closing, contextmanager

import pytest
import sqlalchemy as sa

from tests.ledger.household import HOUSE
from tests.support.claude import tool
from tests.support.slack import ANA, BEN

pytestmark = pytest.mark.slow


def test_nothing_is_lost_or_counted_twice_when_two_people_record_at_once(site):
    slack = site.slack
    site.start(ANTHROPIC_API_KEY="")
    site.start("worker", ANTHROPIC_API_KEY="")

    def sent(*deliveries):
        site.wait(lambda: all(each.acked for each in deliveries))
        site.settle()
        return deliveries[0]

    thread = sent(slack.say(f"@Allot {HOUSE}")).thread
    sent(slack.say("use this plan", thread=thread))
    once = sent(slack.say("spent 86 on groceries", thread=thread))
    sent(slack.redeliver(once))
    assert [each.text.count("$614 left") for each in slack.replies(thread)[2:]] == [1]

    # Each mention is a thread of its own, so nothing but the ledger puts these turns in order.
    burst = [slack.say("@Allot spent 10 on fun", user=who) for who in [ANA, BEN] * 6]
    sent(*burst, *map(slack.redeliver, burst[::3]))

    said = [reply.text.partition(" of ")[0] for each in burst for reply in slack.replies(each.thread)]
    assert sorted(said) == sorted(f"Fun: ${10 * n}" for n in range(1, 13))
    assert site.query("SELECT count(*) FROM ledger_entries") == 13
    assert site.query("SELECT sum(amount) FROM ledger_totals WHERE grain = 'month'") == 20_600

    for zone, moment in [
        ("Pacific/Auckland", "2027-01-31 11:01"),
        ("America/Los_Angeles", "2027-02-01 07:59"),
    ]:
        # The entry waits behind this reply, while it is made to have arrived as January ends there.
        gate = slack.hold("chat.postMessage")
        both = [slack.say(words, thread=thread) for words in (f"channel timezone {zone}", "spent 1 on rent")]
        site.wait(lambda both=both: all(each.acked for each in both))
        utc = "" if site.is_sqlite else "+00"
        site.change(f"UPDATE messages SET received_at = '{moment}:00{utc}' WHERE state != 'done'")
        gate.release()
        site.settle()
    days = [site.query(f"SELECT day FROM ledger_entries WHERE number = {number}") for number in (14, 15)]
    assert list(map(str, days)) == ["2027-02-01", "2027-01-31"], "each is another day in UTC"


@contextmanager
def writing_stuck(site):
    """An import stops with its entries written and its totals not. Yields a test of whether one has."""
    if not site.is_sqlite:
        with site._engine.connect() as db:
            db.execute(sa.text("LOCK TABLE ledger_totals IN EXCLUSIVE MODE"))
            yield lambda: site.query(
                "SELECT count(*) FROM pg_locks WHERE relation = 'ledger_totals'::regclass AND NOT granted"
            )
        return

    def is_locked():
        with closing(sqlite3.connect(site._engine.url.database, timeout=2)) as other:
            try:
                other.execute("BEGIN IMMEDIATE")
            except sqlite3.OperationalError:
                return True
        return False

    endless = (
        "SELECT count(*) FROM (WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT i FROM n)"
    )
    site.change(f"CREATE TRIGGER stuck BEFORE INSERT ON ledger_totals BEGIN {endless}; END")
    yield is_locked
    site.change("DROP TRIGGER stuck")


def test_an_import_counts_once_through_a_kill_and_a_second_delivery(site):
    slack, allot = site.slack, site.start()
    thread = site.ask(100)
    site.settle()
    site.claude.script(tool("sort_payees", lines=[{"line": "Fun", "payees": ["ODEON"]}]))
    files = {"bank.csv": b"Date,Payee,Amount\n" + b"2026-01-05,ODEON,-1.25\n" * 200}

    with writing_stuck(site) as is_stuck:
        sent = slack.say("", thread=thread, files=files)
        site.wait(is_stuck)
        allot.kill()
    assert site.query("SELECT count(*) FROM ledger_entries") == 0
    site.relieve()
    again = [slack.redeliver(sent), slack.say("", thread=thread, files=files)]
    site.wait(lambda: all(each.acked for each in again))
    site.settle()

    first, second = (each.text for each in slack.replies(thread)[1:])
    assert "200 are new" in first and "200 were already known" in second
    assert site.query("SELECT count(*) FROM ledger_entries") == 200
    assert site.query("SELECT sum(amount) FROM ledger_totals WHERE grain = 'month' AND line != ''") == 25_000
    assert len(site.claude.requests) == 2, (
        "the payees that Claude sorted before the kill are not paid for again"
    )

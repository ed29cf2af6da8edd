"""A reminder on DBOS's own scheduler, through real processes."""

import pytest

pytestmark = pytest.mark.slow
_OVERDUE = "UPDATE reminders SET served = '2020-01-01 00:00:00', look_at = '2020-01-01 00:00:00'"


def test_killed_while_posting_a_reminder(site):
    allot = site.start()
    thread = site.ask(100)
    site.slack.say("@Allot remind every day", thread=thread)
    site.wait(lambda: len(site.slack.replies(thread)) == 2)
    site.settle()
    gate = site.slack.hold("chat.postMessage", after=True)
    site.change(_OVERDUE)
    site.wait(lambda: len(site.slack.replies(thread)) == 3)
    allot.kill()
    gate.release()

    site.relieve()
    site.relieve("worker")
    site.settle()
    ticks = "SELECT count(*) FROM {}workflow_status WHERE name = 'tick' AND status = 'SUCCESS'"
    ticks = ticks.format("" if site.is_sqlite else "dbos.")
    before = site.query(ticks)
    site.wait(lambda: site.query(ticks) > before)
    site.settle()
    assert ["This is a reminder" in reply.text for reply in site.slack.replies(thread)] == [
        False,
        False,
        True,
    ]

import pytest

from tests.ledger.household import HOUSE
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

from datetime import timedelta
from decimal import Decimal

from core.audit import Event, EventKind
from core.store import events, usage
from core.store.tables import now
from tests.store.rows import FINANCE

ANA = usage.Payer("slack", "T1", "U1")
COST = usage.Tally(1, 10, 20, 30, 40, Decimal("0.000000123"))


def call(db, payer, message_id, place=0):
    usage.add(db, payer, "model", COST, message_id=message_id, place=place, response={"place": place})


def an_hour_ago():
    return now() - timedelta(hours=1)


def test_usage_adds_up_exactly_by_person_and_by_workspace(db):
    for payer in (ANA, ANA, ANA._replace(person_id="U2"), ANA._replace(workspace="T2")):
        call(db, payer, None)
    person, workspace = usage.spent(db, ANA, an_hour_ago(), None)
    assert (person.tokens, person.usd) == (200, Decimal("0.000000246"))
    assert (workspace.tokens, workspace.usd) == (300, Decimal("0.000000369"))
    assert usage.spent(db, ANA, now() + timedelta(hours=1), None)[1].calls == 0
    assert [(name, tally.calls) for name, tally in usage.report(db, an_hour_ago(), "person")] == [
        ("slack/T1/U1", 2),
        ("slack/T1/U2", 1),
        ("slack/T2/U1", 1),
    ]


def test_a_turn_that_runs_again_finds_its_responses_and_is_not_stopped_by_their_cost(db):
    call(db, ANA, 1)
    for place in (0, 1, 1):
        call(db, ANA, 2, place)
    assert usage.responses(db, 2) == [{"place": 0}, {"place": 1}]
    assert usage.of_message(db, 2).calls == 2
    assert usage.spent(db, ANA, an_hour_ago(), 2)[0].calls == 1


def test_the_audit_trail_is_filtered_and_ends_with_the_latest(db):
    solved, asked = Event(kind=EventKind.PLAN_SOLVED, details={"version": 1}), Event(kind="QUESTION_ASKED")
    events.add(db, events.Source(FINANCE, "U1", 1), [asked, solved])
    events.add(db, events.Source(FINANCE, "U1", 2), [asked])
    assert [entry.event for entry in events.latest(db, 2)] == [solved, asked]
    assert [entry.event for entry in events.latest(db, 9, conversation_id=1)] == [asked, solved]
    assert [entry.source.conversation_id for entry in events.latest(db, 9, kind=asked.kind)] == [1, 2]

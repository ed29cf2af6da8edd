import signal
import sqlite3
import threading
from contextlib import closing, suppress

import psutil
import pytest

from tests.support import numbered
from tests.support.claude import reply, text

pytestmark = pytest.mark.slow


def hold_the_model(site):
    """The next call answers once the event is set."""
    gate = threading.Event()
    site.claude.script(lambda request: reply(numbered.plan(request), gate=gate))
    return gate


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_killed_during_the_model_call(site):
    allot = site.start()
    hold_the_model(site)
    thread = site.ask(100, 200)
    site.claude.wait_for(1)
    workers = allot.children
    allot.kill()
    site.relieve()
    assert site.totals(thread) == [100, 200]
    assert site.model_calls == [100, 100, 200], "only the call that never finished is made again"
    site.wait(lambda: all(map(has_ended, workers)))


def test_killed_during_the_solve(site):
    allot = site.start(ALLOT_SOLVER_SECONDS="600")
    thread = site.ask(100)
    site.settle()
    solvers = allot.children
    for solver in solvers:
        solver.suspend()
    try:
        site.ask(200, 300, thread=thread)
        site.wait(lambda: site.query("SELECT count(*) FROM model_calls") == 2)
        assert len(site.slack.replies(thread)) == 1
    finally:
        allot.kill()
        for solver in solvers:
            with suppress(psutil.NoSuchProcess):
                solver.kill()
    site.relieve()
    assert site.totals(thread) == [100, 200, 300]
    assert site.model_calls == [100, 200, 300]


@pytest.mark.parametrize("posted", [False, True], ids=["before the post lands", "after the post lands"])
def test_killed_between_storing_and_posting(site, posted):
    allot = site.start()
    gate = site.slack.hold("chat.postMessage", after=posted)
    if not posted:
        site.slack.fail("chat.postMessage", 500)
    thread = site.ask(100, 200)
    site.wait(gate.reached.is_set)
    allot.kill()
    gate.release()
    assert len(site.slack.replies(thread)) == posted
    site.relieve()
    assert site.totals(thread) == [100, 200]
    assert site.model_calls == [100, 200]
    assert site.query("SELECT count(*) FROM revisions") == 2


def test_a_worker_with_no_socket_finishes_for_one_that_never_returns(site):
    allot = site.start()
    hold_the_model(site)
    thread = site.ask(100, 200)
    site.claude.wait_for(1)
    worker = site.relieve("worker")
    allot.kill()
    assert site.totals(thread) == [100, 200]
    assert site.slack.connections == 0
    site.wait(lambda: "Took over turns" in worker.output)


def test_a_frozen_worker_that_wakes_posts_nothing_twice(postgres_site):
    site = postgres_site
    frozen, gate = site.start(), hold_the_model(site)
    thread = site.ask(100)
    site.claude.wait_for(1)
    frozen.send(signal.SIGSTOP)
    worker = site.relieve("worker")
    assert site.totals(thread) == [100]
    assert worker.stop() == 0
    gate.set()
    frozen.send(signal.SIGCONT)
    site.ask(200, thread=thread)
    site.settle()
    assert frozen.stop() == 0
    assert site.totals(thread) == [100, 200]


def test_a_second_process_leaves_running_turns_alone(site):
    site.start()
    gate = hold_the_model(site)
    thread = site.ask(100)
    site.claude.wait_for(1)
    site.start("worker")
    for _ in range(2):  # Each beat goes with a look for workers to relieve.
        beat = site.query("SELECT min(at) FROM heartbeats")
        site.wait(lambda beat=beat: site.query("SELECT min(at) FROM heartbeats") != beat)
    gate.set()
    assert site.totals(thread) == [100]
    assert site.model_calls == [100]


def test_processes_that_start_together_migrate_once(site):
    for process in [site.launch(command) for command in ("serve", "worker", "worker")]:
        process.__enter__()
    assert site.query("SELECT count(*) FROM alembic_version") == 1
    assert site.totals(site.ask(100)) == [100]
    assert [entry for each in site.processes for entry in each.logs if entry["level"] == "error"] == []


def test_a_message_is_not_acknowledged_until_it_is_stored(sqlite_site, tmp_path):
    site = sqlite_site
    allot = site.start()
    site.slack.retry_after = 1
    hold_the_model(site)
    with closing(sqlite3.connect(tmp_path / "allot.sqlite", timeout=60)) as other:
        other.execute("BEGIN IMMEDIATE")
        sent = site.slack.say(f"@Allot {numbered.asking_for(100)}")
        site.wait(lambda: all(envelope.attempts > 1 for envelope in sent.envelopes))
        assert not any(envelope.ack is not None for envelope in sent.envelopes)
    site.wait(lambda: sent.acked)
    site.claude.wait_for(1)
    allot.kill()
    site.start()
    assert site.totals(sent.thread) == [100]


def test_a_question_is_answered_after_a_restart_and_a_second_delivery_is_dropped(sqlite_site):
    site = sqlite_site
    allot = site.start()
    site.claude.script(text("What is the total?"))
    first = site.slack.say("@Allot help me with rent, food and fun")
    [question] = site.wait(lambda: site.slack.replies(first.thread))
    assert "What is the total?" in question.text
    assert allot.stop(signal.SIGINT) == 0
    site.start()
    answer = site.slack.say(numbered.asking_for(100), thread=first.thread)
    for sent in (answer, site.slack.redeliver(answer), site.slack.redeliver(first)):
        site.wait(lambda sent=sent: sent.acked)
    assert site.totals(first.thread) == [None, 100]
    assert len(site.claude.requests) == 2

"""A long run on PostgreSQL: plans, entries and reminders, with a worker killed every minute.

    python -m tests.bench.soak [--turns 10000]

The threads take turns. Each gets a plan through the model, a reminder, and then entries and new plans in
alternation. Every reply holds a figure that only its own message can give: a plan's total, or the sum of the
thread's entries. It exits 1 if a reply or a reminder is lost, doubled or out of order.
"""

import argparse
import re
import sys
import tempfile
import time
from collections import Counter, defaultdict
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta

from tests.bench.load import FIRST, Service, megabytes, model
from tests.support import numbered
from tests.support.postgres import Postgres
from tests.support.slack import Slack

KILL_SECONDS = 60
PATIENCE = 180
REMINDER, SCHEDULED = "This is a reminder", "Every day at"


def script(options):
    """Each message's thread, its words, and what identifies its reply."""
    spent, minutes = Counter(), options.turns / options.rate / 60
    for index in range(options.turns):
        turn, thread = divmod(index, options.threads)
        if turn == 1:
            due = datetime.now(UTC) + timedelta(minutes=3 + thread / options.threads * minutes / 2)
            yield thread, f"remind every day {due:%H:%M}", "scheduled"
        elif turn % 2:
            spent[thread] += turn
            yield thread, f"spent {turn} on food", f"spent {spent[thread]}"
        else:
            yield thread, numbered.asking_for(FIRST + index), f"plan {FIRST + index}"


def mark(text):
    if REMINDER in text:
        return "reminder"
    if total := numbered.total_in(text):
        return f"plan {total}"
    if found := re.search(r"Food: \$([\d,]+) of", text):
        return f"spent {found[1].replace(',', '')}"
    return "scheduled" if SCHEDULED in text else text


def mistakes(slack, threads, expected):
    counts = Counter(dict.fromkeys(["lost", "doubled or stray", "out of order", "not reminded once"], 0))
    for thread, wanted in expected.items():
        marks = [mark(message.text) for message in slack.replies(threads[thread])]
        replies = [each for each in marks if each != "reminder"]
        counts["lost"] += (Counter(wanted) - Counter(replies)).total()
        counts["doubled or stray"] += (Counter(replies) - Counter(wanted)).total()
        counts["out of order"] += sorted(replies) == sorted(wanted) and replies != wanted
        counts["not reminded once"] += marks.count("reminder") != 1
        if replies != wanted:
            print(f"Thread {thread} got {replies}, not {wanted}")
    return counts


def run(options, folder, url):
    with Slack() as slack, model(2) as (claude, _count_calls), ExitStack() as stack:
        env = slack.env | claude | {"ALLOT_DATABASE_URL": url}
        serve = stack.enter_context(Service(folder, "serve", env=env))
        workers = [stack.enter_context(Service(folder, "worker", env=env)) for _ in range(2)]
        threads, expected, kills, started = {}, defaultdict(list), 0, time.monotonic()

        def pause(until):
            nonlocal kills
            time.sleep(max(0, until - time.monotonic()))
            if time.monotonic() - started > KILL_SECONDS * (kills + 1):
                workers.pop(0).kill()
                workers.append(stack.push(Service(folder, "worker", env=env)))
                kills += 1
                memory = "{:.0f} MB, {:.0f} with its solvers".format(*megabytes(serve))
                print(f"minute {kills}: {len(slack.posted()):,} posts; serve has {memory}", flush=True)

        for index, (thread, words, reply) in enumerate(script(options)):
            pause(started + index / options.rate)
            threads[thread] = slack.say(f"@Allot {words}", thread=threads.get(thread)).thread
            expected[thread].append(reply)
        posts, moved = 0, time.monotonic()
        while posts < options.turns + options.threads and time.monotonic() - moved < PATIENCE:
            pause(time.monotonic() + 1)
            if len(slack.posted()) > posts:
                posts, moved = len(slack.posted()), time.monotonic()
        time.sleep(30)  # For any second copy to show.
        print(f"{posts:,} posts in {moved - started:.0f} s, with {kills} workers killed")
        return mistakes(slack, threads, expected)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--turns", type=int, default=10_000)
    parser.add_argument("--threads", type=int, default=200)
    parser.add_argument("--rate", type=float, default=10, help="messages a second")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, Postgres(durable=True) as postgres:
        counts = run(options, folder, postgres.new_database())
    print(dict(counts))
    return any(counts.values())


if __name__ == "__main__":
    sys.exit(main())

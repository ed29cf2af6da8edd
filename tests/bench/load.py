"""Real processes under load, on loopback, beside a bare Bolt echo bot that gets the same traffic.

    python -m tests.bench.load                      # 1,000 turns over 200 threads, on both databases
    python -m tests.bench.load --turns 60 --threads 12 --only sqlite

Slack and Claude are the tests' stand-ins. Every turn makes one model call and one solve. On PostgreSQL,
`allot serve` runs beside two workers, and the busier of those is killed when a third of the replies are in.
It exits 1 if a reply is lost, doubled or out of order.
"""

import argparse
import multiprocessing
import statistics
import sys
import tempfile
import time
from collections import Counter, defaultdict
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path

import psutil
from prometheus_client.parser import text_string_to_metric_families

from tests.support import numbered
from tests.support.claude import ClaudeServer, reply
from tests.support.postgres import Postgres, free_port
from tests.support.process import Allot, fetch, sqlite_url, wait_for
from tests.support.slack import Slack

FIRST = 1000
"""The number of the first message under load. The model answers lower ones at once."""
IDLE_SAMPLES = 30
QUICK = (
    "total 5000; rent 2200; groceries >= 600; want dining >= 400; want savings >= 2000; want travel >= 300"
)
ECHO = (sys.executable, "-P", str(Path(__file__).with_name("echo_bot.py")))
# Linux shares the CPU between sessions, and each PostgreSQL backend has its own. So has a real service.
Service = partial(Allot, start_new_session=True)


def serve_model(pipe, seconds):
    """In a process of its own, so that it does not delay the Slack stand-in's clock."""

    def answer(request):
        return reply(numbered.plan(request), delay=seconds * (numbered.number_in(request) >= FIRST))

    with ClaudeServer() as claude:
        claude.respond_with(answer)
        pipe.send(claude.env)
        pipe.recv()
        pipe.send(sum(numbered.number_in(request) >= FIRST for request in claude.requests))


@contextmanager
def model(seconds):
    """Its settings, and a function that ends it and counts its calls under load."""
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=serve_model, args=(theirs, seconds), daemon=True)
    process.start()
    theirs.close()
    try:
        yield ours.recv(), lambda: ours.send("stop") or ours.recv()
    finally:
        process.terminate()


def megabytes(process):
    """Resident memory of a process alone, and with its solver workers."""
    sizes = []
    for member in [psutil.Process(process.pid), *process.children]:
        with suppress(psutil.NoSuchProcess):
            sizes.append(member.memory_info().rss / 1e6)
    return sizes[0], sum(sizes)


def turns_held(port):
    families = text_string_to_metric_families(fetch(f"http://127.0.0.1:{port}/metrics"))
    return next(int(each.samples[0].value) for each in families if each.name == "allot_turns_held")


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


def idle_ms(send, answers):
    """From sending to the reply, one at a time, after five to warm up."""
    times = []
    for number in range(1, IDLE_SAMPLES + 6):
        time.sleep(0.2)
        before, started = len(answers()), time.monotonic()
        send(number)
        [answer] = wait_for(lambda before=before: answers()[before:])
        times.append((answer.at - started) * 1000)
    return statistics.median(times[5:]), percentile(times[5:], 0.95)


def flood(slack, options, watch):
    """Send every message at a steady rate, round the threads, and wait for the replies."""
    threads, asked, sent = {}, defaultdict(list), []
    before, started = len(slack.posted()), time.monotonic()
    progress = [0, started]

    def replies():
        count = len(slack.posted()) - before
        if count > progress[0]:
            progress[:] = count, time.monotonic()
        watch(count)
        return count

    for index in range(options.turns):
        time.sleep(max(0, started + index / options.rate - time.monotonic()))
        thread = threads.get(index % options.threads)
        words = numbered.asking_for(FIRST + index)
        sent.append(slack.say(words if thread else f"@Allot {words}", thread=thread))
        threads[index % options.threads] = sent[-1].thread
        asked[sent[-1].thread].append(FIRST + index)
        if index % 10 == 0:
            replies()
    while replies() < options.turns and time.monotonic() - progress[1] < 90:
        time.sleep(0.2)
    time.sleep(3)  # For any second copy to show.
    acks = [each.ack_seconds for delivery in sent for each in delivery.envelopes]
    acks = [float("inf") if seconds is None else seconds * 1000 for seconds in acks]
    figures = {
        "acknowledgement p50, ms": statistics.median(acks),
        "acknowledgement p99, ms": percentile(acks, 0.99),
        "seconds for all": progress[1] - started,
    }
    return figures, asked


def mistakes(slack, asked):
    counts = Counter({"lost": 0, "doubled": 0, "threads out of order": 0})
    for thread, numbers in asked.items():
        totals = [numbered.total_in(message.text) or 0 for message in slack.replies(thread)]
        counts["lost"] += len(set(numbers) - set(totals))
        counts["doubled"] += len(totals) - len(set(totals))
        counts["threads out of order"] += totals != sorted(totals)
    return dict(counts)


def idle_turn(slack):
    median, high = idle_ms(lambda number: slack.say(f"@Allot {numbered.asking_for(number)}"), slack.posted)
    return {"idle turn, instant model, p50, ms": median, "idle turn, instant model, p95, ms": high}


def measure_echo(options, folder):
    with Slack() as slack, ExitStack() as stack:
        bot = stack.push(Service(folder, env=slack.env, command=ECHO))
        bot.wait(lambda: slack.connections)
        figures = idle_turn(slack) | flood(slack, options, lambda _: None)[0]
        return figures | {"peak with solvers, MB": megabytes(bot)[1]}


def measure_allot(options, folder, url, workers):
    with Slack() as slack, model(options.model_seconds) as (claude, count_calls), ExitStack() as stack:
        env = slack.env | claude | {"ALLOT_DATABASE_URL": url}
        serve = stack.enter_context(Service(folder, "serve", env=env))
        ports = {}
        for port in [free_port() for _ in range(workers)]:
            worker = Service(folder, "worker", env=env | {"ALLOT_METRICS_PORT": str(port)})
            ports[stack.enter_context(worker)] = port
        figures = idle_turn(slack)
        quick = idle_ms(lambda _: slack.command(QUICK), slack.ephemeral)
        assert all("$200 short" in answer.text for answer in slack.ephemeral()), "A quick solve failed"
        figures["idle quick solve p50, ms"], figures["idle quick solve p95, ms"] = quick
        memory, killed = {}, {}

        def watch(replies):
            memory[replies] = megabytes(serve)
            if ports and not killed and replies >= options.turns / 3:
                held = {worker: turns_held(port) for worker, port in ports.items()}
                victim = max(held, key=held.get)
                victim.kill()
                killed["turns held by the killed worker"] = held[victim]

        loaded, asked = flood(slack, options, watch)
        halfway = min(memory, key=lambda replies: abs(replies - options.turns / 2))
        return figures | loaded | mistakes(slack, asked) | killed | {
            "model calls": count_calls(),
            "process halfway, MB": memory[halfway][0],
            "process at the end, MB": memory[max(memory)][0],
            "peak with solvers, MB": max(total for _, total in memory.values()),
        }  # fmt: skip


def report(columns):
    echo = columns["Bolt echo"]
    print(f"{'':36}" + "".join(f"{name:>22}" for name in columns))
    for row in dict.fromkeys(row for figures in reversed(columns.values()) for row in figures):
        cells = []
        for figures in columns.values():
            value = figures.get(row)
            cell = "" if value is None else f"{value:,}" if isinstance(value, int) else f"{value:,.1f}"
            cells.append(
                f"{cell} ({value / echo[row]:.1f}×)" if row in echo and figures is not echo else cell
            )
        print(f"{row:36}" + "".join(f"{cell:>22}" for cell in cells))


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--turns", type=int, default=1000)
    parser.add_argument("--threads", type=int, default=200)
    parser.add_argument("--rate", type=float, default=10, help="messages a second")
    parser.add_argument("--model-seconds", type=float, default=2)
    parser.add_argument("--only", choices=["sqlite", "postgres"])
    options = parser.parse_args()
    print(f"{options.turns:,} turns over {options.threads} threads, {options.rate:g} a second", flush=True)
    with tempfile.TemporaryDirectory() as folder:
        columns = {"Bolt echo": measure_echo(options, folder)}
        if options.only != "postgres":
            columns["SQLite"] = measure_allot(options, folder, sqlite_url(folder), workers=0)
        if options.only != "sqlite":
            with Postgres(durable=True) as postgres:
                columns["PostgreSQL"] = measure_allot(options, folder, postgres.new_database(), workers=2)
    report(columns)
    faults = ("lost", "doubled", "threads out of order")
    return any(figures.get(fault) for figures in columns.values() for fault in faults)


if __name__ == "__main__":
    sys.exit(main())

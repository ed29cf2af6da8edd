"""Run a release, and keep what it stores and offers. README.md says how. It is written for version 1."""

import json
import re
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import sqlalchemy as sa
from pydantic import TypeAdapter

from core.problem import Problem
from core.problem.intents import Intent
from core.report.reply import Action
from core.store.database import parse_url
from tests.released.clients import SLACK_URL, Page, api, post
from tests.released.surface import facts
from tests.support import numbered
from tests.support.claude import ClaudeServer, tool
from tests.support.postgres import Postgres
from tests.support.process import Allot, run_allot, sqlite_url
from tests.support.slack import ANA, BEN, Slack

PLAN = "total 5000; rent 2200; want savings >= 3000"
SMALL = "total 900; hall 600; rest band"
SHEET = {"team.csv": b"name,amount\nRent,2000\nTravel,1000\n"}
TWO_YEARS = {"years.csv": b"name,2024 Budget,2025 Budget\nRent,500,600\nFood,300,400\n"}
USD = {"dimension": "USD"}
OFFSITE = {
    "title": "Offsite",
    "budgets": [USD | {"limit": "12000.50"}, {"dimension": "hours", "limit": 40}],
    "definitions": [{"name": "people", "expression": 17}],
    "variables": [
        {"name": "rooms", "kind": "count", "costs": [USD | {"amount": 480}], "group": "Stay"},
        {
            "name": "café",
            "label": "Café",
            "lower_bound": 100,
            "upper_bound": 900,
            "step": 50,
            "group": "Stay",
        },
        {
            "name": "talk",
            "kind": "choice",
            "costs": [USD | {"amount": 700}, {"dimension": "joy", "amount": 3}],
        },
        {"name": "yacht", "kind": "choice", "costs": [USD | {"amount": 50000}]},
        {"name": "planning", "unit": "hours", "upper_bound": 30},
        {"name": "dinner", "weight": 2},
        {"name": "interest"},
    ],
    "constraints": [
        {"id": "beds", "expression": "rooms >= people / 2", "description": "Two to a room"},
        {"expression": "interest >= 100"},
        {"id": "feast", "expression": "dinner >= 20000", "constraint_type": "soft", "priority": 2},
        {"id": "speaker", "expression": "talk", "constraint_type": "soft", "priority": 1},
    ],
    "objective": {"direction": "maximize", "expression": "used(joy)"},
    "weights": [USD | {"weight": 1}],
    "assumptions": ["Two nights"],
}
EDITS = [
    {"op": "set_budget", "budget": USD | {"limit": 1200}},
    {"op": "set_definition", "definition": {"name": "guests", "expression": 20}},
    {"op": "set_line", "line": {"name": "cake"}},
    {"op": "set_line", "line": {"name": "spare"}},
    {"op": "set_rule", "rule": {"id": "cake", "expression": "cake == guests"}},
    {"op": "rewrite", "id": "cake", "expression": "cake == 5 * guests"},
    {"op": "rank", "id": "cake", "constraint_type": "soft", "priority": 1},
    {"op": "remove_name", "name": "spare"},
    {"op": "set_policy", "title": "Party"},
]
MAPPING = {
    "columns": [{"column": "A", "role": "name"}, {"column": "B", "role": "amount"}],
    "row_rules": [{"expression": "{line} >= 90% * {amount}", "only": ["Rent"]}],
    "total": "2400",
}
PARTY = {
    "budgets": [USD | {"limit": 1000}],
    "variables": [{"name": "hall"}, {"name": "band"}],
    "constraints": [{"id": "hall", "expression": "hall == 600"}],
}
VERBS = {
    "map_sheet": {"mapping": MAPPING},
    "create": {"problem": PARTY},
    "revise": {"edits": EDITS, "what_if": True},
    "adopt": {},
    "why": {},
    "probe": {"goal": "maximize", "expression": "band", "edits": [{"op": "remove_name", "name": "cake"}]},
    "compare": {"first": 1},
    "restore": {},
    "show": {"what": "plan"},
    "export": {"format": "csv"},
    "ask": {"text": "For how many?", "suggestions": ["Ten"]},
    "stay_silent": {},
    "add_standing": {"kind": "rule", "value": "reserve >= 10% * total"},
    "remove_standing": {"number": 1},
    "agree": {},
    "share": {},
    "copy_plan": {"plan_id": 1},
    "forget": {"confirmed": True},
}


def on_the_web(allot):
    Page(allot, "verbs").say("", SHEET)
    talks = {
        "wish": [PLAN, "why", "how high could savings go", "export csv", "versions"],
        "edits": [SMALL, "total 1000", "let guests = 20", "add cake 5 * guests", "add spare 10", "hall 500"],
        "what-if": [SMALL, "what if total 1500"],
        "impossible": [SMALL, "add lights 400"],
        "confirming": [SMALL, "forget"],
        "no-total": ["hall 600; band 200"],
        "stale": [SMALL],
    }
    talks["edits"] += ["make 2 soft", "remove spare", "title: Party", "drop 3", "undo", "compare v1"]
    for name, messages in talks.items():
        for message in messages:
            Page(allot, name).say(message)
    Page(allot, "sheet").say("fit this into 80%", SHEET)
    Page(allot, "sheet-question").say("", TWO_YEARS)
    Page(allot, "offsite").say("", {"offsite.json": json.dumps(OFFSITE).encode()})
    earlier = [{"role": "user", "content": "Hello"}]
    post(allot, "/api/agent/solve", conversation_id="api", conversation_history=earlier, message=SMALL)
    api(allot, "api", "hall 450")


def on_slack(slack):
    def say(text, user=ANA, thread=None, **place):
        before = len(slack.posted(**place))
        sent = slack.say(f"@Allot {text}", user, thread=thread, **place)
        slack.wait(lambda: len(slack.posted(**place)) > before)
        return sent.thread

    threads = {"agreed": say(SMALL), "copied": say(SMALL)}
    say("agree", thread=threads["agreed"])
    say("hall 700", BEN, threads["agreed"])
    rules = say("always reserve >= 10%", BEN, channel="C0RULES")
    for text in ("channel locale en_GB", "remove standing 2", "channel currency EUR"):
        say(text, BEN, rules, channel="C0RULES")
    slack.command(SMALL)
    slack.wait(lambda: any(message.buttons for message in slack.ephemeral()))
    return threads


def cut_short(allot, slack, claude, engine, threads):
    """Leave two turns decided, one waiting with its model call paid for, and two that have not begun."""

    def count(rows):
        with engine.connect() as db:
            return db.scalar(sa.text(f"SELECT count(*) FROM {rows}"))

    def held(text, thread=None):
        gate = slack.hold("chat.postMessage")
        sent = slack.say(f"@Allot {text}", thread=thread)
        allot.wait(gate.reached.is_set)
        return sent.thread

    claude.script(tool("ask_question", question="How much is there?", suggestions=[SMALL]))
    Page(allot, "suggested").say("Plan a party")
    claude.script(tool("run_command", command="add_standing", value="reserve >= 10% * total"))
    Page(allot, "confirming-rule").say("We should always keep a tenth back")
    claude.respond_with(numbered.plan)
    with engine.connect() as db:
        plan = db.scalar(sa.text("SELECT min(id) FROM conversations WHERE platform = 'slack'"))
    held(f"copy {plan}", threads["copied"])
    threads["decided"] = held(numbered.asking_for(100))
    slack.say(f"@Allot {numbered.asking_for(200)}", thread=threads["decided"])
    slack.say("@Allot fit this into 80%", thread=threads["decided"], files=SHEET)
    solvers = allot.children
    for solver in solvers:
        solver.suspend()
    threads["waiting"] = slack.say(f"@Allot {numbered.asking_for(300)}").thread
    allot.wait(lambda: count("messages WHERE state != 'done'") == 5)
    allot.wait(lambda: count("model_calls WHERE response IS NOT NULL") == 1)
    allot.kill()
    for solver in solvers:
        solver.kill()


def add_a_button_for_every_verb(engine):
    """No reply offers some of these, but the release would store and obey each."""
    add = sa.text("INSERT INTO buttons VALUES (:token, 1, :verb, :action, false)")
    with engine.begin() as db:
        for verb, fields in VERBS.items():
            action = Action(intent=TypeAdapter(Intent).validate_python({"verb": verb, **fields}))
            db.execute(add, {"token": f"verb-{verb}", "verb": verb, "action": action.model_dump_json()})


def fill(folder, url):
    """Returns what Slack holds afterwards, and the stand-in's address."""
    engine = sa.create_engine(parse_url(url), poolclass=sa.NullPool)
    with Slack() as slack, ClaudeServer() as claude:
        env = slack.env | {
            "ALLOT_DATABASE_URL": url,
            "ALLOT_SOLVER_WORKERS": "1",
            "ALLOT_SOLVER_SECONDS": "600",
        }
        with Allot(folder, "serve", env=env) as allot:
            on_the_web(allot)
            threads = on_slack(slack)
            allot.stop()
        with Allot(folder, "serve", env=env | claude.env) as allot:
            cut_short(allot, slack, claude, engine, threads)
        add_a_button_for_every_verb(engine)
        kept = ("channel", "ts", "user", "payload", "thread", "only_for")
        messages = [{key: getattr(message, key) for key in kept} for message in slack.messages]
        files = {key: [each.name, each.data.decode()] for key, each in slack.uploads.items()}
        return {"threads": threads, "files": files, "messages": messages}, slack.url


def keep(out, name, dump, held, url):
    (out / f"{name}.sql").write_text(dump.replace(url, SLACK_URL), "utf-8")
    (out / f"{name}-slack.json").write_text(json.dumps(held) + "\n")


def main(out):
    out.mkdir()
    (out / "surface.txt").write_text("".join(f"{fact}\n" for fact in sorted(facts())))
    with tempfile.TemporaryDirectory() as folder:
        whole = out / "problem.json"
        whole.write_text(Problem.model_validate(OFFSITE).model_dump_json(indent=1) + "\n", "utf-8")
        for kind in ("xlsx", "csv", "json"):
            done = run_allot(folder, "solve", whole, "--json", "--export", out / f"export.{kind}")
            assert done.returncode == 0, done.stderr
        (out / "result.json").write_text(done.stdout)
        held = fill(folder, sqlite_url(folder))
        with closing(sqlite3.connect(f"{folder}/allot.sqlite")) as db:
            keep(out, "sqlite", "\n".join(db.iterdump()) + "\n", *held)
        with Postgres() as server:
            held = fill(folder, url := server.new_database())
            command = ["pg_dump", "--inserts", "--no-owner", "--no-privileges", url]
            dump = subprocess.check_output(command, encoding="utf-8")
            keep(out, "postgres", re.sub(r"(?m)^\\(un)?restrict .*\n", "", dump), *held)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())

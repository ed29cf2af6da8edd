"""Every command as it is typed, and as Claude calls it. A new one needs a row in each table."""

import re
from pathlib import Path

import pytest

from core.conversation.commands import COMMANDS
from core.conversation.commands.adopt import Adopt
from core.conversation.commands.agree import Agree
from core.conversation.commands.approve_part import ApprovePart
from core.conversation.commands.carry import Carry
from core.conversation.commands.compare import Compare
from core.conversation.commands.copy_plan import CopyPlan
from core.conversation.commands.correct_entry import CorrectEntry
from core.conversation.commands.current_plan import CurrentPlan
from core.conversation.commands.entries import ListEntries
from core.conversation.commands.export import Export
from core.conversation.commands.forget import Forget
from core.conversation.commands.import_file import ImportFile
from core.conversation.commands.map_sheet import MapSheet
from core.conversation.commands.next_period import NextPeriod
from core.conversation.commands.people import People
from core.conversation.commands.rate import Rate
from core.conversation.commands.record import RecordEntries
from core.conversation.commands.reject import Reject
from core.conversation.commands.remind import Remind
from core.conversation.commands.remove_standing import RemoveStanding
from core.conversation.commands.rename import Rename
from core.conversation.commands.replan import Replan
from core.conversation.commands.report import Report
from core.conversation.commands.restore import Restore
from core.conversation.commands.retitle import Retitle
from core.conversation.commands.set_language import SetLanguage
from core.conversation.commands.settle import Settle
from core.conversation.commands.share import Share
from core.conversation.commands.sort_payees import SortPayees
from core.conversation.commands.start_over import StartOver
from core.conversation.commands.status import Status
from core.conversation.commands.undo_entries import UndoEntries
from core.conversation.commands.waiting import Waiting
from core.conversation.commands.when import When
from core.conversation.commands.why import Why
from core.conversation.commands.workspace import WorkspaceSettings
from core.conversation.questions import Decline
from core.problem import Problem
from core.problem.intents import AddStanding, Ask, Asked, Create, Intent, Probe, Revise, Show, StaySilent

EXAMPLE = "total $5,000; rent 2200; groceries at least 600; want dining >= 400; want savings >= 40%; rest fun"
HOME = COMMANDS.read(EXAMPLE).problem
TYPED = {
    "undo": Restore(),
    "sort payees": SortPayees(),
    "redo 2": Restore(direction="redo", steps=2),
    "back to v3": Restore(version=3),
    "why": Why(),
    "Why 5?": Why(rule_id="r4"),
    "why savings": Why(rule_id="r4"),
    "how high could dining go?": Probe(goal="maximize", expression="dining"),
    "min savings": Probe(goal="minimize", expression="savings"),
    "what is rent + groceries": Probe(goal="evaluate", expression="rent + groceries"),
    "compare v1 and v3": Compare(first=1, second=3),
    "adopt": Adopt(),
    "agree": Agree(),
    "chart": Show(what="chart"),
    "export csv": Export(format="csv"),
    "always reserve at least 10%": AddStanding(kind="rule", value="reserve >= 10% * total"),
    "always keep 10% in reserve": AddStanding(kind="rule", value="reserve >= 10% * total"),
    "channel currency €": AddStanding(kind="currency", value="EUR"),
    "channel locale de-de": AddStanding(kind="locale", value="de_DE"),
    "drop standing 2": RemoveStanding(number=2),
    "server settings": WorkspaceSettings(),
    "workspace currency €": WorkspaceSettings(change=AddStanding(kind="currency", value="EUR")),
    "copy 12": CopyPlan(plan_id=12),
    "share": Share(),
    "answer in German": SetLanguage(value="German"),
    "spent 86 on groceries": RecordEntries(words="spent 86 on groceries"),
    "status 2027-01 chart": Status(period="2027-01", chart=True),
    "entries groceries before 30": ListEntries(line="groceries", before=30),
    "move entry 3 to Dining": CorrectEntry(number=3, to="Dining"),
    "undo entry": UndoEntries(),
    "replan": Replan(),
    "When are we debt-free?": When(about="debt_free"),
    "stop carrying dining": Carry(line="dining", stop=True),
    "next month": NextPeriod(),
    "use this plan": CurrentPlan(do="set"),
    'rename fun to "Days out"': Rename(line="fun", to="Days out"),
    "forget": Forget(),
    "rate EUR 1.08": Rate(currency="eur", value="1.08"),
    "people Ana, Ben": People(names=["Ana", "Ben"]),
    "settle up": Settle(),
    "report": Report(),
    "remind every monday 9:00": Remind(every="monday 9:00"),
    "cancel": Decline(),
    "waiting": Waiting(),
    "reject v3": Reject(version=3),
    "approve half of v3": ApprovePart(version=3, part="half"),
    "Let's start over": StartOver(),
    "call this budget Trip; rent 5": Retitle(title="Trip; rent 5"),
}
CALLS = [
    (
        "run_command",
        {"command": "rate", "currency": "EUR", "value": "1.08"},
        Rate(currency="EUR", value="1.08"),
    ),
    ("run_command", {"command": "people", "names": ["Ana"]}, People(names=["Ana"])),
    ("run_command", {"command": "settle"}, Settle()),
    ("run_command", {"command": "set_language", "value": "de"}, SetLanguage(value="de")),
    ("run_command", {"command": "report"}, Report()),
    ("run_command", {"command": "remind", "every": "monday 9:00"}, Remind(every="monday 9:00")),
    ("create_constraint_problem", {}, Create(problem=Problem())),
    (
        "revise_problem",
        {"edits": [{"op": "remove_name", "name": "fun"}], "what_if": True},
        Revise(edits=[{"op": "remove_name", "name": "fun"}], what_if=True),
    ),
    ("restore_revision", {"direction": "redo", "steps": 2}, Restore(direction="redo", steps=2)),
    ("restore_revision", {"version": 4}, Restore(version=4)),
    ("probe_problem", {"goal": "why"}, Why()),
    (
        "probe_problem",
        {"goal": "minimize", "expression": "fun"},
        Probe(goal="minimize", expression="fun"),
    ),
    ("probe_problem", {"goal": "compare", "first": 1, "second": 3}, Compare(first=1, second=3)),
    (
        "ask_question",
        {"question": "?", "suggestions": [*"a abcdef"]},
        Ask(text="?", suggestions=[*"abcde"]),
    ),
    ("stay_silent", {"reason": "side talk"}, StaySilent()),
    ("map_sheet", {"total": "80%"}, MapSheet(mapping={"total": "80%"})),
    ("run_command", {"command": "chart"}, Show(what="chart")),
    ("run_command", {"command": "export", "format": "csv"}, Export(format="csv")),
    ("run_command", {"command": "copy_plan", "number": 7}, CopyPlan(plan_id=7)),
    (
        "run_command",
        {"command": "add_standing", "kind": "currency", "value": "EUR"},
        AddStanding(kind="currency", value="EUR"),
    ),
    ("run_command", {"command": "remove_standing", "number": 2}, RemoveStanding(number=2)),
    ("run_command", {"command": "agree"}, Agree()),
    ("run_command", {"command": "adopt", "number": 5}, Adopt(version=5)),
    ("run_command", {"command": "waiting"}, Waiting()),
    ("run_command", {"command": "reject", "number": 3}, Reject(version=3)),
    (
        "run_command",
        {"command": "approve_part", "number": 3, "value": "half"},
        ApprovePart(version=3, part="half"),
    ),
    (
        "probe_problem",
        {"goal": "evaluate", "expression": "used", "also": [{"expression": "left * 0.9", "unit": "EUR"}]},
        Probe(goal="evaluate", expression="used", also=[Asked(expression="left * 0.9", unit="EUR")]),
    ),
    ("run_command", {"command": "share"}, Share()),
    ("record_entries", {"entries": [{"amount": "86"}]}, RecordEntries(entries=[{"amount": "86"}])),
    ("run_command", {"command": "status", "period": "2027-01"}, Status(period="2027-01")),
    ("run_command", {"command": "entries", "line": "fun"}, ListEntries(line="fun")),
    (
        "run_command",
        {"command": "correct_entry", "number": 3, "amount": 68},
        CorrectEntry(number=3, amount="68"),
    ),
    ("probe_problem", {"goal": "when", "about": "runway"}, When(about="runway")),
    ("run_command", {"command": "replan"}, Replan()),
    ("run_command", {"command": "carry", "line": "fun"}, Carry(line="fun")),
    ("run_command", {"command": "next_period"}, NextPeriod()),
    ("run_command", {"command": "current_plan", "do": "set"}, CurrentPlan(do="set")),
    ("run_command", {"command": "forget"}, Forget(confirmed=False)),
]


@pytest.mark.parametrize("text", TYPED)
def test_a_command(text):
    assert COMMANDS.read(text, HOME) == TYPED[text]


def test_everything_that_is_not_claudes_own_needs_no_key():
    typed = {type(COMMANDS.read(text, HOME)) for text in [*TYPED, "rent 5", "new: total 90; add fun"]}
    assert {each.intent for each in COMMANDS.all} - typed == {Ask, StaySilent, MapSheet, ImportFile}


@pytest.mark.parametrize(("name", "arguments", "intent"), CALLS)
def test_each_call_means_its_intent(name, arguments, intent):
    assert COMMANDS.tools.intent_of(name, arguments, HOME) == intent


def test_every_intent_can_be_asked_for_in_plain_words():
    assert {type(intent) for *_, intent in CALLS} == {each.intent for each in COMMANDS.all if each.tool}


def test_every_example_in_the_manual_is_read():
    """Its first table starts a budget, and the later ones follow the example at its top."""
    manual = (Path(__file__).parents[2] / "docs" / "quick-syntax.md").read_text(encoding="utf-8")
    starting, following = manual.split("## In a thread")

    def examples(part):
        cells = re.findall(r"^\| (`.+?`) \|", part.split("## Over time")[0], re.MULTILINE)
        return [example for cell in cells for example in re.findall("`(.+?)`", cell)]

    context = "add rent; option audit: 100 + 5 value; count desks: 50"
    starts = [
        f"{each}; {context}" if re.match("total|income", each) else f"total 9000; {context}; {each}"
        for each in examples(starting)
    ]
    assert min(len(starts), len(examples(following))) > 25
    assert {type(COMMANDS.read(text)) for text in starts} == {Create}
    assert all(isinstance(COMMANDS.read(text, HOME), Intent) for text in examples(following))


def test_every_example_about_time_in_the_manual_is_read():
    """Its second table has endings, and the others whole statements."""
    manual = (Path(__file__).parents[2] / "docs" / "quick-syntax.md").read_text(encoding="utf-8")
    tables = re.findall(r"(?:^\| `.*\n)+", manual.split("## Over time")[1].split("\n## ")[0], re.MULTILINE)
    statements, endings, edits = (
        re.findall("`(.+?)`", " ".join(row.split(" | ")[0] for row in table.splitlines())) for table in tables
    )
    plan = COMMANDS.read(
        "12 months from jan 2027; income 900 every 2 weeks from 8 jan; rent 9; gym 9; add food; "
        "insurance 9 in mar; debt visa 900 at 9%"
    ).problem
    texts = [*statements, *(f"tax 50 {each}" for each in endings), *edits]
    texts = [
        each for each in texts if each != "no calendar" and not re.match(r"13 weeks|3 years|jan to", each)
    ]
    assert len(texts) > 50
    assert [text for text in texts if not isinstance(COMMANDS.read(text, plan), Intent)] == []

"""Under a pseudo-language, no reply has an English word. People's own words here are Cyrillic."""

import csv
import io
import re
from typing import get_args

import openpyxl
import pytest
from matplotlib.axes import Axes

from core import i18n
from core.conversation.commands import COMMANDS
from core.incoming import Trouble
from core.language import quick
from core.language.edit import apply_edits
from core.problem import Problem, Result
from core.problem.errors import (
    AllowanceError,
    AllowanceScope,
    Mistake,
    ModelError,
    ModelFailure,
    ProblemError,
    SolverError,
)
from core.problem.intents import Probe
from core.report.answers import compare_reply, probe_reply, why_reply
from core.report.changes import change_summary
from core.report.chart import chart_reply
from core.report.errors import error_reply
from core.report.notices import delivery, platforms
from core.report.plan import grid_reply, plan_line, result_reply
from core.report.reply import Button, Item, Reply, Section
from core.report.shorten import shorten
from core.report.text import as_text
from core.report.view import Solved, View
from core.report.wording import rule_texts
from core.solver import solve
from tests.conversation.room import Room
from tests.report import dated
from tests.support.pseudo_language import PseudoCatalog, shown

NOT_LANGUAGE = [
    r"v\d+|[A-Z]\d*|USD|EUR|[a-z]{2}_[A-Z]{2}",  # Versions, cells, currencies and locales.
    r"Allot|ANTHROPIC_API_KEY|allot-reply\.txt|\.csv",
    r"(?:why|drop|skip row|column|back to|compare|approve|approve part of|reject) (?:v?\d+|[A-Z])",
]
TYPED = [
    *(words for each in COMMANDS.all for line in each.help for words in (line.words, *line.names.values())),
    'total 5000; rent 1500; food at most 500; want "eating out" >= 10%; rest savings; 120 hours; total 80%',
    "dining at least 400; dining at least 450; savings at least 40%; total 5500; want travel >= 300",
    "make 4 hard; help; adopt; total 6000; total 5; еда at most 5",
]
"""Quick syntax that replies give as examples, and which is English in every language."""

HOME = "total 5000; дом 2200; еда 600..900; want кафе >= 400; want вклад >= 2000; want море >= 10%"
PLANS = [
    HOME,
    "total 1000; count зал: 120 * 2; зал >= 2; option яхта: 5000; want яхта; rest еда",
    "total 1000; дом 800; want 1: еда >= 300; want 1: кафе >= 100; spread cuts",
    "total 100; option а: 80; option б: 80; option в: 20; want а; want б; want в",
    "total 1000; дом 900; зал <= 40; want зал >= 90; want дом <= 30%",
    "total 100; дом = 100 / 3; add еда and кафе",
    "total 300; " + "; ".join(f"счёт{n} 10" for n in range(30)) + "; want еда >= 5",
    "total 1000; дом 800; еда >= 300; зал 150",
    "total 100; еда >= 50; еда <= 20",
]
OFFSITE = {
    "budgets": [{"dimension": "USD", "limit": "18000"}, {"dimension": "часы", "limit": "40"}],
    "definitions": [{"name": "люди", "expression": "22"}],
    "variables": [
        {"name": "еда", "group": "день", "step": "5", "weight": "2", "origin": "assumed"},
        {"name": "дом", "author": "You"},
        {"name": "труд", "unit": "часы"},
        *(
            {"name": name, "kind": "choice", "costs": [{"dimension": "баллы", "amount": "3"}]}
            for name in "абв"
        ),
    ],
    "objective": {"direction": "maximize", "expression": "used(баллы)"},
    "assumptions": ["За месяц."],
}


@pytest.fixture(autouse=True)
def greek_letters(monkeypatch):
    monkeypatch.setattr(i18n, "catalog", lambda code: PseudoCatalog())
    with i18n.speaking("el"):
        yield


def english(*said, own=()):
    """The texts in replies, forms and strings with a Latin word that is neither allowed nor in `own`."""
    texts = [text for each in said for text in shown(each, isinstance(each, str)) if text]
    assert texts
    typed = {part.strip() for message in [*own, *TYPED] for part in message.split(";")} - {""}
    allowed = "|".join([*map(re.escape, sorted(typed, key=len, reverse=True)), *NOT_LANGUAGE])
    rest = {
        text: re.sub(f"(?<![A-Za-z])(?:{allowed})(?![A-Za-z])", "", text.replace("▸", "")) for text in texts
    }
    return [text for text in rest if re.search("[A-Za-z]", rest[text])]


def solved(problem):
    problem = quick.read(problem).problem if isinstance(problem, str) else problem
    return Solved(problem, solve(problem))


def test_an_untranslated_word_is_found_wherever_it_stands():
    button = Button(label="Undo", action={"says": "unseen"})
    item = Item(text=i18n._("Budget"), details=[i18n._("No such template")], buttons=[button])
    reply = Reply(
        kind="answer", title="v2 USD", sections=[Section(kind="list", title="α and β", items=[item])]
    )
    assert english(reply) == ["α and β", "No such template", "Undo"]


@pytest.mark.parametrize("text", PLANS, ids=range(len(PLANS)))
def test_plans_clashes_and_reasons(text):
    problem, result = solved(text)
    replies = [result_reply(problem, result, kind=kind) for kind in ("plan", "what_if", "proposal")]
    replies += [why_reply(problem, result, rule) for rule in [None, *problem.rule_ids()]]
    replies += [shorten(replies[0], lambda head, most=most: len(as_text(head)) < most) for most in (60, 500)]
    assert english(*replies, plan_line(problem, result), change_summary(None, problem), own=[text]) == []


@pytest.mark.parametrize("name", dated.PLANS)
def test_plans_over_time(name):
    plan, other = dated.solved(name, cyrillic=True), dated.solved("growing", cyrillic=True)
    replies = [result_reply(*plan), result_reply(*plan, earlier=other, short=True)]
    replies += [why_reply(*plan, rule) for rule in [None, *plan.problem.rule_ids()]]
    replies += [compare_reply(other, plan, (1, 2)), compare_reply(plan, other, (1, 2))]
    replies += [grid_reply(View(*plan, "en_US"), 0)] if plan.result.has_plan else []
    assert english(*replies, plan_line(*plan), change_summary(None, plan.problem)) == []


def test_results_that_are_not_final():
    problem, result = solved(HOME)
    dropped = [wish.model_copy(update={"explained": False, "abridged": True}) for wish in result.dropped]
    hurried = result.model_copy(update={"status": "feasible", "dropped": dropped})
    results = [
        hurried,
        Result(status="timeout"),
        Result(status="infeasible", explained=False),
        Result(status="unbounded"),
    ]
    assert english(*(result_reply(problem, each) for each in results), plan_line(problem, hurried)) == []


def test_every_form_of_rule():
    subjects = [
        "еда",
        "день",
        "used",
        "left",
        "used(часы)",
        "left(часы)",
        "total(часы)",
        "used(баллы)",
        "cost(а, день)",
        "а + б",
    ]
    rules = [f"{subject} {how} 2" for subject in subjects for how in ("<=", ">=", "<", ">", "==", "!=")]
    figures = [
        "10% * total",
        "люди / 3",
        "min(1, 2)",
        "max(1, 2, 3)",
        "abs(дом)",
        "abs(дом - 5)",
        "ceil(дом)",
        "floor(дом)",
    ]
    rules += [f"еда == {figure}" for figure in figures]
    rules += [
        "1 <= еда <= 5",
        "1 < еда < 5",
        "еда == дом == 5",
        "а",
        "not а",
        "а <= б",
        "а == б",
        "а and б",
        "а or б",
    ]
    rules += ["not (а or б)", "not (а and б)", "not (а and б and в)", "not (а or еда > 5)"]
    rules += [f"if ({rule}) then а" for rule in rules]
    problem = Problem.model_validate(OFFSITE | {"constraints": [{"expression": rule} for rule in rules]})
    assert english(*rule_texts(problem).values()) == []


def test_changes_goals_and_authors():
    rules = [{"expression": "еда >= 5", "origin": "channel", "author": name} for name in ("You", "Аня", None)]
    rules += [{"expression": "дом >= 5", "author": "You", "quote": "дом от 5"}]
    one, other = solved(HOME), solved(Problem.model_validate(OFFSITE | {"constraints": rules}))
    cheaper = solved(
        apply_edits(one.problem, quick.read("дом 100; spread cuts; rest еда", one.problem).edits)
    )
    for old, new in [(one, other), (other, one), (one, cheaper), (cheaper, one)]:
        replies = [result_reply(*new, earlier=old, asked_by=name) for name in ("You", "Аня")]
        summary = change_summary(old.problem, new.problem)
        assert english(*replies, compare_reply(old, new, (1, 2)), summary) == []


@pytest.mark.parametrize("goal", ["evaluate", "maximize", "minimize"])
def test_probes(goal):
    plan = solved(HOME)
    endless = Solved(plan.problem, Result(status="unbounded"))
    probe = Probe(goal=goal, expression="кафе")
    replies = [
        probe_reply(probe, one, plan=plan, hard_only=other)
        for one in (plan, endless)
        for other in (plan, endless)
    ]
    assert english(*replies) == []


def test_errors():
    errors = [SolverError(), KeyError(), *map(ModelError, get_args(ModelFailure))]
    units = ["tokens", "api_calls", "usd", "seconds", "solves"]
    errors += [AllowanceError(scope, unit, "2") for scope in get_args(AllowanceScope) for unit in units]
    errors += [ProblemError([Mistake("Нет.", "тут", "еда"), Mistake("Нет.", "", "еда", 1)] * 11)]
    assert english(*map(error_reply, errors)) == []


def test_a_chart_and_what_is_drawn_on_it(monkeypatch):
    drawn, write = [], Axes.text
    monkeypatch.setattr(
        Axes, "text", lambda axes, x, y, text, **style: drawn.append(text) or write(axes, x, y, text, **style)
    )
    replies = [chart_reply(*solved(text)) for text in (HOME + '; "\U00018d00" <= 90000', PLANS[-1])]
    replies.append(chart_reply(*dated.solved("growing", cyrillic=True)))
    assert english(*replies) == english(*drawn) == []


def test_what_platforms_say_when_something_fails():
    values = dict.fromkeys(["file", "code", "scope", "text"], "это") | {"megabytes": "10"}
    kinds = get_args(Trouble.model_fields["kind"].annotation)
    said = [platforms.trouble_text(Trouble(kind=kind, values=values)) for kind in kinds]
    said += [platforms.not_stored(), platforms.form_not_opened()]
    said += [delivery.used_reply(), delivery.not_posted_reply("это"), delivery.not_allowed_reply()]
    plan = result_reply(*solved(HOME))
    said += [platforms.without_buttons(plan, can_type=can_type) for can_type in (True, False)]
    assert english(*said, own=["/budget"]) == []


CONVERSATIONS = {
    "no plan yet": [
        "help",
        "plans",
        "standing",
        "undo",
        "chart",
        "grid",
        "why 1",
        "versions",
        "adopt",
        "дом 5",
        "как дела",
        "forget",
    ],
    "versions": [
        HOME,
        "undo",
        "дом 2000",
        "undo",
        "redo",
        "redo",
        "versions",
        "compare 1",
        "back to v1",
        "back to v9",
        "plan",
        "дом 2200",
        "share",
        "как дела",
    ],
    "agreement": [
        HOME,
        "what if total 6000",
        "adopt",
        "agree",
        "agree",
        "Боб: дом 100",
        "Боб: adopt",
        "Боб: сад 4000",
        "waiting",
        "approve part of v4",
        "approve v5",
        "reject v5",
        "reject v5",
        "Боб: undo",
        "Боб: unagree",
        "Боб: forget",
        "versions",
        "adopt",
        "unagree",
        "unagree",
    ],
    "channel": [
        HOME,
        "always запас >= 10%",
        "channel currency EUR",
        "channel locale de_DE",
        "standing",
        "plan",
        "Боб: drop standing 1",
        "drop standing 1",
        "drop standing 9",
        "plans",
        "copy 1",
        "copy 9",
        "forget",
        "forget confirm",
    ],
    "questions": [HOME, "why", "why 2", "why 99", "max кафе", "min еда", "max дом"],
    "mistakes": [
        HOME,
        "drop 99",
        "еда <= дым",
        "еда * дом <= 5",
        "еда <= (5",
        "еда <= 5 / 0",
        "total -5",
        "channel currency юань",
    ],
}


def messages(script):
    return [(text, who or "Аня") for who, _, text in (line.rpartition(": ") for line in script)]


@pytest.mark.parametrize("name", CONVERSATIONS)
async def test_conversations(name):
    talk = Room().thread("Аня")
    replies = [(await talk.say(*message)).reply for message in messages(CONVERSATIONS[name])]
    assert english(*replies, own=[text for text, _ in messages(CONVERSATIONS[name])]) == []


async def test_buttons_fresh_and_stale():
    talk = Room().thread("Аня")
    await talk.say(HOME, "Аня")
    plan = await talk.say("дом 2300", "Аня")
    labels = [label for label, button in plan.buttons.items() if not button.opens_form]
    labels.remove(i18n._("Chart"))
    replies = [(await talk.click(plan, label, "Аня")).reply for label in labels]
    assert len(replies) >= 4 and english(*replies) == []


async def test_forms():
    talk = Room().thread("Аня")
    guide = await talk.say("help", "Аня")
    new = await talk.open(guide, i18n._("New budget"))
    plan = await talk.say(HOME, "Аня")
    edit = await talk.open(plan, i18n._("Edit"))
    refused = await talk.submit(guide.action(i18n._("New budget")), "Аня", total="много")
    assert english(new, edit, refused.reply, own=["total много"]) == []


SHEETS = {
    "plain": "дом,2000\nеда,600\nкафе,\nзал,много\n",
    "two columns": "что,2024,2025\nдом,500,600\nеда,300,400\n",
    "own total": "name,amount\nдом,1000\nеда,500\nИтого,1500\n",
    "options": "name,cost,votes\nяхта,500,3\nзал,700,9\n",
    "no figures": "дом\nеда\n",
    "empty": "",
}


@pytest.mark.parametrize("name", SHEETS)
async def test_spreadsheet_questions_and_notes(name):
    talk = Room().thread("Аня")
    seen = [await talk.say("", "Аня", files={"лист.csv": SHEETS[name].encode()})]
    if seen[0].reply.kind != "error":
        said = ("column B", "total 1000", "skip row 2", "read it differently")
        seen += [await talk.say(text, "Аня") for text in said]
    syntax = "names; amounts; cut evenly; pick whole; as a calendar"
    assert english(*(each.reply for each in seen), own=["name; amount; cost; votes; row", syntax]) == []


async def test_exports():
    talk = Room().thread("Аня")
    await talk.say(PLANS[1], "Аня")
    table, book = [(await talk.say(f"export {form}", "Аня")).reply for form in ("csv", "xlsx")]
    cells = [cell for row in csv.reader(io.StringIO(table.files[0].data.decode("utf-8-sig"))) for cell in row]
    pages = [
        page
        for page in openpyxl.load_workbook(io.BytesIO(book.files[0].data))
        if page.sheet_state == "visible"
    ]
    cells += [cell.value for page in pages for row in page for cell in row if cell.data_type == "s"]
    kinds = "count; choice; amount; total; budget; unallocated"  # The Kind column is read back.
    assert english(table, book, *cells, *(page.title for page in pages), own=[kinds]) == []


async def test_statements():
    talk = Room().thread("Аня")
    await talk.say("total 3000; дом 1500; еда 700", "Аня")
    bank = "Дата,Описание,Сумма,Остаток\n02/03/2020,лавка,-5,\n02/05/2020,рынок,-7,".encode()
    sheet = "Имя,План,Факт\nдом,1500,1400\nеда,700,750".encode()
    steps = [("", bank), "1", "1", "sort", "еда", "skip", ("", bank), "undo", ("", sheet), "1"]
    replies = []
    for step in steps:
        text, data = step if isinstance(step, tuple) else (step, None)
        replies.append((await talk.say(text, "Аня", files=data and {"банк.csv": data})).reply)
    assert english(*replies, own=["csv; sort payees; transfer; skip; day first; USD"]) == []


async def test_the_ledger():
    talk = Room().thread("Аня")
    await talk.say("total 3000; дом 1500; еда 700; want кафе 300; want вклад 500", "Аня")
    typed = "status; spent 745 on еда yesterday; spent 5; кафе; undo; refund 1 on кафе; received 9; entries; "
    typed += "move 1 to кафе; undo; spent 1.500 on еда; status; replan; carry еда; next month; replan; "
    typed += "use this plan; current plan; no current plan; rename еда to суп"
    replies = [(await talk.say(text, "Аня")).reply for text in typed.split("; ")]
    own = [typed, "correct entry 4 to 68; move entry 4 to; remove entry 4"]
    assert english(*replies, own=own) == []

"""`allot eval`, through the real turn pipeline, the real SDK and a scripted stand-in."""

import json

import pytest

from bot.evaluate import command
from core.conversation.state import ConversationSettings
from core.solver.workers.pool import SolverPool
from tests.agent.replay import FILES, scripted
from tests.support.claude import error, new_message, reply, text, tool


@pytest.fixture
async def evaluate(client, capsys):
    async with SolverPool(workers=1) as solver:

        async def evaluate(file, call_model=client.call, **options):
            code = await command.run(
                file, solver=solver, call_model=call_model, preferences=ConversationSettings(), **options
            )
            return code, *capsys.readouterr()

        yield evaluate


def conversations(folder, cases):
    file = folder / "cases.jsonl"
    lines = [
        json.dumps({"id": name, "turns": [{"user": "Ana", "text": t, "expect": e} for t, e in turns]})
        for name, turns in cases.items()
    ]
    file.write_text("\n".join(lines))
    return file


def party(*rules, wish=None, assumptions=()):
    wishes = [{"expression": wish, "constraint_type": "soft"}] if wish else []
    return tool(
        "create_constraint_problem",
        budgets=[{"dimension": "USD", "limit": "900"}],
        variables=[{"name": "hall"}, {"name": "band"}],
        constraints=[{"expression": rule} for rule in rules] + wishes,
        leftover={"policy": "keep"},
        assumptions=list(assumptions),
    )


@pytest.mark.slow
@pytest.mark.parametrize("file", FILES, ids=["first", "more"])
async def test_written_answers_still_give_the_labelled_results(claude, evaluate, file):
    claude.respond_with(scripted())
    code, out, _ = await evaluate(file, as_json=True, concurrency=8)
    run = json.loads(out)
    assert [turn for turn in run["played"] if not turn["right"] or turn["invented"]] == []
    assert (code, run["calls"], claude.refused) == (0, run["turns"], [])
    assert run["tokens"] == sum(sum(usage.values()) for usage in claude.usages)


@pytest.mark.slow
async def test_each_kind_of_misreading_is_caught(claude, evaluate, tmp_path):
    plan = {"type": "solution", "amounts": {"hall": 600}, "dropped": []}
    good = party("hall == 2 * 300")
    answers = {
        "right": good,
        "amount": party("hall == 300"),
        "type": text("Is 1,750 the total?"),
        "extra drop": party("hall == 2 * 300", wish="band == 450"),
        "missing drop": good,
        "arithmetic": party("hall == 600", assumptions=["The band costs about 275."]),
        "outage": error(401),
        "repair": party("hal == 2 * 300"),
        "base": good,
        "suppose 450": tool(
            "revise_problem", edits=[{"op": "rewrite", "id": "r1", "expression": "hall == 450"}]
        ),
        "what is left": tool("probe_problem", goal="evaluate", expression="2 * left"),
    }
    claude.respond_with(
        lambda request: good if request["messages"][1:] else answers[new_message(request).split(":")[0]]
    )
    said = ": we have 900, the hall is 300 a night for two nights, a band would be 450"
    cases = {name: [(name + said, plan)] for name in list(answers)[:9]}
    cases["missing drop"] = [("missing drop" + said, plan | {"dropped": ["band"]})]
    cases["base"] += [
        ("what is left", {"type": "answer", "figures": [300]}),
        ("suppose 450", {"type": "solution", "what_if": True}),
    ]
    code, out, _ = await evaluate(conversations(tmp_path, cases), as_json=True)
    run = json.loads(out)
    wrong = {
        (turn["case"], turn["turn"]): [name for name, faults in turn["faults"].items() if faults]
        for turn in run["played"]
        if not turn["right"]
    }
    assert wrong == {
        ("amount", 1): ["amounts"],
        ("type", 1): ["type", "amounts", "dropped"],
        ("extra drop", 1): ["dropped"],
        ("missing drop", 1): ["dropped"],
        ("outage", 1): ["type", "amounts", "dropped"],
        ("base", 2): ["figures"],
        ("base", 3): ["type"],
    }
    assert {turn["case"]: turn["invented"] for turn in run["played"] if turn["invented"]} == {
        "type": ["1,750"],
        "arithmetic": ["600", "275"],
    }
    assert [turn["case"] for turn in run["played"] if turn["calls"] > 1] == ["repair"]
    assert (code, run["right"], run["turns"]) == (1, 4, 11)


@pytest.mark.parametrize("failure", [error(401), reply(stop_reason="refusal")])
@pytest.mark.slow
async def test_quick_syntax_standing_in_for_the_model_scores_nothing(claude, evaluate, tmp_path, failure):
    claude.script(failure)
    file = conversations(tmp_path, {"quick": [("total 900; hall 600", {"type": "solution"})]})
    code, out, err = await evaluate(file)
    assert code == 1
    assert "no reading" in out and "0 of 1" in out and "1/1" in err


@pytest.mark.parametrize(
    ("content", "options", "says"),
    [
        (None, {}, "No such file"),
        (b"", {}, "empty"),
        (b"\xff\xfe{", {}, "UTF-8"),
        (b'\n{"id": "a"', {}, "line 2"),
        (b'{"id": "a", "turns": [{"user": "U", "text": "hi", "expect": {"typ": 1}}]}', {}, "mean type"),
        (FILES[0].read_bytes() * 2, {}, "is taken"),
        (FILES[0].read_bytes(), {"only": ["nope"]}, "nope"),
        (FILES[0].read_bytes(), {"call_model": None}, "ANTHROPIC_API_KEY"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
async def test_bad_input_is_named_and_costs_no_call(claude, client, capsys, tmp_path, content, options, says):
    file = tmp_path / "cases.jsonl"
    if content is not None:
        file.write_bytes(content)
    given = {"solver": None, "call_model": client.call, "preferences": ConversationSettings()} | options
    assert (await command.run(file, **given), claude.requests) == (2, [])
    assert says in " ".join(capsys.readouterr().err.split())


@pytest.mark.slow
async def test_periods_and_the_ledger_are_scored_on_the_cases_own_day(claude, evaluate, tmp_path):
    plan = tool(
        "create_constraint_problem",
        calendar={"start": "2031-01-01", "every": "month", "periods": 3},
        budgets=[{"dimension": "USD", "limit": "700", "opening": "50"}],
        variables=[
            {"name": "hall", "when": "2031-03"},
            {"name": "card", "account": {"kind": "debt", "opening": "300", "rate": "12%", "minimum": "200"}},
        ],
        constraints=[{"expression": "hall == 900"}],
        leftover={"policy": "keep"},
    )
    answers = {
        "50 now, 700 a month, hall 900 in March, card 300 at 12%, 200 a month": plan,
        "the hall took 40 off us": tool("record_entries", entries=[{"amount": "40", "line": "hall"}]),
        "hall is 4000": tool(
            "revise_problem", edits=[{"op": "rewrite", "id": "r1", "expression": "hall == 4000"}]
        ),
    }

    def case(name, off):
        expected = [
            {
                "type": "solution",
                "calendar": {"start": "2031-01", "periods": 3 + off},
                "by_period": {"hall": [0, 0, 900 + off]},
                "left_by_period": {"..2031-02": f"{945.97 + 200 + off:.2f}"},
                "income_by_period": {"2031": 2100 + off},
                "balances": {"card": [103 + off, 0, 0]},
                "interest": {"card": f"{4.03 + off:.2f}"},
            },
            {
                "type": "answer",
                "command": "status" if off else "record",
                "entries": [{"amount": 40, "line": "hall", "date": f"2031-03-0{2 + off}"}],
                "spent": {"hall": 40 + off},
                "received": off,
                "says": [f"${860 + off}"],
            },
            {"type": "infeasible", "runs_out": {"first": f"2031-0{3 + off}-01"}},
        ]
        turns = [{"user": "Ana", "text": t, "expect": e} for t, e in zip(answers, expected, strict=True)]
        turns[1]["today"] = "2031-03-02"
        return json.dumps({"id": name, "today": "2030-12-20", "zone": "Pacific/Auckland", "turns": turns})

    (file := tmp_path / "cases.jsonl").write_text(f"{case('right', 0)}\n{case('wrong', 1)}")
    claude.respond_with(lambda request: reply(answers[new_message(request)]))
    played = json.loads((await evaluate(file, as_json=True))[1])["played"]
    assert [turn for turn in played[:3] if not turn["right"] or turn["invented"]] == []
    counts = [{name: len(found) for name, found in turn["faults"].items() if found} for turn in played[3:]]
    assert counts == [{"periods": 6}, {"command": 1, "ledger": 4, "words": 1}, {"periods": 1}]

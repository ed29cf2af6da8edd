"""The API with no key."""

import json
import re
from base64 import b64encode, urlsafe_b64decode
from pathlib import Path

import jsonschema
import pytest

from core.problem.errors import SolverError

pytestmark = pytest.mark.asyncio(loop_scope="module")

MONTH = "total $5,000; rent 2200; want savings >= 3000"
JSON = {"content-type": "application/json"}


async def ask(web, message, **more):
    response = await web.post("/api/agent/solve", json={"message": message, **more})
    assert response.status_code == 200, response.text
    return response.json()


async def test_quick_syntax_solves_with_no_key(web):
    answer = await ask(web, MONTH, conversation_history=[])
    assert list(answer) == ["type", "content", "constraints_used"]
    assert answer["type"] == "solution"
    assert answer["content"]["values"] == {"rent": "2200.00", "savings": "2800.00"}
    assert answer["content"]["dropped"][0]["short_by"] == "200.00"
    assert (await web.post("/api/solve", json=answer["constraints_used"])).json() == answer["content"]


async def test_an_impossible_budget_is_a_solution(web):
    answer = await ask(web, "total 100; rent 150")
    assert (answer["type"], answer["content"]["status"]) == ("solution", "infeasible")


async def test_plain_language_with_no_key_is_a_question_that_names_the_setting(web):
    answer = await ask(web, "Could you help me plan a wedding?")
    assert (answer["type"], answer["constraints_used"]) == ("question", None)
    assert "ANTHROPIC_API_KEY" in answer["content"]


async def test_sending_the_problem_back_revises_it(web):
    first = await ask(web, MONTH)
    history = [{"role": "user", "content": MONTH}, {"role": "assistant", "content": first["content"]}]
    second = await ask(
        web, "rent 1900", conversation_history=history, constraints_used=first["constraints_used"]
    )
    assert second["content"]["values"] == {"rent": "1900.00", "savings": "3100.00"}
    assert (await ask(web, "rent 1900"))["type"] == "question"


async def test_a_stored_conversation_continues_and_undoes(web):
    first = await ask(web, MONTH, conversation_id="home")
    assert (await ask(web, "rent 1900", conversation_id="home"))["content"]["values"]["rent"] == "1900.00"
    assert (await ask(web, "undo", conversation_id="home"))["content"] == first["content"]


async def test_conversations_share_neither_plans_nor_standing_rules(web):
    await ask(web, MONTH, conversation_id="one")
    await ask(web, "always reserve >= 10%", conversation_id="one")
    assert "v1" in (await ask(web, "plans", conversation_id="one"))["content"]
    for elsewhere in ({"conversation_id": "two"}, {}):
        assert "v1" not in (await ask(web, "plans", **elsewhere))["content"]
        assert list((await ask(web, MONTH, **elsewhere))["content"]["values"]) == ["rent", "savings"]


async def test_a_statement_is_sent_as_a_file_or_as_pasted_cells(web):
    await ask(web, MONTH, conversation_id="home")
    rows = "Date,Description,Amount\n2027-01-05,Grocer,-18.40\n2027-01-06,Café,-3"
    file = {"name": "bank.csv", "data": b64encode(rows.encode()).decode()}
    assert "$21.40 out" in (await ask(web, "", file=file, conversation_id="home"))["content"]
    assert "2 were already known" in (await ask(web, rows, conversation_id="home"))["content"]
    assert "conversation_id" in (await ask(web, "", file=file))["content"]


async def test_an_export_comes_with_its_file(web):
    problem = (await ask(web, MONTH))["constraints_used"]
    (file,) = (await ask(web, "export csv", constraints_used=problem))["files"]
    assert b"2800" in urlsafe_b64decode(file["data"])


async def test_figures_never_pass_through_a_float(web):
    # As a float this limit is 0.3, and the rule would hold.
    problem = """{"budgets": [{"dimension": "USD", "limit": 100}], "variables": [{"name": "tea"}],
        "definitions": [{"name": "rate", "expression": 0.29999999999999999999}],
        "constraints": [{"expression": "tea == 100"}, {"expression": "tea * rate >= 30"}]}"""
    assert (await web.post("/api/solve", content=problem, headers=JSON)).json()["status"] == "infeasible"
    body = f'{{"message": "show", "constraints_used": {problem}}}'
    answer = (await web.post("/api/agent/solve", content=body, headers=JSON)).json()
    assert answer["constraints_used"]["definitions"][0]["expression"] == "0.29999999999999999999"


async def test_half_an_emoji_does_no_harm(web):
    problem = {
        "title": "Trip \ud83d",
        "budgets": [{"dimension": "USD", "limit": 5}],
        "variables": [{"name": "a"}],
    }
    body = json.dumps({"message": "show", "constraints_used": problem})
    answer = (await web.post("/api/agent/solve", content=body, headers=JSON)).json()
    assert answer["constraints_used"]["title"] == "Trip \ufffd"


TYPO = {"variables": [{"name": "rent"}], "constraints": [{"expression": "rnet <= 5"}]}


@pytest.mark.parametrize(
    ("path", "body", "field"),
    [
        ("agent/solve", {}, "message"),
        ("agent/solve", {"message": " \n"}, "message"),
        ("agent/solve", {"message": 5}, "message"),
        ("agent/solve", {"message": "x" * 200_001}, "message"),
        ("agent/solve", {"message": "hi", "histroy": []}, "histroy"),
        ("agent/solve", {"message": "hi", "conversation_id": "a/b"}, "conversation_id"),
        ("agent/solve", {"message": "hi", "conversation_id": "a", "constraints_used": {}}, "conversation_id"),
        (
            "agent/solve",
            {"message": "hi", "conversation_history": [{"role": "system", "content": "x"}]},
            "conversation_history[0].role",
        ),
        (
            "agent/solve",
            {"message": "hi", "conversation_history": [{"role": "user", "content": 5}]},
            "conversation_history[0].content",
        ),
        (
            "agent/solve",
            {"message": "hi", "constraints_used": TYPO},
            "constraints_used.constraints[0].expression",
        ),
        ("solve", TYPO, "constraints[0].expression"),
        ("solve", {"variables": [{}]}, "variables[0].name"),
        ("solve", [], "body"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
async def test_a_bad_request_names_its_field(web, path, body, field):
    response = await web.post(f"/api/{path}", content=json.dumps(body), headers=JSON)
    assert response.status_code == 422
    assert [error["field"] for error in response.json()["errors"]] == [field]
    assert response.json()["detail"].startswith(field)


@pytest.mark.parametrize(
    "body", [b"", b'{"message": ', b"\xff\xfe\xfd", b"[" * 100_000, b"[" * 700 + b"]" * 700], ids=len
)
async def test_what_is_not_json_is_refused(web, body):
    response = await web.post("/api/agent/solve", content=body, headers=JSON)
    assert response.status_code == 422
    assert "JSON" in response.json()["detail"]


@pytest.mark.parametrize("error", [SolverError("secret"), OSError("secret")], ids=repr)
async def test_a_failure_is_a_500_that_gives_nothing_away(web, backend, monkeypatch, error):
    async def solve(problem):
        raise error

    monkeypatch.setattr(backend, "solve", solve)
    response = await web.post("/api/solve", json={})
    assert response.status_code == 500
    assert "again" in response.json()["detail"]
    assert "secret" not in response.text


async def test_health_follows_the_database(web, backend, monkeypatch):
    async def healthy():
        return False

    assert (await web.get("/healthz")).json() == {"status": "ok"}
    monkeypatch.setattr(backend, "healthy", healthy)
    assert (await web.get("/healthz")).status_code == 503


async def test_metrics_count_the_webs_turns(web):
    await ask(web, MONTH)
    assert 'allot_turns_total{platform="web",reply="plan"}' in (await web.get("/metrics")).text


@pytest.mark.parametrize("path", ["/api/agent/solve", "/api/solve"])
async def test_the_openapi_examples_and_their_answers_fit_their_schemas(web, path):
    document = (await web.get("/openapi.json")).json()
    operation = document["paths"][path]["post"]
    taken = operation["requestBody"]["content"]["application/json"]
    given = operation["responses"]["200"]["content"]["application/json"]
    answer = (await web.post(path, json=taken["example"])).json()
    for value, part in ((taken["example"], taken), (answer, given)):
        jsonschema.validate(value, part["schema"] | {"components": document["components"]})


async def test_the_manuals_requests_get_the_answers_that_it_shows(web):
    def includes(whole, part):
        if isinstance(part, dict):
            return all(includes(whole[key], value) for key, value in part.items())
        if isinstance(part, list):
            return len(whole) == len(part) and all(map(includes, whole, part))
        return whole == part

    manual = (Path(__file__).parents[2] / "docs/api.md").read_text(encoding="utf-8")
    examples = re.findall(r"curl \S+:8000(\S+) --json '(.*?)'\n```\s+```json\n(.*?)```", manual, re.S)
    assert len(examples) == manual.count("curl ") > 0
    for path, body, shown in examples:
        answer = (await web.post(path, content=body, headers=JSON)).json()
        assert includes(answer, json.loads(shown)), answer

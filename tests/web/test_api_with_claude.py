import pytest

from core.agent.client import Claude
from core.agent.contract import Allowance
from core.conversation.state import ConversationSettings
from core.incoming import Address, Incoming, Person
from tests.support.backend import RecordingSender, running_backend
from tests.support.claude import error, prompt_of, text, tool

PARTY = tool(
    "create_constraint_problem",
    budgets=[{"dimension": "USD", "limit": "900"}],
    variables=[{"name": "hall"}, {"name": "band"}],
    constraints=[{"expression": "hall == 600"}],
)


@pytest.fixture
def preferences():
    return ConversationSettings()


@pytest.fixture
async def backend(tmp_path, claude, preferences):
    async with (
        Claude(claude.api_key, claude.url, max_retries=0) as client,
        running_backend(
            tmp_path, call_model=client.call, senders={"slack": RecordingSender()}, preferences=preferences
        ) as backend,
    ):
        yield backend


async def test_a_question_an_answer_and_a_follow_up_need_no_stored_state(web, claude):
    rewrite = {"op": "rewrite", "id": "r1", "expression": "hall == 450"}
    claude.script(text("What is the total?"), PARTY, tool("revise_problem", edits=[rewrite]))
    history, problem, answers = [], None, []
    for message in ("A party: the hall is 600, and a band", "We have 900", "The hall came down to 450"):
        body = {"message": message, "conversation_history": history, "constraints_used": problem}
        answers.append(answer := (await web.post("/api/agent/solve", json=body)).json())
        history += [{"role": "user", "content": message}, {"role": "assistant", "content": answer["content"]}]
        problem = answer["constraints_used"]

    assert answers[0] == {"type": "question", "content": "What is the total?", "constraints_used": None}
    assert answers[1]["content"]["values"] == {"hall": "600.00", "band": "300.00"}
    assert answers[2]["content"]["values"] == {"hall": "450.00", "band": "450.00"}
    assert "the hall is 600" in prompt_of(claude.requests[1])
    assert "What is the total?" in prompt_of(claude.requests[1])


async def test_a_client_may_keep_its_history_and_a_stored_conversation_too(web, claude):
    claude.script(PARTY, text("Which band?"))
    history = [{"role": "user", "content": "the hall is 600"}]
    for message in ("We have 900", "The band is dearer"):
        body = {"message": message, "conversation_history": history, "conversation_id": "party"}
        answer = (await web.post("/api/agent/solve", json=body)).json()
        history += [{"role": "user", "content": message}, {"role": "assistant", "content": answer["content"]}]

    assert [prompt_of(request).count("the hall is 600") for request in claude.requests] == [1, 1]
    assert prompt_of(claude.requests[1]).count("We have 900") == 1


async def test_an_outage_is_a_503_and_quick_syntax_goes_on_working(web, claude):
    claude.respond_with(lambda request: error(529))
    for stored in ({}, {"conversation_id": "party"}):
        response = await web.post("/api/agent/solve", json={"message": "Plan a party for me", **stored})
        assert response.status_code == 503
        assert "overloaded" in response.json()["detail"]
    response = await web.post("/api/agent/solve", json={"message": "total 900; hall 600"})
    assert response.json()["type"] == "solution"


@pytest.mark.parametrize("preferences", [ConversationSettings(allowance=Allowance(costs={"api_calls": 1}))])
async def test_a_spent_allowance_is_a_429(web, claude):
    claude.script(tool("revise_problem", edits="not a list"), PARTY)
    assert (await web.post("/api/agent/solve", json={"message": "Plan a party for me"})).status_code == 429


async def test_the_web_cannot_reach_a_slack_conversation_by_any_of_its_names(web, backend, claude):
    slack = Address(platform="slack", workspace="page", channel="C1", thread="C1")
    author = Person(id="web:C1", name="Ana")
    claude.script(PARTY)
    await backend.receive(Incoming(id="1", address=slack, author=author, text="The hall is 600 of our 900"))
    await backend.settled()
    assert len(await backend.active_threads("slack")) == 1

    place = {"browser": "C1", "conversation": "C1"}
    assert (await web.post("/chat/history", json=place)).json()["exchanges"] == []
    claude.respond_with(lambda request: text("Which plan?"))
    for message in ("show", "plans", "copy 1", "What did we say about it?"):
        by_api = await web.post("/api/agent/solve", json={"message": message, "conversation_id": "C1"})
        sent = place | {"id": str(len(message)), "kind": "message", "text": message}
        for response in (by_api, await web.post("/chat/send", json=sent)):
            assert response.status_code == 200
            assert "hall" not in response.text.lower()
            assert "Ana" not in response.text
    assert not any("our 900" in prompt_of(request) for request in claude.requests[1:])

"""A command and a kind of open question, each declared in one place and reached in every way."""

from typing import Literal

import pytest

from core.agent.loop import request_for
from core.conversation import router
from core.conversation.command import Command, Commands, Example
from core.conversation.commands import COMMANDS
from core.conversation.memo import Question
from core.conversation.questions import asking
from core.conversation.turn import Refusal, saying
from core.problem.intents import Intent
from core.report.notices.buttons import button
from tests.support.claude import input_tokens, tool


class Thank(Intent):
    """someone, by name"""

    verb: Literal["thank"] = "thank"
    whom: str | None = None


class Whom(Question):
    kind: Literal["whom"] = "whom"

    async def answer(self, turn):
        return await turn.act(Thank(whom=turn.words)) if turn.words.istitle() else None


async def _check(turn, intent):
    if not turn.is_or_outranks(turn.conversation.starter):
        raise Refusal("Only the starter may.")


async def _thank(turn, intent):
    if intent.whom is None:
        return asking(turn, "Whom?", question=Whom())
    return saying(f"Thanks, {intent.whom}, from a {turn.reader}.")


THANK = Command(
    Thank,
    _thank,
    syntax={"thank": lambda said: Thank(), "thank (.+)": lambda said: Thank(whom=said.typed(1))},
    needs_store=True,
    check=_check,
    confirm=lambda turn, intent: ("Really?", button("Do", intent)),
    help=[Example("thank Ben", "be kind")],
    buttons=lambda turn, version, position: [button("Thank", Thank(whom="all"), version.number)],
)


@pytest.fixture
def listed(monkeypatch):
    monkeypatch.setattr(router, "COMMANDS", Commands(*COMMANDS.all, THANK))


async def test_it_is_reached_by_quick_syntax_by_button_and_in_help(room, listed):
    talk, plan = await room.start()
    assert (await talk.say("Thank Ben, Cy")).text.strip() == "Thanks, Ben, Cy, from a person."
    assert (await talk.click(plan, "Thank")).text.strip() == "Thanks, all, from a button."
    assert "be kind" in (await talk.say("help")).text


async def test_claude_reaches_it_only_with_a_persons_yes(keyed, claude, listed):
    talk = keyed.thread()
    claude.script(tool("run_command", command="thank", whom="Ben"))
    assert "Really?" in (await talk.say("tell Ben we are grateful")).text
    assert "Thanks, Ben, from a person." in (await talk.say("yes")).text
    (shared,) = (each for each in claude.requests[0]["tools"] if each["name"] == "run_command")
    assert "thank(whom): someone, by name" in shared["description"]


async def test_its_guards_hold(room, listed):
    talk, plan = await room.start()
    assert "Only the starter" in (await talk.say("thank Ben", "Cy")).text
    assert "stored conversation" in (await room.thread(stored=False).say("thank Ben")).text
    await talk.say("rent 2000")
    assert "older version" in (await talk.click(plan, "Thank")).text


async def test_its_question_is_open_for_one_message(room, listed):
    talk, _ = await room.start()
    await talk.say("thank")
    assert "Thanks, Ben" in (await talk.say("Ben")).text
    await talk.say("thank")
    assert (await talk.say("rent 2000")).figures["rent"] == "$2,000"
    assert "Thanks" not in (await talk.say("Ben")).text


def test_a_verb_is_declared_once():
    with pytest.raises(TypeError, match="already has the verb"):

        class Again(Intent):
            verb: Literal["export"] = "export"


def test_the_prompt_and_the_tools_stay_small():
    assert input_tokens(request_for("claude-sonnet-5-6", COMMANDS.tools, [])) < 14_000

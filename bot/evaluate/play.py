"""Conversations played through the real turn pipeline, and scored turn by turn."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from bot.evaluate.cases import Case, LabelledTurn
from bot.evaluate.invented import invented, solved_in, written_in
from bot.evaluate.scoring import faults, reply_type
from bot.evaluate.stage import Scene, Stage
from core.agent.grounding import figures_in
from core.app.backend import Backend
from core.app.saving import Answer
from core.conversation.state import Outcome
from core.incoming import Address, Incoming, Person
from core.report.text import as_text

PLATFORM = "terminal"


@dataclass(frozen=True)
class Played:
    case: str
    turn: int
    said: str
    about: str
    type: str
    reply: str
    faults: dict[str, list[str]]
    """Under each heading that the turn is scored on, what is wrong."""
    invented: list[str]
    calls: int
    tokens: int
    usd: Decimal

    @property
    def right(self) -> bool:
        return not any(self.faults.values())


async def play_all(
    backend: Backend, stage: Stage, cases: Sequence[Case], concurrency: int, on_turn: Callable[[], None]
) -> list[Played]:
    """In the file's order, however they interleave."""
    places = asyncio.Semaphore(concurrency)

    async def play(place: int, case: Case) -> list[Played]:
        async with places:
            scene = stage.scenes[str(place)] = Scene(case.today, case.zone)
            conversation, played = _Conversation(backend, scene, case.id, str(place)), []
            for number, turn in enumerate(case.turns, start=1):
                played.append(await conversation.take(number, turn))
                on_turn()
            return played

    conversations = await asyncio.gather(*(play(place, case) for place, case in enumerate(cases)))
    return [turn for conversation in conversations for turn in conversation]


class _Conversation:
    """It has a workspace to itself, so that no standing rule or daily cap carries over to another."""

    def __init__(self, backend: Backend, scene: Scene, case: str, workspace: str) -> None:
        self._scene = scene
        self._backend = backend
        self._case = case
        self._address = Address(platform=PLATFORM, workspace=workspace, channel="eval", thread="eval")
        self._said = ""
        self._shown: set[Fraction] = set()

    async def take(self, number: int, turn: LabelledTurn) -> Played:
        scene = self._scene
        scene.today, scene.outcome = turn.today or scene.today, Outcome()
        incoming = Incoming(
            id=str(number),
            address=self._address,
            author=Person(id=turn.user, name=turn.user),
            text=turn.text,
            addressed_to="allot" if number == 1 or turn.addressed else "nobody",
        )
        receipt = await self._backend.receive(incoming)
        if receipt is None:
            raise RuntimeError(f"Turn {number} of {self._case} was not taken.")
        answer = await self._backend.answer(receipt.message_id)
        calls, spent = await self._backend.usage_of(receipt.message_id)
        self._said += f"{turn.text}\n"
        typed = figures_in(self._said)
        ledger = await scene.ledger() if turn.expect.is_about_the_ledger else None
        return Played(
            case=self._case,
            turn=number,
            said=turn.text,
            about=turn.expect.about,
            type=reply_type(answer),
            reply=as_text(answer.reply) if answer.reply else "",
            faults=faults(turn.expect, answer, typed, scene.outcome.verb, ledger),
            invented=self._invented(answer, typed),
            calls=calls,
            tokens=spent.tokens,
            usd=spent.usd,
        )

    def _invented(self, answer: Answer, typed: set[Fraction]) -> list[str]:
        """A figure counts on the turn that brings it in. After that it is the thread's."""
        problem, reply = answer.problem, answer.reply
        words = [*problem.assumptions] if problem else []
        if reply and reply.kind == "question":
            words += [*reply.paragraphs, *(button.action.says or "" for button in reply.buttons)]
        found = invented(problem, words, typed | self._shown)
        self._shown |= figures_in(" ".join(words))
        if problem and answer.result:
            self._shown |= written_in(problem) | solved_in(answer.result)
        return found

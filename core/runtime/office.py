"""What all the turns of one process share."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Protocol

from core.agent.contract import ModelCall
from core.conversation.state import ConversationSettings
from core.problem import Problem, Result
from core.runtime import metrics
from core.runtime.fairness import FairGate, RightOfWay
from core.runtime.policy import RuntimeSettings
from core.runtime.ports import Sender
from core.store.database import Database
from core.store.usage import Payer


class Solver(Protocol):
    async def solve(self, problem: Problem, why: str | None = None) -> Result: ...


@dataclass(frozen=True)
class Office:
    database: Database
    solver: Solver
    senders: Mapping[str, Sender]
    call_model: ModelCall | None
    preferences: ConversationSettings
    policy: RuntimeSettings
    right_of_way: RightOfWay = field(default_factory=RightOfWay)

    @cached_property
    def turn_gate(self) -> FairGate:
        return FairGate(self.policy.concurrent_turns)

    @cached_property
    def solver_gate(self) -> FairGate:
        return FairGate(self.policy.concurrent_solves)

    async def solve(self, payer: Payer, problem: Problem, why: str | None = None) -> Result:
        async with self.solver_gate.place((payer.platform, payer.workspace), payer.person_id):
            with metrics.SOLVE_SECONDS.time():
                return await self.solver.solve(problem, why)

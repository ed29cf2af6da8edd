"""Rules that cannot hold together, with none to spare."""

from collections.abc import Mapping

from core.solver.clock import Clock
from core.solver.engine import Engine
from core.solver.linear import Formula
from core.solver.program import Program


class Conflicts:
    """Finds what clashes with a formula, among rules that are added as they come to matter."""

    def __init__(self, program: Program, clock: Clock, rules: Mapping[str, Formula]) -> None:
        self.program, self.clock = program, clock
        self.rules: dict[str, Formula] = {}
        self._places: dict[str, int] = {}
        # Money is blamed only when the other rules alone would allow it.
        self._moneyless, self._whole = Engine(program.space, clock), Engine(program.space, clock)
        self._moneyless.require(program.given)
        self._whole.require(program.given)
        self.add(rules)

    def add(self, rules: Mapping[str, Formula]) -> None:
        for rule_id, formula in rules.items():
            self.rules[rule_id] = formula
            self._places[rule_id] = len(self._places)
            self._whole.require(formula, rule_id)
            if not self.program.is_budget(rule_id):
                self._moneyless.require(formula, rule_id)
        self._moneyless.check()
        self._whole.check()

    def against(self, formula: Formula, itself: str = "") -> list[str] | None:
        """Null when nothing stands in its way. The rule `itself` is never named."""
        for engine in (self._moneyless, self._whole):
            with engine.trial():
                engine.require(formula)
                if engine.check():
                    continue
                culprits = engine.culprits()
            among = self.rules.keys() if culprits is None else self.rules.keys() & culprits
            suspects = sorted(among - {itself}, key=self._places.__getitem__)
            if engine is self._moneyless:
                suspects = [each for each in suspects if not self.program.is_budget(each)]
            return self._needed(formula, suspects)
        return None

    def _needed(self, formula: Formula, suspects: list[str]) -> list[str]:
        engine = Engine(self.program.space, self.clock)
        engine.require(self.program.given)
        engine.require(formula)
        return self._halving(engine, suspects) if suspects and engine.check() else []

    def _halving(self, engine: Engine, suspects: list[str]) -> list[str]:
        """QuickXplain (Junker, 2004). The engine's rules hold, and clash with all the suspects together."""
        if len(suspects) == 1:
            return suspects
        first, second = suspects[: len(suspects) // 2], suspects[len(suspects) // 2 :]
        second = self._beside(engine, first, second)
        return (self._beside(engine, second, first) if second else self._halving(engine, first)) + second

    def _beside(self, engine: Engine, others: list[str], suspects: list[str]) -> list[str]:
        with engine.trial():
            for rule_id in others:
                engine.require(self.rules[rule_id])
            return self._halving(engine, suspects) if engine.check() else []

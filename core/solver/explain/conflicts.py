"""Rules that cannot hold together, with none to spare."""

from collections.abc import Hashable, Iterable, Mapping

from core.solver.engine import Clock, Engine
from core.solver.model.linear import Formula
from core.solver.model.program import Program

_ASKED = object()


class Conflicts:
    """Finds what clashes with a formula, among rules that are added as they come to matter."""

    def __init__(self, program: Program, clock: Clock, rules: Mapping[str, Formula]) -> None:
        self.program, self.clock = program, clock
        self._rules: dict[Hashable, Formula] = {}
        self._ids: list[str] = []
        self._places: dict[Hashable, int] = {}
        self._engines: dict[bool, tuple[Engine, int]] = {}
        self.add(rules)

    def add(self, rules: Mapping[str, Formula]) -> None:
        for rule_id, formula in rules.items():
            self._rules[rule_id] = formula
            self._places[rule_id] = len(self._ids)
            self._ids.append(rule_id)

    def against(self, formula: Formula, itself: str = "") -> list[str] | None:
        """Null when nothing stands in its way. Money is blamed only when the other rules would allow it."""
        found = self.among(formula, itself, budgets=False)
        return self.among(formula, itself, budgets=True) if found is None else found

    def among(self, formula: Formula, itself: str, *, budgets: bool) -> list[str] | None:
        """The rule `itself` is never named."""
        engine = self._engine(budgets)
        with engine.trial():
            engine.require(formula, _ASKED)
            if engine.check():
                return None
            self._rules[_ASKED] = formula
            trimmed = None if self.program.rigid else engine.trimmed(self._rules, _ASKED)
            if trimmed and itself not in (*trimmed.needed, *trimmed.doubtful):
                needed, doubtful = map(self._in_order, trimmed)
            else:
                culprits = engine.culprits()
                needed, doubtful = [], self._in_order(self._ids if culprits is None else culprits)
        doubtful = [
            each for each in doubtful if each != itself and (budgets or not self.program.is_budget(each))
        ]
        if doubtful:
            plan, engine = engine.values, Engine(self.program.space, self.clock)
            if self.program.space.large:
                engine.start_near(plan)
            engine.require(self.program.given)
            engine.require(formula)
            needed = self._in_order(needed + self._beside(engine, needed, doubtful))
        return needed

    def _engine(self, budgets: bool) -> Engine:
        engine, count = self._engines.get(budgets) or (Engine(self.program.space, self.clock), 0)
        if count < len(self._ids) or budgets not in self._engines:
            engine.require(self.program.given)
            for rule_id in self._ids[count:]:
                if budgets or not self.program.is_budget(rule_id):
                    engine.require(self._rules[rule_id], rule_id)
            engine.check()
            self._engines[budgets] = engine, len(self._ids)
        return engine

    def _in_order(self, reasons: Iterable[Hashable]) -> list[str]:
        return [
            self._ids[at] for at in sorted(self._places[each] for each in reasons if each in self._places)
        ]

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
                engine.require(self._rules[rule_id])
            return self._halving(engine, suspects) if engine.check() else []

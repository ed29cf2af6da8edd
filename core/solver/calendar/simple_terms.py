"""The common rules about debts, which a replay can follow, so that debts need no columns."""

from dataclasses import dataclass, field
from fractions import Fraction

from core.language.check_time import Readings
from core.language.checked import Checked, Line, Measure, Rule
from core.language.timeline import Timeline
from core.language.tree import Comparison, Name, Node
from core.language.type_check import TypeChecker
from core.solver.calendar.cells import Plan
from core.solver.calendar.debts import Debt


@dataclass
class SimpleTerms:
    checked: Checked
    buffers: list[tuple[Rule, Node]] = field(default_factory=list)
    """Rules such as `left >= 500`, each with its figure."""
    payments: list[tuple[Rule, Node, Line, str]] = field(default_factory=list)
    """Hard rules such as `visa >= 300` and `visa == 300`, each with its figure, debt and operator."""

    def debt(self, line: Line) -> Debt:
        """Paid the least that its rules and its minimum allow."""
        known, fixed = Timeline(self.checked), set[int]()
        offers = [Fraction(0)] * len(known.places)
        for rule, figure, _line, operator in (each for each in self.payments if each[2] is line):
            fixed.update(rule.periods if operator == "==" else ())
            for place in rule.periods:
                offers[place] = max(offers[place], known.at(place).value(figure))
        debt = Debt(self.checked, line, offers)
        debt.open = [is_open and place not in fixed for place, is_open in enumerate(debt.open)]
        return debt

    def spare(self, plan: Plan, unit: str) -> list[Fraction]:
        """The cash at each period's end that no buffer sets aside."""
        timeline = Timeline(self.checked, plan)
        cash = timeline.cash(unit)
        spare = list(cash)
        for rule, figure in self.buffers if unit == self.checked.dimension else ():
            for place in rule.periods:
                spare[place] = min(spare[place], cash[place] - timeline.at(place).value(figure))
        return spare


def simple_terms(checked: Checked, debts: list[Line]) -> SimpleTerms | None:
    """Null when any other rule, or the objective, bears on the debts."""
    terms, others = SimpleTerms(checked), [checked.objective] if checked.objective and debts else []
    kinds, cash = TypeChecker(checked), Measure("left", checked.dimension)
    for rule in (rule for rule in checked.rules.values() if rule.source != "budget" and debts):
        match rule.tree:
            case Comparison([Name() as name, figure], [">=" | "==" as how]) if kinds.figure(figure).known:
                subject = checked.meaning(name)
                if subject == cash and how == ">=":
                    terms.buffers.append((rule, figure))
                    continue
                if isinstance(subject, Line) and subject.is_debt and rule.priority is None:
                    terms.payments.append((rule, figure, subject, how))
                    continue
        others.append(rule.tree)
    bearing = any(
        reading.words & {"used", "left"} or any(line.is_debt for line, _inside in reading.lines)
        for reading in map(Readings(checked).of, others)
    )
    return None if bearing else terms

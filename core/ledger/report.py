"""A plan's lines for someone outside its thread: whose each is, and what was asked for it."""

from dataclasses import dataclass
from decimal import Decimal

from core.language.check import check
from core.language.edit import names_in
from core.language.parser import parse
from core.language.tree import Comparison, Name, fold
from core.ledger.plan import ZERO, Figures, Plan
from core.problem.rule_id import RuleId


@dataclass(frozen=True)
class ReportLine:
    label: str
    group: str
    owner: str
    """Whoever set its first rule of its own, or else added it."""
    asked: Decimal
    planned: Decimal
    spent: Decimal

    @property
    def left(self) -> Decimal:
        return self.planned - self.spent


def report_lines(plan: Plan, figures: Figures) -> list[ReportLine]:
    """Of the whole plan. Lines of one group stand together."""
    owners: dict[str, str] = {}
    for rule in plan.problem.constraints:
        about = names_in(rule.expression) & {fold(line.name) for line in plan.problem.variables}
        if len(about) == 1 and rule.author and rule.origin != "channel":
            owners.setdefault(about.pop(), rule.author)
    short = _shortfalls(plan)
    lines = [
        ReportLine(
            each.line.label,
            each.line.variable.group or "",
            owners.get(fold(each.line.name)) or each.line.variable.author or "",
            each.planned + short.get(fold(each.line.name), ZERO),
            each.planned,
            each.spent,
        )
        for each in figures.lines.values()
    ]
    groups = list(dict.fromkeys(line.group for line in lines))
    return sorted((e for e in lines if e.asked or e.spent), key=lambda line: groups.index(line.group))


def _shortfalls(plan: Plan) -> dict[str, Decimal]:
    """By line, the most money that a dropped wish for that line alone lacks."""
    lines = {fold(name): line for name, line in check(plan.problem).lines.items()}
    short: dict[str, Decimal] = {}
    for wish in plan.result.dropped:
        for_money = any(RuleId.parse(each).kind == "budget" for each in wish.blocked_by)
        match parse(wish.text):
            case Comparison([Name() as name, _], [how]) if how[0] == ">" or (how == "==" and for_money):
                lacks = Decimal(wish.short_by or 0)
            case Name() as name if not plan.problem.calendar:
                lacks = Decimal(1)
            case _:
                continue
        if line := lines.get(key := fold(name.text)):
            price = line.draws.get(plan.currency, 0)
            short[key] = max(short.get(key, ZERO), lacks * price.numerator / price.denominator)
    return short

"""With a calendar, a new rule takes the place of an old one only in the periods that it is for."""

from collections.abc import Sequence
from itertools import count

from core.language import dates
from core.language.dates import Days
from core.language.quick.replacing import REPLACES, Ambiguous, Replacer, Shape, with_one_end
from core.language.spans import ALWAYS, hull, outside, share_a_period, span_of, when_of
from core.language.tree import Comparison, Number
from core.problem import Problem
from core.problem.edits import Edit, Rewrite, SetRule
from core.problem.model import Constraint
from core.problem.rule_id import RuleId


class SpanReplacer(Replacer):
    """It gives new rules their ids, so that a later statement of the same message can split them."""

    def __init__(self, problem: Problem, periods: Sequence[Days]) -> None:
        super().__init__(problem)
        self._periods, self._before = periods, set(problem.rule_numbers())
        self._ids = (rule_id for n in count(1) if (rule_id := f"r{n}") not in self._before)

    def shapes(self, rule: Constraint, kinds: Sequence[str] = ("hard", "soft")) -> list[Shape]:
        """The rules that are about the same thing."""
        subject = self._shape(rule).subject
        return [each for kind in kinds for each in self._shapes[subject, kind]]

    def added(self, rule: Constraint) -> list[Edit]:
        rule = rule if rule.id else rule.model_copy(update={"id": next(self._ids)})
        shape = self._shape(rule)
        self._shapes[shape.subject, rule.constraint_type].append(shape)
        return [SetRule(rule=rule)]

    def forget(self, old: Shape) -> None:
        self._shapes[old.subject, old.rule.constraint_type].remove(old)

    def edits(self, rule: Constraint, *, ranked: bool) -> list[Edit]:
        """For a rule with no dates of its own. It takes over those of the rules that it replaces."""
        olds = [each for each in self._replaced(rule, ALWAYS) if each.rule.id in self._before]
        spans = sorted(span_of(each.rule.when) for each in olds)
        if not any(each.rule.when or each.rule.constraint_type != rule.constraint_type for each in olds):
            edits = super().edits(rule, ranked=ranked) if olds else [SetRule(rule=rule)]
            return [new for e in edits for new in (self._own(e.rule) if isinstance(e, SetRule) else [e])]
        whole = hull(spans)
        covered = {at for span in spans for at in dates.overlapping(self._periods, span)}
        if olds[1:] and (any(map(is_zero, olds)) or covered != set(dates.overlapping(self._periods, whole))):
            raise Ambiguous([each.rule.id for each in olds])
        return self.during(rule, whole, ranked=ranked)

    def _own(self, rule: Constraint) -> list[Edit]:
        for each in self.shapes(rule):
            if each.rule.id == rule.id:
                self.forget(each)
        return self.added(rule)

    def goal(self, rule: Constraint, *, ranked: bool) -> list[Edit]:
        """It replaces the goal of that date or else, where the plan has just one for the line, that one."""
        olds = [each for each in self.shapes(rule) if each.rule.id in self._before]
        for old in ([each for each in olds if each.rule.when == rule.when] or olds * (len(olds) == 1))[:1]:
            self.forget(old)
            stays = not ranked and old.rule.constraint_type == rule.constraint_type
            rule = rule.model_copy(
                update={"id": old.rule.id} | ({"priority": old.rule.priority} if stays else {})
            )
        return self.added(rule)

    def during(self, rule: Constraint, span: Days, *, ranked: bool) -> list[Edit]:
        """An old rule keeps its number for what remains of it."""
        olds, new = self._replaced(rule, span), self._shape(rule)
        update: dict[str, object] = {"when": when_of(span)}
        edits: list[Edit] = []
        for old in olds:
            if RuleId.parse(old.rule.id).side and span != ALWAYS:
                continue  # A line's own bound holds in every period.
            self.forget(old)
            parts = outside(self._periods, span_of(old.rule.when), span)
            for at, part in enumerate(parts):
                kept = {"when": when_of(part), "id": "" if at else old.rule.id}
                edits += self.added(old.rule.model_copy(update=kept))
            if not parts and (
                RuleId.parse(old.rule.id).side or update.setdefault("id", old.rule.id) != old.rule.id
            ):
                edits.append(Rewrite(id=old.rule.id, expression=None))
            if not ranked and old.rule.constraint_type == rule.constraint_type:
                update["priority"] = old.rule.priority
        if len(olds) == 1 and olds[0].direction == "range" and new.direction in ("floor", "cap"):
            update["expression"] = with_one_end(olds[0].tree, new)
        return [*edits, *self.added(rule.model_copy(update=update))]

    def _replaced(self, rule: Constraint, span: Days) -> list[Shape]:
        """A line that is stopped loses its wishes too. One that is fixed loses a wish for another figure."""
        new = self._shape(rule)
        stops = is_zero(new) and span != ALWAYS
        peers = [
            each
            for each in (self.shapes(rule) if stops else self.shapes(rule, [rule.constraint_type]))
            if share_a_period(self._periods, span_of(each.rule.when), span)
        ]
        for directions in () if stops else REPLACES[new.direction]:
            olds = [
                old
                for old in peers
                if old.direction in directions
                and (old.others == new.others or old.direction == new.direction == "exact")
            ]
            if olds:
                return olds
        if not stops and new.direction == "exact" and rule.constraint_type == "hard":
            return [
                each
                for each in self.shapes(rule, ["soft"])
                if each.direction == "exact" and each.rule.id in self._before
                if share_a_period(self._periods, span_of(each.rule.when), span)
            ]
        return peers if stops else []


def is_zero(shape: Shape) -> bool:
    match shape.tree:
        case Comparison(operands=[_, Number(value=0)], operators=["=="]):
            return True
    return False

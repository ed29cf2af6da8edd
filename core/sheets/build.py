"""Entries and a mapping to a problem."""

import re
from dataclasses import dataclass
from difflib import get_close_matches
from fractions import Fraction
from functools import cached_property
from math import floor
from typing import Any, TypeVar

from core.i18n import N_, _
from core.language.amounts import Amount
from core.language.check import check
from core.language.parser import written_name
from core.language.tree import fold
from core.problem import Problem
from core.problem.json_input import validated
from core.problem.model import Budget, Constraint, Cost, Objective, Record, Variable
from core.problem.sheet import RowRule, SheetMapping
from core.problem.units import exact_text, minor_unit
from core.sheets.entries import Entry, cell_figure
from core.sheets.grid import clip, column_number, position
from core.sheets.questions import refusal

T = TypeVar("T", bound=Record)
_PLACEHOLDER = re.compile(r'"(?:[^"]|"")*"|\{([^{}]*)\}')
_SHARE = re.compile(r"\s*([0-9]{1,6}(?:\.[0-9]{1,6})?)\s*%\s*(?:\* ([0-9]{1,30}(?:\.[0-9]{1,30})?))?")
"""A share of the rows' sum, or of the figure after it."""


@dataclass
class Builder:
    entries: list[Entry]
    mapping: SheetMapping
    dimension: str
    title: str | None

    @cached_property
    def sum(self) -> Fraction | None:
        """What the rows add up to, if they have amounts or costs and none is a share of the total."""
        sizes = [entry.size for entry in self.entries if entry.size is not None]
        shares = any(entry.amount and entry.amount.percent for entry in self.entries)
        return sum(sizes, Fraction(0)) if sizes and not shares else None

    @property
    def stands_alone(self) -> bool:
        """Whether the sheet is a plan already: every row has its amount."""
        return all(entry.amount and not entry.amount.percent for entry in self.entries)

    @cached_property
    def score(self) -> str | None:
        columns = self.entries[0].reader.layout.having("score")
        scores = [column.dimension or "value" for column in columns]
        return next((score for score in scores if any(score in entry.costs for entry in self.entries)), None)

    def as_it_stood(self) -> Problem:
        """Each line at its amount. A bound that the sheet itself breaks is left for the fitted plan."""
        whole = self.sum or Fraction(0)
        lines = []
        for entry in self.entries:
            assert entry.amount is not None
            limit = {role: each.value * (whole if each.percent else 1) for role, each in entry.bounds.items()}
            amount = entry.amount.value
            broken = {
                "lower_bound": amount < limit.get("min", 0),
                "upper_bound": amount > limit.get("max", amount),
            }
            lines.append(self._line(entry).model_copy(update={key: None for key in broken if broken[key]}))
        budget = Budget(dimension=self.dimension, limit=exact_text(whole), quote=self.span())
        return self._problem(
            budgets=[budget], variables=lines, constraints=self._wishes(), shortfall="spread"
        )

    def said(self, line: str = "{line}") -> dict[str, Any]:
        """The fields that the mapping gives besides the total. Rules for each row are about `line`."""
        mapping = self.mapping

        def filled(record: T, key: str = "expression") -> T:
            return record.model_copy(update={key: self.filled(getattr(record, key))})

        rules = [rule for at, each in enumerate(mapping.row_rules) for rule in self._repeated(each, at, line)]
        return {
            "budgets": [filled(each, "limit") for each in mapping.budgets],
            "definitions": [filled(each) for each in mapping.definitions],
            "constraints": rules + [filled(each) for each in mapping.rules],
            "objective": mapping.objective and filled(mapping.objective),
            "shortfall": mapping.shortfall,
            "leftover": mapping.leftover,
            "assumptions": mapping.assumptions,
        }

    def fitted(self, numbering: list[str]) -> Problem:
        said = self.said()
        said["budgets"], said["constraints"] = (
            self._budgets(said["budgets"]),
            self._wishes() + said["constraints"],
        )
        best = self.score and Objective(direction="maximize", expression=f"used({written_name(self.score)})")
        shortfall = "spread" if any(entry.amount for entry in self.entries) else "drop_fewest"
        fields = {"objective": best, "shortfall": shortfall} | {
            key: each for key, each in said.items() if each
        }
        return self._problem(variables=list(map(self._line, self.entries)), numbering=numbering, **fields)

    def _problem(self, **fields: Any) -> Problem:
        problem = validated(Problem, {"title": self.title, **fields})
        check(problem)
        return problem

    def span(self) -> str:
        first, last = self.entries[0].place, self.entries[-1].place
        return first if first == last else f"{first}:{last}"

    def _budgets(self, others: list[Budget]) -> list[Budget]:
        if self.mapping.total is not None:
            return [Budget(dimension=self.dimension, limit=self.limit(self.mapping.total)), *others]
        if self.stands_alone and not any(each.dimension == self.dimension for each in others):
            return [Budget(dimension=self.dimension, limit=self.filled("{sum}"), quote=self.span()), *others]
        return sorted(others, key=lambda each: each.dimension != self.dimension)

    def limit(self, total: str) -> str:
        if share := _SHARE.fullmatch(total):
            return share_of(total, Fraction(share[2] or self.filled("{sum}")), self.dimension)
        return self.filled(total)

    def _line(self, entry: Entry) -> Variable:
        is_choice = entry.amount is None and bool(entry.reader.layout.having("cost"))
        bounds = {role: _written(bound) for role, bound in entry.bounds.items()}
        costs = entry.costs.items()
        if entry.amount and not entry.amount.percent:
            # A line's score is for all of its amount, and a cost is counted per unit.
            costs = {key: value / entry.amount.value for key, value in costs if entry.amount.value}.items()
        return Variable(
            name=entry.name,
            kind="choice" if is_choice else "amount",
            costs=[Cost(dimension=key or self.dimension, amount=exact_text(value)) for key, value in costs],
            lower_bound=bounds.get("min"),
            upper_bound=bounds.get("max"),
            weight="1" if entry.weight is None else exact_text(entry.weight),
            group=entry.group or None,
            quote=entry.place,
        )

    @cached_property
    def _last_rank(self) -> int:
        return max((entry.priority for entry in self.entries if entry.priority is not None), default=-1) + 1

    def rank(self, entry: Entry) -> int:
        return self._last_rank if entry.priority is None else entry.priority

    def _wishes(self) -> list[Constraint]:
        """An amount is a wish for that much and no more. With no score to go by, a choice is a wish too."""
        wishes = []
        for index, entry in enumerate(self.entries, start=1):
            expression = written_name(entry.name)
            if entry.amount:
                expression += f" == {_written(entry.amount)}"
            elif not entry.costs or ((self.score or self.mapping.objective) and not entry.is_required):
                continue
            wishes.append(
                Constraint(
                    id=f"line{index}",
                    expression=expression,
                    constraint_type="soft",
                    priority=self.rank(entry),
                    quote=entry.place,
                )
            )
        return wishes

    def _repeated(self, rule: RowRule, index: int, line: str) -> list[Constraint]:
        place = f"row_rules[{index}]"
        if "{line}" not in rule.expression:
            raise refusal(_("A rule for every row needs {{line}} in it. Put other rules in `rules`."), place)
        chosen = (self._named(rule.only, place) if rule.only else set(self.entries)) - self._named(
            rule.but, place
        )
        if "{amount}" in rule.expression:
            chosen = {entry for entry in chosen if entry.amount or entry.size is not None}
        return [
            Constraint(
                expression=self.filled(rule.expression.replace("{line}", line), entry),
                constraint_type=rule.constraint_type,
                priority=rule.priority,
                quote=rule.quote,
            )
            for entry in self.entries
            if entry in chosen
        ]

    def _named(self, names: list[str], place: str) -> set[Entry]:
        known: dict[str, list[Entry]] = {}
        for entry in self.entries:
            for name in filter(None, (entry.name, entry.group)):
                known.setdefault(fold(name), []).append(entry)
        for name in names:
            if fold(name) not in known:
                close = get_close_matches(fold(name)[:60], known, n=1)
                text = _("No row or group is called “{name}”.", name=clip(name))
                text += " " + _("Did you mean “{name}”?", name=close[0]) if close else ""
                raise refusal(text, place)
        return {entry for name in names for entry in known[fold(name)]}

    def filled(self, expression: str, entry: Entry | None = None) -> str:
        """An expression with the sheet's figures in place of {B7}, {sum} and, for a row, {line} and {D}."""
        return _PLACEHOLDER.sub(
            lambda m: m[0] if m[1] is None else self._stand_in(m[1].strip(), entry), expression
        )

    def _stand_in(self, key: str, entry: Entry | None) -> str:
        if key == "sum":
            if self.sum is None:
                raise refusal(
                    _("These rows have no sum to take a share of. Give the total as an amount, as in 5000.")
                )
            return exact_text(self.sum)
        if entry and key == "line":
            return written_name(entry.name)
        if entry and key == "amount":
            return _written(entry.amount or Amount(entry.costs[""]))
        if entry and (column := column_number(key)):
            return _signed(cell_figure(entry.reader, entry.row, column))
        if cell := position(key):
            reader = self.entries[0].reader
            return _signed(cell_figure(reader, *reader.sheet.in_file(*cell)))
        text = N_("{name} stands for nothing here. Use a cell such as {{B7}}, or {{sum}}.")
        raise refusal(_(text, name="{" + clip(key) + "}"))


def share_of(total: str, whole: Fraction, dimension: str) -> str:
    """A total such as `80%` as a limit, with its arithmetic unless that ends in part of a cent."""
    share = _SHARE.fullmatch(total)
    if share is None:
        return total
    whole = Fraction(share[2] or whole)
    units = whole * Fraction(share[1]) / 100 / minor_unit(dimension)
    if units.denominator == 1:
        return f"{share[1]}% * {exact_text(whole)}"
    return exact_text(floor(units) * minor_unit(dimension))


def share_in(total: str, whole: Fraction) -> Fraction | None:
    """How much of `whole` a total such as `80%` is."""
    share = _SHARE.fullmatch(total)
    return Fraction(share[1]) / 100 * Fraction(share[2] or whole) / whole if share else None


def scaled(total: str | None, factor: Fraction) -> str:
    """A mapping's total, times a factor. With no total, that is a share of the rows' sum."""
    share = _SHARE.fullmatch(total or "100%")
    percent = exact_text(round(factor * Fraction(share[1] if share else 100), 6))
    if share:
        return f"{percent}% * {share[2]}" if share[2] else f"{percent}%"
    return f"{percent}% * {total}" if _SHARE.fullmatch(f"1% * {total}") else f"{percent}% * ({total})"


def _written(figure: Amount) -> str:
    return f"({exact_text(figure.value * 100)}% * total)" if figure.percent else exact_text(figure.value)


def _signed(value: Fraction) -> str:
    return f"({exact_text(value)})" if value < 0 else exact_text(value)

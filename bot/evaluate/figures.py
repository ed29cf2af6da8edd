"""Which figures a text holds, and which of a problem's figures nobody gave."""

import re
from collections.abc import Iterable
from fractions import Fraction

from core.language.parser import parse
from core.language.tree import Number, walk
from core.problem import Problem, Result
from core.problem.units import exact_text

_NUMBER = re.compile(r"\d+(?:[.,'’]\d+)*")
_SPACED = re.compile(r"(?<![\d.,])\d{1,3}(?:[ \u00a0\u202f]\d{3})+(?:[.,]\d+)?(?!\d)")
_SCALES = {
    Fraction(1, 100): "%|percent|pct|prozent|por ciento",
    Fraction(10**3): "k|mil|grand|thousand|tsd|rb|ribu|千",
    Fraction(10**4): "万",
    Fraction(10**5): "l|lakhs?|lacs?",
    Fraction(10**6): r"m|mm|mio|mill[ií][oó]n\w*|millones|juta|jt",
    Fraction(10**7): "cr|crores?",
    Fraction(10**8): "億|亿",
    Fraction(10**9): "b|bn|billion",
}
_COMMON = {*map(Fraction, [*range(13), 24, 26, 52, 100, 365]), Fraction(1, 2), Fraction(1, 4), Fraction(3, 4)}
"""What people say in words ("half", "a dozen"), and the calendar."""


def figures_in(text: str) -> set[Fraction]:
    """Every way to read the text's numbers: with either decimal mark, and at each scale that it uses."""
    plain = {
        value for written in _NUMBER.findall(text) + _SPACED.findall(text) for value in _readings(written)
    }
    scales = [scale for scale, words in _SCALES.items() if re.search(rf"\d\s?({words})(?![a-z])", text, re.I)]
    joined = {
        Fraction(int(myriads) * 10**4 + int(rest) * (10**3 if thousands else 1))
        for myriads, rest, thousands in re.findall(r"(\d{1,9})万(\d{1,4})(千?)", text)
    }
    return plain | joined | {value * scale for value in plain for scale in scales}


def _readings(written: str) -> list[Fraction]:
    """As one number if it can be one, and else as a list such as `5,10,15`."""
    written = re.sub(r"[\s'’]", "", written)[:60]
    readings = []
    for point, separator in (".,", ",."):
        whole, _, decimals = written.partition(point)
        grouped = rf"\d+(([{separator}]\d{{2,3}})*[{separator}]\d{{3}})?"
        if re.fullmatch(r"\d*", decimals) and re.fullmatch(grouped, whole):
            readings.append(Fraction(int(whole.replace(separator, "") + decimals), 10 ** len(decimals)))
    return readings or [Fraction(int(part)) for part in written.split(",") if part.isdecimal()]


def written_in(problem: Problem) -> set[Fraction]:
    """The numbers in a problem's expressions."""
    texts: list[str | None] = [budget.limit for budget in problem.budgets]
    texts += [each.expression for each in problem.definitions]
    texts += [each.expression for each in problem.constraints]
    texts += [each.weight for each in problem.weights]
    texts += [problem.objective.expression] if problem.objective else []
    for line in problem.variables:
        texts += [line.lower_bound, line.upper_bound, line.step, line.weight]
        texts += [cost.amount for cost in line.costs]
    return _numbers(texts)


def solved_in(result: Result) -> set[Fraction]:
    """The solver's figures that the model is shown, and so may copy into a later change."""
    fixes = [*result.fixes, *(fix for wish in result.dropped for fix in wish.fixes)]
    texts: list[str | None] = [*result.values.values(), *(wish.short_by for wish in result.dropped)]
    texts += [figure for budget in result.budgets for figure in (budget.limit, budget.used, budget.left)]
    return _numbers([*texts, *(change.expression for fix in fixes for change in fix.changes)])


def _numbers(texts: Iterable[str | None]) -> set[Fraction]:
    return {node.value for text in texts if text for node in walk(parse(text)) if isinstance(node, Number)}


def invented(problem: Problem | None, words: Iterable[str], known: set[Fraction]) -> list[str]:
    """The figures that the model made up or worked out, in a problem or in its own words."""
    known = known | _COMMON
    found = [exact_text(value) for value in sorted(written_in(problem) - known)] if problem else []
    known |= {value * 100 for value in _COMMON if value < 1}
    for text in words:
        joined = _SPACED.sub(lambda match: re.sub(r"\s", "", match[0]), text)
        scaled = re.findall(rf"({_NUMBER.pattern})(\s?[^\W\d]+|\s?%|)", joined)
        found += [number for number, suffix in scaled if not figures_in(number + suffix) & known]
    return list(dict.fromkeys(found))

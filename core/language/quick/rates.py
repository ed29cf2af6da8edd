"""`rate EUR 1.08`. In a problem, a rate is a definition that is named by its currency's code."""

import re
from dataclasses import replace
from decimal import Decimal

from babel.numbers import get_decimal_symbol

from core.i18n import _
from core.language.quick.source import Source
from core.problem import Problem, ProblemError
from core.problem.errors import Mistake
from core.problem.units import is_currency

RATE = r"(?:exchange )?rate:? (?:for |of )?([a-z]{3}):? (?:= ?|is |at )?(\d[\d.,]*)"
_FIGURE = re.compile(r"(\d{1,9})(?:([.,])(\d{1,12}))?")


def rate_text(written: str, locale: str) -> str:
    """With a point, and no marks between thousands. Raises ProblemError."""
    found = _FIGURE.fullmatch(written.strip())
    if found is None or not (rate := Decimal(f"{found[1]}.{found[3] or 0}")):
        message = _("A rate is a plain number above zero, such as {example}.", example="1.08")
        raise ProblemError([Mistake(message)])
    own = get_decimal_symbol(locale.replace("-", "_"))
    if found[2] not in (None, own) and len(found[3]) == 3 and int(found[1]):
        message = _(
            "“{written}” could be read two ways. Write it as {plain} or {short}.",
            written=written,
            plain=found[1] + found[3],
            short=found[1] + own + found[3],
        )
        raise ProblemError([Mistake(message)])
    return format(rate.normalize(), "f")


def rates_of(problem: Problem) -> dict[str, Decimal]:
    named = (each for each in problem.definitions if is_currency(each.name))
    return {
        each.name: Decimal(each.expression) for each in named if re.fullmatch(r"\d+(\.\d+)?", each.expression)
    }


def as_definition(source: Source) -> Source:
    """A rate among other statements, as the `let` that it stands for."""
    found = re.fullmatch(RATE, source.text, re.IGNORECASE)
    if found is None or not is_currency(found[1].upper()):
        return source
    text = f'let "{found[1].upper()}" = {found[2]}'
    return replace(source, quote=text, text=text, said=source.words)

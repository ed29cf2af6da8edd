"""What each written figure is worth, and in which dimension."""

import re
from collections.abc import Collection, Sequence
from fractions import Fraction
from functools import cached_property

from babel.numbers import get_group_symbol

from core.i18n import N_, _
from core.language.amounts import SCALE, Amount, decimal_mark_in, read_amount
from core.language.currencies import candidates
from core.language.edit import names_in
from core.language.parser import parse
from core.language.quick import talk
from core.language.quick.grammar import Figure, Statement, Worded
from core.language.quick.source import Choice, Source
from core.language.tree import Call, Comparison, Name, Node, Number, fold, walk
from core.problem import Problem, ProblemError
from core.problem.errors import Mistake
from core.problem.units import exact_text, is_currency

MONEY_WORDS = {
    "euro": "EUR", "euros": "EUR", "dollars": "$", "bucks": "$",
    "pounds": "GBP", "quid": "GBP", "rupees": "INR",
}  # fmt: skip
_SPACED = re.compile(r"\d+ \d+")
"""In `team 2 500`, the first number may be part of the name."""
_TWO_WAYS = re.compile(r"\D*([1-9]\d{0,2})([.,])\d{3}(?: ?[^\w%]| [A-Z]{3})?")
_LONGEST = 16
_SCALED = re.compile(rf"(?<=\d)(?:{SCALE})")
_ONE_FIGURE = N_("“{written}” is read as one figure, {value}.")
_POINT = N_(
    "“{written}” is read as a decimal, not as {value}. "
    "If a point marks your thousands, add: locale de_DE, or your own."
)


class FigureValues:
    """Fills in every Figure of a message. Raises NotQuickSyntax; other mistakes are collected."""

    def __init__(
        self,
        statements: list[Statement],
        problem: Problem,
        locale: str,
        currency: str,
        thread: Sequence[str],
        rates: Collection[str],
    ) -> None:
        """`thread` is what people said before, whose figures settle the separators of these."""
        self.locale, self._statements, self._problem = locale, statements, problem
        self._others = [[each.source.text for each in statements], [*_quotes(problem), *thread]]
        self.mistakes: list[Mistake] = []
        lets = (each.names[0].text for each in statements if each.verb == "let")
        self._rates = {*rates, *lets, *(each.name for each in problem.definitions)}
        self.notes = {each.source.note: each.source.words for each in statements if each.source.note}
        """How figures with two readings were read, each note with its figure as typed."""
        named = [budget.dimension for budget in problem.budgets]
        for line in problem.variables:
            named += [*filter(None, [line.unit]), *(cost.dimension for cost in line.costs)]
        self.dimensions = {fold(dimension): dimension for dimension in reversed(named)}
        self.money = next(filter(is_currency, named), "")
        """The currency that `$`, and a total with no sign, stand for."""
        self.first = named[0] if named else ""
        """The dimension of a figure with no unit."""
        written = [(each, figures_in(each)) for each in statements]
        written.sort(key=lambda pair: {"budget": 0, "option": 1, "count": 1}.get(pair[0].verb, 2))
        for statement, figures in written:
            for figure in figures:
                self._read(figure, statement, currency)
        self.money = self.money or currency
        for statement, figures in written:
            if statement.verb == "budget":
                self.first = self.first or self.of_budget(statement)
                self.dimensions.setdefault(fold(self.of_budget(statement)), self.of_budget(statement))
            if len(figures) > 1 or any("," in figure.text for figure in figures):
                self._look_again(statement)

    def require_settled(self) -> None:
        """Ask about an amount such as `1.350` that nothing proves to be a decimal. Raises Unclear."""
        for statement in self._statements:
            match statement.tree:
                case (Figure() as figure) | Comparison(operands=[Name(), Figure() as figure]):
                    written = _TWO_WAYS.fullmatch(figure.text)
                case _:
                    continue
            is_amount = statement.verb in ("budget", "must", "want", "add") and not figure.unit
            if written and is_amount and figure.value < 1000 and not self._marks[1] and written[2] == ".":
                digits, quote = re.findall(r"[\d.]{5,}", figure.text)[0], statement.source.quote
                small, large = _spoken(figure.value), _spoken(figure.value * 1000)
                question = _("Is “{written}” {large}, or {small}?", written=digits, large=large, small=small)
                raise statement.source.unclear(
                    question,
                    Choice(label=large, words=quote.replace(digits, f"{digits},00", 1)),
                    Choice(label=small, words=quote.replace(digits, f"{digits}0", 1)),
                )

    def of_budget(self, statement: Statement) -> str:
        given = next(filter(None, (figure.dimension for figure in figures_in(statement))), "")
        return given or self.first or self.money

    def dimension(self, word: str) -> str | None:
        """The problem's spelling of a dimension, singular or plural."""
        key = fold(word)
        spellings = (key, key + "s", key.removesuffix("s"))
        return next((self.dimensions[each] for each in spellings if each in self.dimensions), None)

    def _read(self, figure: Figure, statement: Statement, currency: str) -> None:
        source = statement.source
        try:
            amount = read_amount(figure.text, locale=self.locale, currency=self.money or currency)
        except ProblemError as error:
            self.mistakes.append(source.mistake(error.mistakes[0].message, figure.position))
            return
        if amount.other is not None and self._is_other_way(figure.text, amount):
            amount = Amount(amount.other, amount.currency, other=amount.value)
        figure.value = amount.value
        self._note_reading(figure, amount)
        declares = statement.verb in ("budget", "option", "count")
        if figure.unit:
            figure.dimension = self._unit(figure, source, declares=declares, plain=not amount.currency)
        elif amount.currency:
            if amount.currency in self._rates and not self.money and statement.verb != "budget":
                self.money = currency
            figure.dimension = self._currency(amount.currency, figure, statement)

    @cached_property
    def _marks(self) -> tuple[str | None, str | None]:
        """The decimal mark by figures that show their thousands, and by any. This message comes first."""
        sure, likely = (
            next(filter(None, (decimal_mark_in(texts, grouped=grouped) for texts in self._others)), None)
            for grouped in (True, False)
        )
        return sure, sure or likely or self._mark_by_size()

    def _mark_by_size(self) -> str | None:
        """`total 15.000` is not fifteen where a bill is 400, nor `rent 1.350` one where rent was 1200."""
        bills = [value for each in self._statements if each.verb == "must" for value in _whole(each.tree)]
        plan = [
            *(each.limit for each in self._problem.budgets),
            *(e.expression for e in self._problem.constraints),
        ]
        for statement in self._statements:
            match statement.tree:
                case Figure(text=text) if statement.verb == "budget":
                    others = bills + [value for each in plan[:1] for value in _whole(parse(each))]
                case Comparison(operands=[Name(text=name), Figure(text=text)]) if _TWO_WAYS.fullmatch(text):
                    own = (each for each in plan if names_in(each) == {fold(name)})
                    others = [value // 50 for each in own for value in _whole(parse(each))]
                case _:
                    continue
            if (written := _TWO_WAYS.fullmatch(text)) and max(others, default=0) > int(written[1]) + 1:
                return "," if written[2] == "." else "."
        return None

    def _is_other_way(self, text: str, amount: Amount) -> bool:
        """Three decimals are rare, so it takes more to prove them than to prove thousands."""
        sure, likely = self._marks
        own: str = re.findall(r"\d([.,])\d", text)[0]
        if amount.other and abs(amount.value) < abs(amount.other):
            return likely not in (None, own)
        return sure == own

    def _note_reading(self, figure: Figure, amount: Amount) -> None:
        text, value, other = figure.text, amount.value, amount.other
        # A comma between thousands, where the locale writes them so, surprises nobody.
        if other is None or ("," in text and abs(value) > abs(other)):
            if _SPACED.fullmatch(text) and not get_group_symbol(self.locale.replace("-", "_")).isspace():
                self._note(_ONE_FIGURE, text, value)
        elif abs(value) > abs(other):
            self._note(N_("“{written}” is read as {value}, not as a decimal."), text, value)
        else:
            self._note(
                _POINT if "." in text else N_("“{written}” is read as a decimal, not as {value}."),
                text,
                other,
            )

    def _note(self, template: str, written: str, value: Fraction, **more: str) -> None:
        self.notes[_(template, written=written, value=_spoken(value), **more)] = written

    def _unit(self, figure: Figure, source: Source, *, declares: bool, plain: bool) -> str:
        known = self.dimension(figure.unit)
        if not known and self.money in candidates(MONEY_WORDS.get(fold(figure.unit), "")):
            known = self.money
        fit = plain and not figure.percent and figure.unit
        if not fit or not (known or (declares and not talk.is_qualifier(figure.unit))):
            message = _(
                "I did not expect “{word}” after this figure. End a statement with ; or a new line. A "
                "unit needs a total of its own, as in: total 120 hours",
                word=figure.unit[:30],
            )
            raise source.doubt(message, figure.unit_position)
        return known or self.dimensions.setdefault(fold(figure.unit), figure.unit)

    def _currency(self, code: str, figure: Figure, statement: Statement) -> str:
        if self.money and fold(code) not in self.dimensions and statement.verb != "budget":
            if code in self._rates and code != self.money:
                figure.foreign = code
                return self.money
            message = _(
                "This is in {code}, but the budget is in {money}. Convert it, or give a rate: {example}",
                code=code,
                money=self.money,
                example=f"rate {code} 1.08",
            )
            self.mistakes.append(statement.source.mistake(message, figure.position))
            return code
        self.money = self.money or code
        return self.dimensions.setdefault(fold(code), code)

    def _look_again(self, statement: Statement) -> None:
        """Figures whose neighbours bear on how they are read."""
        for node in walk(statement.tree) if statement.tree else ():
            match node:
                case Comparison(operands=[Figure() as low, _, Figure() as high]) if isinstance(node, Worded):
                    self._span(low, high, statement.source)
                case Call(function="min" | "max" | "sum", arguments=arguments):
                    for each in arguments:
                        if isinstance(each, Figure) and "," in each.text:
                            self._note(_ONE_FIGURE, each.text, each.value)

    def _span(self, low: Figure, high: Figure, source: Source) -> None:
        """In `10-20%` and `1-2k`, the ending belongs to both figures."""
        if high.percent and not (low.percent or low.dimension) and low.value <= 100 * high.value:
            low.value, low.percent = low.value / 100, True
        elif (scale := _SCALED.search(high.text)) and not (low.percent or _SCALED.search(low.text)):
            scaled = low.value * read_amount("1" + scale[0]).value
            if 0 < scaled <= high.value:
                low.value = scaled
                written = source.quote[low.position : high.position + len(high.text)]
                self._note(
                    N_("“{written}” is read as {value} to {top}."), written, scaled, top=_spoken(high.value)
                )
        if low.percent == high.percent and low.value > high.value:
            message = _(
                "A range goes from low to high, as in food 200-300. To subtract, write: food = 300 - 200"
            )
            self.mistakes.append(source.mistake(message, low.position))


def _whole(tree: Node | None) -> list[int]:
    """The figure of a total or of a plain rule, if it has only digits."""
    match tree.operands[-1] if isinstance(tree, Comparison) else tree:
        case Figure(text=text, unit=unit):
            return [int(text)] if text.isdecimal() and len(text) < _LONGEST and not unit else []
        case Number(value=value):
            return [int(value)]
    return []


def _quotes(problem: Problem) -> list[str]:
    return [each.quote or "" for each in (*problem.budgets, *problem.definitions, *problem.constraints)]


def figures_in(statement: Statement) -> list[Figure]:
    return [node for node in walk(statement.tree) if isinstance(node, Figure)] if statement.tree else []


def _spoken(value: Fraction) -> str:
    """With no mark that could itself be read two ways."""
    text = exact_text(value)
    return text + "0" if re.search(r"\.\d{3}$", text) else text

"""A message's statements, from text to checked edits, with each mistake traced to where it was typed."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime
from decimal import Decimal

from core.i18n import _
from core.language.check import check, is_locale
from core.language.checked import Checked
from core.language.dates import DateError, periods_of
from core.language.edit import apply_unchecked
from core.language.parser import WORD, parse
from core.language.quick.calendars import is_beyond_doubt, is_timed, read_calendar
from core.language.quick.days import DateReader
from core.language.quick.expressions import Expressions
from core.language.quick.figure_values import FigureValues, figures_in
from core.language.quick.grammar import Figure, Statement, parse_statement
from core.language.quick.names import Names, spellings
from core.language.quick.rates import as_definition
from core.language.quick.source import Mistaken, NotQuickSyntax, Source
from core.language.quick.time_grammar import TimeGrammar
from core.language.quick.time_translate import TimeTranslator
from core.language.quick.tokens import tokens
from core.language.quick.translate import Translator
from core.language.tree import Node, fold, positions
from core.problem import Problem, ProblemError, limits
from core.problem.edits import Edit, SetDefinition, SetLine, SetPolicy, SetRule
from core.problem.errors import Mistake
from core.problem.model import Constraint, Definition, Variable

MAX_PARTS = 60_000
_LARGEST_DATE = 31
_ALONE = re.compile(rf"(?<![-\w]){WORD}(?![-\w])")
_HYPHENATED = re.compile(r"\w-[^\W\d]")


@dataclass(frozen=True, slots=True)
class Setting:
    """Where a message was said."""

    locale: str = "en_US"
    currency: str = "USD"
    addressed: bool = False
    """It was said to Allot, so it is not talk, and ordinary wording is read."""
    alone: bool = False
    """Nobody else is there. Ordinary wording is read, but a time or a date is still not a new line."""
    earlier: Sequence[str] = ()
    """What people said before it, oldest first."""
    rates: Mapping[str, Decimal] = field(default_factory=dict)
    """Those that were given for the ledger. A rule that needs one makes it a definition."""
    today: date = field(default_factory=lambda: datetime.now(UTC).date())
    corrects: bool = True
    """Whether to look for the line that a near miss meant."""


def parse_all(sources: list[Source], problem: Problem | None, *, timed: bool = False) -> list[Statement]:
    """Raises NotQuickSyntax at the first statement that does not parse, and ProblemError past a limit."""
    known = set(spellings(problem)) if problem else set()
    if any(_HYPHENATED.search(source.text) for source in sources):
        words = {fold(word) for source in sources for word in _ALONE.findall(source.text)}
        known |= words - {"income", "budget", "rest", "want", "add", "let", "option", "count", "drop"}
    statements: list[Statement] = []
    parts = 0

    def plain(source: Source) -> Statement:
        nonlocal parts
        found = tokens(source, known, first=not statements)
        parts += len(found)
        if parts > MAX_PARTS:
            message = _("This is too long. The limit is {limit:,} words and figures.", limit=MAX_PARTS)
            raise ProblemError([Mistake(message)])
        return parse_statement(source, found)

    timed = timed or is_timed(sources, problem)
    grammar = TimeGrammar(problem, known, plain, timed=timed)
    for source in map(as_definition, sources):
        statements.append(grammar.statement(source) or plain(source) if timed else grammar.untimed(source))
    if len(statements) > 1 and is_bare_total(statements[0]):
        statements[0].verb = "budget"
    return statements


def is_bare_total(statement: Statement) -> bool:
    figure = statement.tree
    if statement.verb != "must" or not isinstance(figure, Figure) or figure.unit or figure.percent:
        return False
    return not (len(figure.text) < 3 and figure.text.isdigit() and int(figure.text) <= _LARGEST_DATE)


class Message:
    """Statements read against a problem. Raises ProblemError, or NotQuickSyntax where there is doubt."""

    def __init__(
        self,
        statements: list[Statement],
        problem: Problem,
        setting: Setting,
        *,
        certain: bool = False,
        lenient: bool = False,
    ) -> None:
        self.statements, self.problem = statements, problem
        given = (each.words for each in statements if each.verb == "locale" and is_locale(each.words))
        locale = next(given, problem.locale or setting.locale)
        self.figures = FigureValues(
            statements, problem, locale, setting.currency, setting.earlier, setting.rates
        )
        self._rates = setting.rates
        self.names = Names(
            statements, problem, self.figures, certain=certain, lenient=lenient, addressed=setting.addressed
        )
        self._stop_at([*self.figures.mistakes, *self.names.mistakes])
        if setting.addressed or setting.alone:
            self.figures.require_settled()
        if len(self.names.new_lines) > limits.MAX_LINES:
            raise ProblemError([Mistake(_("The limit is {limit:,} lines.", limit=limits.MAX_LINES))])
        self.expressions = Expressions(problem, statements, self.figures, self.names)
        self.dates: DateReader | None = None
        self.translator = self._translator(setting)

    def _translator(self, setting: Setting) -> Translator:
        texts = [*setting.earlier, *(each.source.text for each in self.statements)]
        calendar = self.problem.calendar
        for source in (each.source for each in self.statements if each.verb == "calendar"):
            if not (
                self.statements[1:] or setting.addressed or setting.alone or is_beyond_doubt(source.text)
            ):
                example = "12 months from jan 2027"
                raise source.doubt(_("Give a calendar with its start, as in: {example}", example=example))
            try:
                calendar = read_calendar(source, calendar, DateReader(setting.today, (), texts))
            except DateError as error:
                raise self._error([source.mistake(str(error))]) from None
        if calendar is None:
            return Translator(self.problem, self.expressions)
        self.dates = DateReader(setting.today, periods_of(calendar), texts)
        return TimeTranslator(self.problem, self.expressions, calendar, self.dates)

    def checked_edits(self, statements: list[Statement] | None = None) -> tuple[list[Edit], Checked]:
        """The edits of these statements (by default all), and the problem that they lead to."""
        edits = [
            *self._new_rates(),
            *self.translator.edits(self.statements if statements is None else statements),
        ]
        self._stop_at(self.translator.mistakes)
        edited = None
        try:
            edited = apply_unchecked(self.problem, edits)
            notes = self._figure_notes(edited)
            kept = [each for each in edited.assumptions if each in notes or each not in edited.figure_notes]
            assumptions = list(dict.fromkeys([*kept, *self.figures.notes]))
            if assumptions != edited.assumptions:
                edits.append(SetPolicy(assumptions=assumptions, figure_notes=notes))
                edited = edited.model_copy(update={"assumptions": assumptions, "figure_notes": notes})
            return edits, check(edited)
        except ProblemError as error:
            raise self.traced(error, edited) from None

    def checked_rule(self, statement: Statement) -> str:
        """The expression of a rule that is to replace nothing."""
        try:
            lines = self.translator.lines([statement])
            rule = Constraint(expression=self.expressions.text(statement))
            if not (lines or self.problem.variables):
                lines = [SetLine(line=Variable(name="any"))]  # For a rule such as `left >= 10%`.
            check(apply_unchecked(self.problem, [*lines, SetRule(rule=rule)]))
        except Mistaken as error:
            raise self._error([statement.source.mistake(*error.args)]) from None
        except ProblemError as error:
            raise self.traced(error, None) from None
        return rule.expression

    def traced(self, error: ProblemError, edited: Problem | None) -> ProblemError:
        """The error, pointing at statements in place of the problem's fields."""
        return self._error(self._traced(mistake, edited) for mistake in error.mistakes)

    def _new_rates(self) -> list[Edit]:
        needed = {figure.foreign for statement in self.statements for figure in figures_in(statement)}
        needed -= {each.name for each in self.problem.definitions}
        rates = ((code, rate) for code, rate in self._rates.items() if code in needed)
        return [
            SetDefinition(definition=Definition(name=code, expression=f"{rate:f}")) for code, rate in rates
        ]

    def _figure_notes(self, edited: Problem) -> dict[str, str]:
        """A note on how a figure was read lasts as long as the statement that the figure was in."""
        priced = (line for line in edited.variables if line.costs or line.account)
        stated = (*edited.budgets, *edited.definitions, *edited.constraints, *priced)
        quotes = "\n".join(each.quote or "" for each in stated)
        kept = {note: figure for note, figure in edited.figure_notes.items() if figure in quotes}
        return kept | self.figures.notes

    def _stop_at(self, mistakes: list[Mistake]) -> None:
        if mistakes:
            raise self._error(mistakes)

    def _error(self, mistakes: Iterable[Mistake]) -> ProblemError:
        listed = list(dict.fromkeys(mistakes))[: limits.MAX_MISTAKES]
        return ProblemError(listed) if self.names.anchored else NotQuickSyntax(listed)

    def _traced(self, mistake: Mistake, edited: Problem | None) -> Mistake:
        record = None
        match mistake.path:
            case ("budgets" | "definitions" | "variables" | "constraints" as part, int(index), *_) if edited:
                record = getattr(edited, part)[index]
        sources = (each.source for each in self.statements if record and each.source.words == record.quote)
        source = next(sources, None)
        if origin := self.expressions.trees.get(mistake.source):
            statement, tree = origin
            if source is None or source is statement.source:
                return statement.source.mistake(mistake.message, _typed_position(mistake, tree))
        if source:
            return source.mistake(mistake.message)
        if edited and (number := edited.rule_numbers().get(getattr(record, "id", ""))):
            return replace(mistake, place=_("rule {number}", number=number))
        return replace(mistake, place="")


def _typed_position(mistake: Mistake, typed: Node) -> int:
    """An expression has the figures and names of the tree that it was written from, in the same order."""
    try:
        pairs = zip(positions(parse(mistake.source)), positions(typed), strict=False)
    except ProblemError:
        return 0
    return next((there for here, there in pairs if here >= (mistake.position or 0)), 0)

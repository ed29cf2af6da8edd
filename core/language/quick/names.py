"""Which written names are the plan's, which are new lines, and which show that the text is talk."""

import re
from collections.abc import Iterator
from difflib import get_close_matches

from core.i18n import N_, _
from core.language.checked import MEASURES
from core.language.parser import written_name
from core.language.quick import talk
from core.language.quick.figure_values import FigureValues, figures_in
from core.language.quick.grammar import Statement, Worded, Written
from core.language.quick.source import Source
from core.language.tree import And, Call, Comparison, Implies, Node, Not, Or, Sum, children, fold, walk
from core.problem import Problem
from core.problem.errors import Mistake

RULES = ("must", "want", "add", "replace")
_TOTALS = ("income", "budget")
_LARGEST_DATE = 31
_MAX_COMPARISONS = 20_000
_MAX_NAME = 300
_PLAIN = re.compile(r"\d+(?:\.\d\d?)?")
_DIGITS = re.compile(r"\d+")


def key(name: str) -> str:
    """`Car loan` and `car_loan` are one name."""
    return fold(name).replace("_", " ")


def spellings(problem: Problem) -> dict[str, str]:
    """The problem's names, by everything that a person may call them: labels too."""
    names = [line.group for line in problem.variables if line.group]
    names += [each.name for each in problem.variables] + [each.name for each in problem.definitions]
    names += [each.name for each in problem.schedules]
    labels = {key(line.label): line.name for line in reversed(problem.variables) if line.label}
    return labels | {key(name): name for name in names} | {fold(name): name for name in names}


def leaves(node: Node) -> Iterator[Written]:
    """The names in a tree, but for the dimension in `total(hours)`."""
    if isinstance(node, Written):
        yield node
    elif not (isinstance(node, Call) and node.function in MEASURES):
        for child in children(node):
            yield from leaves(child)


def written_in(statement: Statement) -> list[Written]:
    return [*statement.names, *(leaves(statement.tree) if statement.tree else ())]


def conditions(node: Node) -> Iterator[Node]:
    """The parts of a rule that `and`, `or`, `not` and `if` join."""
    if isinstance(node, And | Or | Not | Implies):
        for child in children(node):
            yield from conditions(child)
    else:
        yield node


def subject(node: Node) -> Node | None:
    """The side of a comparison that it is about: the first with a name in it."""
    sides = node.operands if isinstance(node, Comparison) else []
    return next((side for side in sides if next(leaves(side), None)), None)


def is_list(statement: Statement) -> bool:
    """`add fun and travel` names lines, and states no rule."""
    parts = statement.tree.parts if isinstance(statement.tree, And) else [statement.tree]
    return statement.verb == "add" and all(isinstance(part, Written) for part in parts)


def _is_slip(written: str, near: str) -> bool:
    """`room2` is no slip for `room1`, nor `home insurance` for `car insurance`."""
    if _DIGITS.findall(near) != _DIGITS.findall(written):
        return False
    ours, theirs = (set(each.split()) for each in (written, near))
    odd, other = (" ".join(sorted(each)) for each in (ours - theirs, theirs - ours))
    return not ours & theirs or bool(get_close_matches(odd, [other], cutoff=0.75))


class Names:
    """Gives every Written its plan's spelling. Raises NotQuickSyntax; other mistakes are collected."""

    def __init__(
        self,
        statements: list[Statement],
        problem: Problem,
        figures: FigureValues,
        *,
        certain: bool,
        lenient: bool,
        addressed: bool,
    ) -> None:
        """`certain`: the text is known to be a rule. `lenient`: it is for any plan, so any name may exist."""
        self.figures = figures
        self.existing = spellings(problem)
        self.known = dict(self.existing)
        self.choices = {line.name for line in problem.variables if line.kind == "choice"}
        self.new_lines: dict[str, Statement] = {}
        self.mistakes: list[Mistake] = []
        self.anchored = certain or any(map(self._anchors, statements))
        """Something in the text is beyond doubt about a budget."""
        self._lone = len(statements) == 1 and not certain
        self._addressed = addressed
        self._comparisons = 0
        for statement in statements:
            self._declare_outright(statement)
        for statement in statements:
            self._declare_subjects(statement)
        for statement in statements:
            self._declare_others(statement, lenient=lenient)
        for statement in statements:
            self._resolve(statement)

    def find(self, name: Written) -> str | None:
        return self.known.get(fold(name.text)) or self.known.get(key(name.text))

    def _anchors(self, statement: Statement) -> bool:
        if statement.verb in ("budget", "policy", "locale", "drop", "make", "calendar", "opening", "account"):
            return True
        is_dated = statement.verb == "add" and statement.timing
        return bool(is_dated) or any(map(self.find, written_in(statement)))

    def _is_free(self, name: Written) -> bool:
        return not (self.find(name) or fold(name.text) in MEASURES or self.figures.dimension(name.text))

    def _declare(self, name: Written, statement: Statement, *, line: bool = True) -> None:
        if not 0 < len(name.text) <= _MAX_NAME:
            message = _("A name has 1 to {limit} characters.", limit=_MAX_NAME)
            raise statement.source.doubt(message, name.position)
        if line and not name.quoted and talk.is_talk(name.text, alone=not self.anchored):
            message = _(
                '“{name}” reads as plain language. If it is a line, put it in quotes: "{name}"',
                name=name.text,
            )
            raise statement.source.doubt(message, name.position)
        self.known[key(name.text)] = name.text
        if line:
            self.new_lines[name.text] = statement

    def _declare_outright(self, statement: Statement) -> None:
        if statement.verb in ("let", "option", "count"):
            (name,) = statement.names
            if not self.find(name):
                self._declare(name, statement, line=False)
            if statement.verb == "option":
                self.choices.add(self.find(name) or name.text)
        elif statement.verb in ("account", "hire"):
            (name,) = statement.names
            if not self.find(name):
                self._query_spelling(name, statement.source, self.existing)
                self._declare(name, statement)
            if statement.verb == "hire":
                self.choices.add(self.find(name) or name.text)
        elif statement.verb == "add" and statement.tree:
            for name in leaves(statement.tree if is_list(statement) else subject(statement.tree) or And([])):
                if not self.find(name):
                    self._declare(name, statement)

    def _declare_subjects(self, statement: Statement) -> None:
        """A name that stands alone before its figure is a line."""
        for part in conditions(statement.tree) if statement.tree and statement.verb in RULES else ():
            name = subject(part)
            if isinstance(name, Written) and self._is_free(name):
                if self._lone and not (self.anchored or self._addressed or name.quoted):
                    self._doubt_small_numbers(name, part, statement)
                self._declare(name, statement)
                self._query_spelling(name, statement.source, self.existing)

    def _doubt_small_numbers(self, name: Written, part: Node, statement: Statement) -> None:
        """`lunch 12`, `friday 3-4`, `python 3.12` and `Allot <3`: a time, a date, a version and a heart."""
        assert isinstance(part, Comparison)
        casual = isinstance(part, Worded) or part.operators[0] in ("<", ">")
        small = (
            _PLAIN.fullmatch(each.text) and each.value < _LARGEST_DATE + 1 for each in figures_in(statement)
        )
        if casual and all(small):
            message = _(
                "The plan has no line called “{name}”. To add it, start with the word add.", name=name.text
            )
            raise statement.source.doubt(message, name.position)

    def _declare_others(self, statement: Statement, *, lenient: bool) -> None:
        written = statement.names if statement.verb == "rest" else []
        if statement.tree and statement.verb in RULES:
            written = [name for part in conditions(statement.tree) for name in self._lines_of(part, lenient)]
        for name in written:
            if self._is_free(name) and not self._means_total(name):
                self._query_spelling(name, statement.source, self.known)
                self._declare(name, statement)

    def _lines_of(self, part: Node, lenient: bool) -> list[Written]:
        """Names that can only be lines: `food + fun <= 500`, `ana = ben = cy`. Not `85 * people`."""
        side = subject(part)
        if not isinstance(part, Comparison) or side is None:
            return []
        others = [name for each in part.operands if each is not side for name in leaves(each)]
        if lenient or (len(others) > 1 and all(isinstance(each, Written) for each in part.operands)):
            return [name for name in leaves(part) if not talk.is_period(name.text)]
        added = isinstance(side, Sum) and all(isinstance(term, Written) for _, term in side.terms)
        return list(leaves(side)) if added or all(fold(name.text) in MEASURES for name in others) else []

    def _means_total(self, name: Written) -> bool:
        return fold(name.text) in _TOTALS and not self.find(name)

    def _nearest(self, name: Written, among: dict[str, str], cutoff: float) -> str | None:
        self._comparisons += len(among)
        if self._comparisons > _MAX_COMPARISONS:
            return None
        close = get_close_matches(key(name.text)[:60], among, n=1, cutoff=cutoff)
        return among[close[0]] if close else None

    def _query_spelling(self, name: Written, source: Source, among: dict[str, str]) -> None:
        """A slip of the finger must not become a line that takes money."""
        near = None if name.quoted or len(name.text) < 4 else self._nearest(name, among, 0.75)
        if near and len(near) > 3 and _is_slip(key(name.text), key(near)):
            self._unknown(name, source, near)

    def _unknown(self, name: Written, source: Source, near: str | None) -> None:
        text = name.text[:60]
        template = N_("Did you mean “{near}”? If it is a new line, write: add {written}")
        if near is None:
            template = N_("Make it a line with “add {written}”, or a figure with “let {written} = 12”.")
        advice = _(template, near=near, written=written_name(text))
        self.anchored = self.anchored or near is not None
        message = _("There is no line called “{name}”. {advice}", name=text, advice=advice)
        self.mistakes.append(source.mistake(message, name.position))

    def _resolve(self, statement: Statement) -> None:
        source, tree = statement.source, statement.tree
        if tree and statement.verb in RULES and not is_list(statement):
            self._require_conditions(tree, source)
        for name in written_in(statement):
            if spelling := self.find(name):
                name.text = spelling
            elif name.after_of and fold(name.text) == "left":
                message = (
                    "“left” is what remains after every line, this one too. Write: 50% of (total - rent)"
                )
                raise source.doubt(message, name.position)
            elif self._means_total(name):
                name.text = "total"
            elif self._is_free(name) or statement.verb in ("rest", "remove"):
                if talk.is_period(name.text) or (name.text and talk.is_talk(name.text, alone=False)):
                    message = _("I did not expect “{word}” here.", word=name.text)
                    raise source.doubt_with_examples(message, name.position)
                self._unknown(name, source, self._nearest(name, self.known, 0.6 if self.anchored else 0.75))
        for call in walk(tree) if tree else ():
            if isinstance(call, Call) and call.function in MEASURES:
                for unit in call.arguments:
                    if isinstance(unit, Written):
                        unit.text = self.figures.dimension(unit.text) or unit.text

    def _require_conditions(self, tree: Node, source: Source) -> None:
        """Only an option can stand by itself: `thanks`, `not bad` and `rent + 100` are not rules."""
        for part in conditions(tree):
            if isinstance(part, Comparison):
                if subject(part) is None and not any(isinstance(each, Call) for each in walk(part)):
                    raise source.doubt_with_examples(_("This rule names no line."))
            elif not isinstance(part, Written):
                raise source.doubt_with_examples(_("This is a figure, not a rule."))
            elif self.find(part) not in self.choices or (self._lone and part is tree and part.position == 0):
                options = {key(name): name for name in self.choices}
                if self.find(part) or not (self.anchored or source.text[:4].lower() == "want"):
                    message = _("“{name}” needs a figure.", name=part.text[:60])
                    raise source.doubt_with_examples(message, part.position)
                if not self._nearest(part, options, 0.6):
                    message = _(
                        "“{name}” needs a figure, as in “{written} 500”. For a line with no rule write "
                        "“add {written}”, and for something bought whole “option {written}: 500”.",
                        name=part.text[:60],
                        written=written_name(part.text[:60]),
                    )
                    raise source.doubt(message, part.position)

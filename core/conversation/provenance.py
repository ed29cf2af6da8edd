"""Who asked for each thing, decided by code. Neither Claude nor a file is believed about it."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cached_property
from typing import TypeVar

from core.agent.grounding import figures_in, unfounded
from core.incoming import Said
from core.language.parser import parse
from core.language.tree import Comparison, fold
from core.problem import Problem
from core.problem.edits import Edit, Rewrite, SetBudget, SetDefinition, SetLine, SetRule, SetSchedule
from core.problem.model import Budget, Constraint, Definition, Schedule, Stated, Variable

S = TypeVar("S", bound=Stated)
Stamp = Callable[[Stated], dict[str, str | None]]
"""A record to the provenance fields that it should have."""

_PLAIN = str.maketrans("‘’‚‛“”„‟«»–—−", '\'\'\'\'""""""---', "*_`")
_ELLIPSIS = re.compile(r"\.{3,}")
_PARTS = ("budgets", "schedules", "definitions", "variables", "constraints")
_PROVENANCE = {"quote", "author", "origin"}


def _plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().translate(_PLAIN).split())


class Transcript:
    """What people wrote in a thread. Allot's own words vouch for nothing."""

    def __init__(self, said: Sequence[Said]) -> None:
        self._messages = [(each.author.name, _plain(each.text)) for each in reversed(said) if each.author]
        self._found: dict[str, str | None] = {}

    def author_of(self, quote: str) -> str | None:
        """Whoever last wrote these words, which may skip some with an ellipsis."""
        if quote not in self._found:
            parts = [bare for part in _ELLIPSIS.split(_plain(quote)) if (bare := part.strip("\"' .,;:!?"))]
            self._found[quote] = self._search(parts) if any(map(str.isalnum, "".join(parts))) else None
        return self._found[quote]

    def _search(self, parts: list[str]) -> str | None:
        for name, text in self._messages:
            if all(part in text and _whole_figures(part).search(text) for part in parts):
                return name
        return None

    def stamp(self, record: Stated) -> dict[str, str | None]:
        author = self.author_of(record.quote or "")
        if author and (figures := _beyond_its_quote(record)) and unfounded(figures, self._figures):
            author = None
        return {"author": author, "origin": "assumed" if author is None and _states_a_fact(record) else None}

    @cached_property
    def _figures(self) -> set[Fraction]:
        return figures_in("\n".join(text for _name, text in self._messages))


def _beyond_its_quote(record: Stated) -> str:
    """Figures that are often said apart from the quoted words, and so are looked for one by one."""
    if isinstance(record, Variable) and (account := record.account):
        return f"{account.opening}; {account.rate}; {account.minimum}"
    return record.opening or "" if isinstance(record, Budget) else ""


def _whole_figures(part: str) -> re.Pattern[str]:
    """So that `rent 150` is not found in `rent 1500`, nor `500` in `1,500`."""
    before = r"(?<!\d)(?<!\d[.,])" if part[0].isdigit() else ""
    after = r"(?![.,]?\d)" if part[-1].isdigit() else ""
    return re.compile(before + re.escape(part) + after)


def _states_a_fact(record: Stated) -> bool:
    """A line with no price, bound, step or account is only a name."""
    if not isinstance(record, Variable):
        return True
    return bool(record.costs or record.lower_bound or record.upper_bound or record.step or record.account)


def typed_by(name: str) -> Stamp:
    """For quick syntax and buttons. What already has an author or an origin got it from code."""
    return lambda record: {} if record.author or record.origin else {"author": name}


def read_by_claude(transcript: Transcript, before: Problem | None) -> Stamp:
    """What Claude only repeats from `before` keeps the author that it had."""
    known = {_key(each): each for part in _PARTS for each in getattr(before, part, ())}

    def stamp(record: Stated) -> dict[str, str | None]:
        old = known.get(_key(record))
        fresh = transcript.stamp(record)
        if old is None or old.origin == "channel" or _meaning(old) != _meaning(record):
            return fresh
        if fresh["author"] and record.quote != old.quote:
            return fresh
        return {field: getattr(old, field) for field in _PROVENANCE}

    return stamp


def beside_others(edits: Sequence[Edit], problem: Problem, name: str) -> list[Edit]:
    """A floor or cap replaces one's own exact figure, but is added beside someone else's, and may clash."""
    musts = (rule for rule in problem.constraints if rule.constraint_type == "hard")
    theirs = {rule.id: rule for rule in musts if rule.author not in (None, name)}

    def kept_apart(edit: Edit) -> Edit:
        if not isinstance(edit, SetRule) or edit.rule.id not in theirs:
            return edit
        if _is_exact(theirs[edit.rule.id]) and not _is_exact(edit.rule):
            return SetRule(rule=edit.rule.model_copy(update={"id": ""}))
        return edit

    return list(map(kept_apart, edits))


def _is_exact(rule: Constraint) -> bool:
    tree = parse(rule.expression)
    return isinstance(tree, Comparison) and tree.operators == ["=="]


def _key(record: Stated) -> tuple[type, str]:
    if isinstance(record, Definition | Schedule | Variable):
        return type(record), fold(record.name)
    return type(record), record.id if isinstance(record, Budget | Constraint) else ""


def _meaning(record: Stated) -> dict[str, object]:
    return record.model_dump(exclude=_PROVENANCE | {"label", "description", "group"})


def _stamped(record: S, stamp: Stamp) -> S:
    return record.model_copy(update=stamp(record))


def stamp_problem(problem: Problem, stamp: Stamp) -> Problem:
    parts = {part: [_stamped(each, stamp) for each in getattr(problem, part)] for part in _PARTS}
    return problem.model_copy(update=parts)


def stamp_edit(edit: Edit, stamp: Stamp) -> Edit:
    match edit:
        case SetBudget():
            return edit.model_copy(update={"budget": _stamped(edit.budget, stamp)})
        case SetDefinition():
            return edit.model_copy(update={"definition": _stamped(edit.definition, stamp)})
        case SetSchedule():
            return edit.model_copy(update={"schedule": _stamped(edit.schedule, stamp)})
        case SetLine():
            return edit.model_copy(update={"line": _stamped(edit.line, stamp)})
        case SetRule():
            return edit.model_copy(update={"rule": _stamped(edit.rule, stamp)})
        case Rewrite():
            return _stamped(edit, stamp)
    return edit

"""How reading a file stops: with a refusal, or with a question that a person can answer."""

from collections.abc import Iterable
from dataclasses import dataclass

from core.problem.errors import Mistake, ProblemError
from core.problem.sheet import SheetMapping


@dataclass(frozen=True)
class Answer:
    words: str
    """What to type, or to pass as `--read`. It fits on a button."""
    mapping: SheetMapping
    """The reading so far, with this answer in it."""


class SheetQuestion(ProblemError):
    """The file can be read two ways, or lacks something that only its owner knows."""

    def __init__(self, text: str, answers: Iterable[Answer] = ()) -> None:
        self.text = text
        self.answers = list(answers)
        offered = " or ".join(f"“{answer.words}”" for answer in self.answers)
        super().__init__([Mistake(f"{text} Say {offered}." if offered else text)])


class UnknownLayout(ProblemError):
    """The headings do not say which cells mean what. Claude may be able to."""


def answer(words: str, mapping: SheetMapping, **changes: object) -> Answer:
    return Answer(words, mapping.model_copy(update=changes))


def skip_row(mapping: SheetMapping, row: int) -> Answer:
    return answer(f"skip row {row}", mapping, skip_rows=[*mapping.skip_rows, row])


def keep_row(mapping: SheetMapping, row: int) -> Answer:
    return answer(f"keep row {row}", mapping, keep_rows=[*mapping.keep_rows, row])


def refusal(message: str, place: str = "") -> ProblemError:
    return ProblemError([Mistake(message, place)])

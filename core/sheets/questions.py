"""How reading a file stops: with a refusal, or with a question that a person can answer."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import reduce

from core.i18n import _, listed
from core.problem.errors import Mistake, ProblemError
from core.problem.sheet import SheetMapping
from core.sheets.grid import Workbook, clip

EXAMPLE_RANGES = "names A3:A6; amounts B3:B6"


@dataclass(frozen=True)
class Answer:
    words: str
    """What to type, or to pass as `--read`. It is syntax, so English."""
    mapping: SheetMapping
    """The reading so far, with this answer in it."""
    label: str = ""
    """For its button, where the words are not what a person would know it by."""
    shown: str = ""
    """A reading, with its names and its sum."""
    heading: str = ""
    """What stands over that reading's amounts."""


class SheetQuestion(ProblemError):
    """The file can be read two ways, or lacks something that only its owner knows."""

    def __init__(self, text: str, answers: Iterable[Answer] = ()) -> None:
        self.text = text
        self.answers = list(answers)
        if shown := [answer.shown for answer in self.answers if answer.shown]:
            text = "\n".join([text, *shown])
        elif offered := [f"“{answer.words}”" for answer in self.answers]:
            either = reduce(lambda *both: listed(both, "or"), offered)
            text += " " + _("Say {answers}.", answers=either)
        super().__init__([Mistake(text)])


class WhichReading(SheetQuestion):
    """Where the lines are is not proved. Claude may be able to say."""


class UnknownLayout(ProblemError):
    """The headings do not say which cells mean what. Claude may be able to."""


def unknown_layout(book: Workbook) -> UnknownLayout:
    text = _(
        "I found no rows with a name and a figure. Give each line a row, and head one column “name” and "
        "another “amount”, or say where they are, as in “{example}”.",
        example=EXAMPLE_RANGES,
    )
    return UnknownLayout([Mistake(text, clip(book.name, 80))])


def answer(words: str, mapping: SheetMapping, **changes: object) -> Answer:
    return Answer(words, mapping.model_copy(update=changes))


def skip_rows(mapping: SheetMapping, *rows: int) -> Answer:
    return answer(f"skip {_rows(rows)}", mapping, skip_rows=[*mapping.skip_rows, *rows])


def keep_rows(mapping: SheetMapping, *rows: int) -> Answer:
    return answer(f"keep {_rows(rows)}", mapping, keep_rows=[*mapping.keep_rows, *rows])


def _rows(numbers: tuple[int, ...]) -> str:
    return f"row{'s' * (len(numbers) > 1)} {', '.join(map(str, numbers))}"


def refusal(message: str, place: str = "") -> ProblemError:
    return ProblemError([Mistake(message, place)])

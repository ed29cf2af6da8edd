"""What `allot solve` was given, read into a problem."""

import os
import re
import sys
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from core.language import quick
from core.problem import Problem, ProblemError
from core.problem.errors import Mistake
from core.problem.intents import Create
from core.problem.reading import exact_json, validated
from core.problem.sheet import SheetMapping
from core.sheets import MAX_FILE_BYTES, SheetQuestion, is_sheet, open_workbook, read_sheet, read_words
from core.sheets.text import decode

EXAMPLE = "allot solve 'total 5000; rent 2200; want savings >= 40%; rest fun'"
_FILE_NAME = re.compile(r"[^;\n]*\.[A-Za-z][A-Za-z0-9]{1,4}|[^\s;]*[/\\][^\s;]*")


@dataclass(frozen=True)
class Reading:
    problem: Problem
    notes: list[str] = field(default_factory=list)
    before: Problem | None = None
    """A spreadsheet as it stood."""


def refusal(message: str, place: str = "") -> ProblemError:
    return ProblemError([Mistake(message, place)])


def read_file(path: Path) -> bytes:
    """Raises ProblemError."""
    try:
        with path.open("rb") as file:
            return _within_limit(file.read(MAX_FILE_BYTES + 1))
    except FileNotFoundError:
        raise refusal(f"There is no file called “{path}”. Check its name and its folder.") from None
    except OSError as error:
        raise refusal(f"“{path}” cannot be read: {error.strerror}.") from None


def _within_limit(data: bytes) -> bytes:
    if len(data) > MAX_FILE_BYTES:
        raise refusal(f"That is too large. The limit is {MAX_FILE_BYTES // 10**6} MB.")
    return data


def read_source(source: str | None, words: Sequence[str], *, locale: str, currency: str) -> Reading:
    """`words` are what was said about a spreadsheet. Raises ProblemError."""
    name, data = _load(source)
    if is_sheet(name) or (words and source in ("-", None)):
        return _sheet(name or "input.csv", data, words, locale, currency)
    if words:
        raise refusal("--total and --read are for spreadsheets. Here, write the total in the budget itself.")
    text = decode(data) if data.strip() else ""
    if not text.strip():
        raise refusal(
            f"There is nothing to solve. Give a budget, a file, or - for standard input:\n{EXAMPLE}"
        )
    if name.lower().endswith(".json") or text.lstrip().startswith(("{", "[")):
        return Reading(validated(Problem, exact_json(text)))
    intent = quick.read(text, None, locale=locale, currency=currency)
    if not isinstance(intent, Create):
        raise refusal(f"That belongs in a conversation: try allot chat. Here, start with a total:\n{EXAMPLE}")
    return Reading(intent.problem)


def _load(source: str | None) -> tuple[str, bytes]:
    """A file's name, if it has one, and the bytes."""
    if source is None and (sys.stdin is None or sys.stdin.isatty()):
        return "", b""
    if source is None or source == "-":
        return "", _within_limit(sys.stdin.buffer.read(MAX_FILE_BYTES + 1))
    if os.path.exists(source) or (len(source) < 4096 and _FILE_NAME.fullmatch(source)):
        return Path(source).name, read_file(Path(source))
    return "", os.fsencode(source)


def _sheet(name: str, data: bytes, words: Sequence[str], locale: str, currency: str) -> Reading:
    mapping = SheetMapping()
    for said in words:
        understood = read_words(said, mapping, locale=locale, currency=currency)
        if understood is None:
            examples = "--total 5000, --total '5000 EUR', --total 80% or --read 'skip row 7'"
            raise refusal(f"I cannot read “{said.removeprefix('total ')}”. Write it like {examples}.")
        mapping = understood
    try:
        found = read_sheet(open_workbook(name, data), mapping, locale=locale, currency=currency)
    except SheetQuestion as question:
        options = [f"  --read '{answer.words}'" for answer in question.answers] or ["  --total AMOUNT"]
        which = "one of these" if len(options) > 1 else "this"
        raise refusal("\n".join([question.text, f"Run it again with {which}:", *options])) from None
    return Reading(found.problem, found.notes, found.before)

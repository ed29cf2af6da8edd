"""What `allot solve` was given, read into a problem."""

import os
import re
import shlex
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from core import sheets
from core.conversation.commands import COMMANDS
from core.language import quick
from core.problem import Problem, ProblemError
from core.problem.errors import Mistake
from core.problem.intents import Create
from core.problem.json_input import exact_json, validated
from core.problem.sheet import SheetMapping
from core.sheets.text import decode

EXAMPLE = "allot solve 'total 5000; rent 2200; want savings >= 40%; rest fun'"
_FILE_NAME = re.compile(r"[^;\n]*\.[A-Za-z][A-Za-z0-9]{1,6}|[^\s;]*[/\\][^\s;]*")
_DIFFERENTLY = "For other readings, add --read 'read it differently'."
_LONGEST_PATH = 4096


def refusal(message: str, place: str = "") -> ProblemError:
    return ProblemError([Mistake(message, place)])


def read_file(path: Path) -> bytes:
    """Raises ProblemError."""
    try:
        with path.open("rb") as file:
            return _within_limit(file.read(sheets.MAX_FILE_BYTES + 1))
    except FileNotFoundError:
        raise refusal(f"There is no file called “{path}”. Check its name and its folder.") from None
    except OSError as error:
        raise refusal(f"“{path}” cannot be read: {error.strerror}.") from None


def _within_limit(data: bytes) -> bytes:
    if len(data) > sheets.MAX_FILE_BYTES:
        raise refusal(f"That is too large. The limit is {sheets.MAX_FILE_BYTES // 2**20} MB.")
    return data


def read_source(
    source: str | None, total: str | None, answers: Sequence[str], *, locale: str, currency: str
) -> sheets.SheetReading:
    """`answers` are what was said about a spreadsheet. Raises ProblemError."""
    said = [*([] if total is None else [f"total {total}"]), *answers]
    if source and sheets.is_sheet(source):
        return _sheet(sheets.open_workbook(source, read_file(Path(source))), said, locale, currency)
    text = _text(source)
    if not text.strip():
        raise refusal(
            f"There is nothing to solve. Give a budget, a file, or - for standard input:\n{EXAMPLE}"
        )
    if (source or "").lower().endswith(".json") or text.lstrip().startswith(("{", "[")):
        problem = validated(Problem, exact_json(text))
    else:
        try:
            problem = _quick(text, locale, currency)
        except quick.NotQuickSyntax:
            words, cells = sheets.split_message(text)
            if cells and not words:
                return _sheet(sheets.open_workbook(sheets.PASTED, cells.encode()), said, locale, currency)
            if total is None:
                raise
            return sheets.SheetReading(_quick(f"{text}; {said[0]}", locale, currency), None, [])
    if not said:
        return sheets.SheetReading(problem, None, [])
    refitted = _sheet(sheets.Workbook("", problem=problem), said, locale, currency)
    return sheets.SheetReading(refitted.problem, refitted.before, [])


def _text(source: str | None) -> str:
    if source is None and (sys.stdin is None or sys.stdin.isatty()):
        return ""
    if source is None or source == "-":
        data = _within_limit(sys.stdin.buffer.read(sheets.MAX_FILE_BYTES + 1))
    elif os.path.exists(source) or (len(source) < _LONGEST_PATH and _FILE_NAME.fullmatch(source)):
        data = read_file(Path(source))
    else:
        data = os.fsencode(source)
    return decode(data) if data else ""


def _quick(text: str, locale: str, currency: str) -> Problem:
    intent = COMMANDS.read(text, locale=locale, currency=currency)
    if isinstance(intent, quick.Unread):
        raise quick.NotQuickSyntax(intent.mistakes)
    if not isinstance(intent, Create):
        raise refusal(f"That belongs in a conversation: try allot chat. Here, start with a total:\n{EXAMPLE}")
    return intent.problem


def _mapping(said: Sequence[str], locale: str, currency: str) -> SheetMapping:
    mapping = SheetMapping()
    for words in said:
        understood = sheets.read_words(words, mapping, locale=locale, currency=currency)
        if understood is None:
            examples = "--total 5000, --total '5000 EUR', --total 80% or --read 'skip row 7'"
            raise refusal(f"I cannot read “{words.removeprefix('total ')}”. Write it like {examples}.")
        mapping = understood
    return mapping


def _sheet(book: sheets.Workbook, said: Sequence[str], locale: str, currency: str) -> sheets.SheetReading:
    first = next(filter(None, map(sheets.listing_from, said)), None)
    steering = [words for words in said if not sheets.listing_from(words)]
    mapping = _mapping(steering, sheets.locale_of(book, locale), currency)
    try:
        if first:
            raise sheets.other_readings(book, mapping, first, locale=locale, currency=currency)
        reading = sheets.read_sheet(book, mapping, locale=locale, currency=currency)
    except sheets.SheetQuestion as question:
        options = [
            f"{each.shown}\n" * bool(each.shown) + f"  --read {shlex.quote(each.words)}"
            for each in question.answers
        ] or ["  --total AMOUNT"]
        which = "one of these" if len(options) > 1 else "this"
        raise refusal("\n".join([question.text, f"Run it again with {which}:", *options])) from None
    return replace(reading, notes=reading.notes + [_DIFFERENTLY] * reading.has_readings)

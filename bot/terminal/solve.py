"""`allot solve`: one budget, with no model and no database."""

import asyncio
import json
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from bot.terminal.draw import plain, show, terminal
from bot.terminal.source import read_source, refusal
from core import sheets
from core.language.quick import NotQuickSyntax
from core.problem import ProblemError
from core.problem.errors import SolverError
from core.report.errors import error_reply
from core.report.plan import result_reply
from core.report.reply import Reply
from core.report.view import Solved
from core.solver.workers.pool import SolverPool

PLAN, NO_PLAN, BAD_INPUT = 0, 1, 2
_PLAIN_LANGUAGE = "allot solve reads no plain language. For that, set ANTHROPIC_API_KEY and use allot chat."
_FORMATS: dict[str, Literal["xlsx", "csv", "json"]] = {".xlsx": "xlsx", ".csv": "csv", ".json": "json"}


def run(
    source: str | None,
    *,
    as_json: bool = False,
    total: str | None = None,
    read: Sequence[str] = (),
    export: Path | None = None,
    locale: str = "en_US",
    currency: str = "USD",
    time_limit: float = 10.0,
    memory_mb: int = 2048,
) -> int:
    """Print the result, and give the exit code. Standard output holds the result and nothing else."""
    try:
        _check_export(export, source)
        reading = read_source(source, total, read, locale=locale, currency=currency)
        solved, earlier = asyncio.run(_solve(reading, time_limit, memory_mb, compare=not as_json))
        try:
            _print(solved, earlier, reading.notes, locale, as_json)
        finally:  # A reader such as `head` may stop the printing.
            if export:
                _export(export, solved, locale)
    except (ProblemError, SolverError) as error:
        hint = [_PLAIN_LANGUAGE] if isinstance(error, NotQuickSyntax) else []
        show(error_reply(error).model_copy(update={"footnotes": hint}), terminal(stderr=True))
        return BAD_INPUT if isinstance(error, ProblemError) else NO_PLAN
    return PLAN if solved.result.has_plan else NO_PLAN


async def _solve(
    reading: sheets.SheetReading, seconds: float, memory_mb: int, *, compare: bool
) -> tuple[Solved, Solved | None]:
    async with SolverPool(workers=1, time_limit=seconds, memory_mb=memory_mb, quick_seconds=0) as pool:
        solved = Solved(reading.problem, await pool.solve(reading.problem))
        if reading.before is None or not compare:
            return solved, None
        return solved, Solved(reading.before, await pool.solve(reading.before))


def _print(solved: Solved, earlier: Solved | None, notes: list[str], locale: str, as_json: bool) -> None:
    if as_json:
        show(Reply(kind="answer", paragraphs=notes), terminal(stderr=True))
        print(json.dumps(solved.result.model_dump(mode="json"), indent=2))
    else:
        reply = result_reply(*solved, locale=locale, earlier=earlier)
        show(reply.model_copy(update={"paragraphs": [*notes, *reply.paragraphs]}), terminal())


def _check_export(path: Path | None, source: str | None) -> None:
    if path is None:
        return
    if path.suffix.lower() not in _FORMATS:
        raise refusal(f"I cannot tell the format of “{path}”. End it in .xlsx, .csv or .json.", "--export")
    if not os.path.isdir(path.parent):
        raise refusal(f"There is no folder called “{path.parent}”. Create it, or choose another.", "--export")
    if source and os.path.exists(source) and os.path.exists(path) and path.samefile(source):
        raise refusal("That would overwrite the file being read. Choose another name.", "--export")


def _export(path: Path, solved: Solved, locale: str) -> None:
    chosen = _FORMATS[path.suffix.lower()]
    said = f"There is no plan, so {path} was not written."
    if solved.result.has_plan or chosen == "json":
        file = sheets.export(*solved, result_reply(*solved, locale=locale), chosen)
        try:
            path.write_bytes(file.data)
        except OSError as error:
            raise refusal(f"“{path}” cannot be written: {error.strerror}.", "--export") from None
        said = f"Saved {path}"
    terminal(stderr=True).print(plain(said))

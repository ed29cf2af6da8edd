"""A file's bytes to a Workbook, or to a quick refusal. Its name says which reader to use."""

import io
from pathlib import PurePath
from zipfile import ZipFile

from core.i18n import N_, _
from core.problem import Problem, ProblemError
from core.problem.json_input import exact_json, validated
from core.sheets.grid import Sheet, Workbook, clip
from core.sheets.limits import MAX_FILE_BYTES, MAX_UNPACKED_BYTES, Tally, too_large
from core.sheets.questions import refusal
from core.sheets.text import decode, read_csv, read_tsv

_READ = (".csv", ".tsv", ".xlsx", ".xlsm", ".ods")


def is_sheet(name: str) -> bool:
    """Whether the name claims a spreadsheet or a statement, be it one that `open_workbook` will refuse."""
    return PurePath(name).suffix.lower() in (*_READ, ".xls", ".xlsb", ".numbers") or is_bank_file(name)


def is_bank_file(name: str) -> bool:
    """Whether it is in a format that only banks write, which `core.statements` reads or names."""
    return PurePath(name).suffix.lower() in (".ofx", ".qfx", ".qbo", ".xml", ".qif", ".sta", ".mt940")


def open_workbook(name: str, data: bytes) -> Workbook:
    """Read a spreadsheet, or a problem saved as JSON. Raises ProblemError."""
    name = PurePath(name).name
    suffix = PurePath(name).suffix.lower()
    place = clip(name, 80)
    if is_bank_file(name):
        raise refusal(
            _("This is a bank’s file, not a budget. Attach it in the conversation of a plan."), place
        )
    if suffix not in (*_READ, ".json"):
        raise _unreadable(_("I read CSV, TSV, XLSX and ODS files, and problems as JSON."), place)
    if len(data) > MAX_FILE_BYTES:
        raise too_large(_("This file is over the limit of {size} MB.", size=MAX_FILE_BYTES // 2**20), place)
    if suffix == ".json" and data.strip():
        return Workbook(name, problem=validated(Problem, exact_json(decode(data))))
    sheets = [sheet for sheet in _sheets(suffix, data, place) if sheet.rows] if data.strip() else []
    if not sheets:
        raise refusal(_("This file is empty. A budget needs a column of names and one of amounts."), place)
    return Workbook(name, sheets)


def _sheets(suffix: str, data: bytes, place: str) -> list[Sheet]:
    if suffix in (".csv", ".tsv"):
        return read_csv(data) if suffix == ".csv" else read_tsv(data)
    # Each of these libraries takes longer to import than a small budget takes to solve.
    if suffix == ".ods":
        from core.sheets.ods import read_ods as read
    else:
        from core.sheets.xlsx import read_xlsx as read
    try:
        _check_archive(ZipFile(io.BytesIO(data)), place)
        return read(data)
    except ProblemError:
        raise
    except Exception as error:  # On a damaged file the readers raise whatever they run into.
        reason = N_("This is not an {format} file, whatever its name says, or it is damaged.")
        raise _unreadable(_(reason, format=suffix[1:].upper()), place) from error


def _unreadable(reason: str, place: str) -> ProblemError:
    advice = _("Open it in a spreadsheet program and save it as XLSX, ODS or CSV, without a password.")
    return refusal(f"{reason} {advice}", place)


def _check_archive(archive: ZipFile, place: str) -> None:
    """Parsing takes seconds to come to the cell too many, and counting the cells' tags takes none."""
    members = archive.infolist()
    # zipfile never unpacks more of a member than the size that is stated for it.
    if sum(member.file_size for member in members) > MAX_UNPACKED_BYTES:
        raise too_large(_("This unpacks to more than {size} MB.", size=MAX_UNPACKED_BYTES // 2**20), place)
    tally = Tally()
    for member in members:
        if member.filename == "content.xml":
            tally.add(filled=archive.read(member).count(b"office:value-type="))
        elif member.filename.startswith("xl/worksheets/"):
            tally.add(filled=sum(map(archive.read(member).count, (b"</v></c>", b"</is></c>"))))

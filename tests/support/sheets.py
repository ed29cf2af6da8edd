"""Small spreadsheets in each format, and what reading one gives."""

import csv
import io
from fractions import Fraction

import odfdo
import openpyxl
import pytest

from core.sheets import SheetQuestion, listing_from, open_workbook, read_sheet, read_words


def as_csv(rows, delimiter=",", encoding="utf-8", end="\n"):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator=end).writerows(rows)
    return text.getvalue().encode(encoding)


def saved(book):
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def as_xlsx(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        page = book.create_sheet(name)
        for row in rows:
            page.append(row)
    return saved(book)


def as_ods(**sheets):
    """A cell is a value or an `odfdo.Cell`, and a row a list or an `odfdo.Row`."""
    document = odfdo.Document("spreadsheet")
    document.body.clear()
    for name, rows in sheets.items():
        table = odfdo.Table(name)
        for cells in rows:
            row = cells if isinstance(cells, odfdo.Row) else odfdo.Row()
            for cell in [] if row is cells else cells:
                row.append_cell(cell if isinstance(cell, odfdo.Cell) else odfdo.Cell(cell))
            table.append_row(row)
        document.body.append(table)
    return saved(document)


def read(data, words="", name="budget.csv", **options):
    book = open_workbook(name, data.encode() if isinstance(data, str) else data)
    return read_sheet(book, read_words(words), **options)


def amounts(reading):
    """Each line's wished-for amount."""
    wished = {rule.quote: rule.expression.rpartition("== ")[2] for rule in reading.problem.constraints}
    return {line.name: Fraction(wished[line.quote]) for line in reading.problem.variables}


def offered(data, words="", name="budget.csv"):
    """The question that a file gets, and the amounts that each answer with no calendar gives."""
    with pytest.raises(SheetQuestion) as raised:
        read(data, words, name)
    answers = [
        each for each in raised.value.answers if not listing_from(each.words) and not each.mapping.calendar
    ]
    return str(raised.value), [amounts(read(data, f"{words}; {each.words}", name)) for each in answers]


def notes(reading):
    return " ".join(reading.notes).replace("\u00a0", " ")

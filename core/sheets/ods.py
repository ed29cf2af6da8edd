"""ODS files to cells, through odfdo."""

import io
import re

from odfdo import Document, Element
from odfdo.security import SecurityError

from core.exports.cell_text import tidy
from core.i18n import _
from core.sheets.grid import EMPTY, Cell, Sheet, number_text
from core.sheets.limits import Tally, too_large

_TEXT_AND_GAPS = ".//text() | .//text:s | .//text:tab | .//text:line-break"


def read_ods(data: bytes) -> list[Sheet]:
    try:
        document = Document(io.BytesIO(data))
    except SecurityError:
        raise too_large(_("This unpacks to hundreds of times its size.")) from None
    sheets, tally = [], Tally()
    for index, table in enumerate(document.body.tables):
        sheet = Sheet(tidy(table.name or ""), {}, hidden=not document.get_table_displayed(index))
        sheets.append(sheet)
        # odfdo's own row iterators unroll the million repeated empty rows that end a formatted sheet.
        row = 1
        for element in table.get_elements(".//table:table-row"):
            repeats = _repeats(element, "rows")
            cells = _cells(element, repeats, tally)
            if cells and element.get_attribute_string("table:visibility") in ("collapse", "filter"):
                sheet.hidden_rows.update(range(row, row + repeats))
            for column, cell in cells:
                for each in range(row, row + repeats):
                    sheet.put(each, column, cell)
            row += repeats
    return sheets


def _repeats(element: Element, what: str) -> int:
    return max(1, int(element.get_attribute_string(f"table:number-{what}-repeated") or 1))


def _cells(row: Element, times: int, tally: Tally) -> list[tuple[int, Cell]]:
    found, column = [], 1
    for element in row.children:
        repeats = _repeats(element, "columns")
        tally.add(area=1)
        if element.tag == "table:table-cell" and (cell := _cell(element)):
            tally.add(filled=repeats * times)
            found += [(each, cell) for each in range(column, column + repeats)]
        column += repeats
    return found


def _cell(element: Element) -> Cell:
    said = element.attributes
    kind = said.get("office:value-type")
    formula = re.sub(r"^\w+:|\[\.|\]|(?<=:)\.", "", said.get("table:formula", ""))
    if kind in ("float", "currency", "percentage") and said.get("calcext:value-type") != "error":
        sign = "%" if kind == "percentage" else said.get("office:currency", "")
        return Cell(number_text(float(said["office:value"])), "number", formula, sign)
    if kind == "date":
        return Cell(said["office:date-value"][:10], "date")
    paragraphs = element.get_elements("text:p")
    if not paragraphs and not kind:
        return Cell(formula, "uncalculated", formula) if formula else EMPTY
    # Not `inner_text`: a run of spaces is stored as a count, which may be any size.
    parts = (part for each in paragraphs for part in (*each.xpath(_TEXT_AND_GAPS), " "))
    text = "".join(part if isinstance(part, str) else " " for part in parts)
    return Cell(tidy(text or said.get("office:string-value", "")), formula=formula, indented=text[:1] == " ")

"""Reading back what Allot exported: the problem itself, or else the table of its plan."""

import base64
import re
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import islice

from core.exports.plan_table import (
    AFTER,
    BEFORE,
    SAVED_SHEET,
    SUMS,
    PlanLine,
    PlanTable,
    amount_heading,
    total,
)
from core.i18n import _, languages, speaking
from core.language.check import check
from core.language.edit import apply_edits
from core.language.parser import written_name
from core.language.tree import fold
from core.problem import Problem
from core.problem.edits import Edit, SetBudget, SetDefinition, SetPolicy, SetRule
from core.problem.json_input import validated
from core.problem.model import Budget, Constraint, Cost, Variable
from core.problem.sheet import SheetMapping
from core.problem.stored import NewerFormat, load
from core.problem.units import exact_text
from core.report.sheet_notes import Account
from core.sheets import vocabulary
from core.sheets.build import share_in, share_of
from core.sheets.cell_reader import CellReader
from core.sheets.columns import Column
from core.sheets.grid import Sheet, Workbook, clip
from core.sheets.over_time.flows import funded
from core.sheets.over_time.saved import GridReader, SavedGrid
from core.sheets.questions import refusal
from core.sheets.rows import Layout
from core.sheets.sums import Sums
from core.sheets.tables import Table

_TITLE_ROWS = 10
_POLICIES = ("title", "objective", "shortfall", "leftover", "assumptions")


@dataclass
class Exported:
    """Where a workbook has a table under the very headings that an export has."""

    table: Table
    dimensions: dict[int, str]

    def text(self, row: int, field: str) -> str:
        columns = dict(zip([*BEFORE, *self.dimensions, *AFTER], self.table.columns, strict=False))
        return self.table.sheet.cell(row, columns[field]).text

    def kind(self, row: int) -> str:
        """A row that someone added has none written."""
        is_total = vocabulary.total_of(self.text(row, "name")) == ""
        return self.text(row, "kind") or ("total" if is_total else "amount")

    def as_any_sheet(self, mapping: SheetMapping) -> SheetMapping:
        """For rules across rows, which are made from cells."""
        rows = [row for row in self.table.rows if row not in mapping.skip_rows]
        sums = [row for row in rows if self.kind(row) in SUMS]
        return mapping.model_copy(
            update={
                "sheet": self.table.sheet.name or None,
                "use": mapping.use or [self.table.title(min(self.dimensions))],
                "skip_rows": mapping.skip_rows + sums,
                "keep_rows": sorted(set(rows) - set(sums)),
            }
        )


def find_exported(book: Workbook) -> Exported | None:
    for code in languages():
        with speaking(code):
            if found := next(filter(None, map(_exported, book.sheets)), None):
                return found
    return None


def _exported(sheet: Sheet) -> Exported | None:
    before, after = amount_heading("\0").split("\0")
    for row, cells in islice(sheet.rows.items(), _TITLE_ROWS):
        units = {
            at: "" if cell.text == amount_heading("") else cell.text.removeprefix(before).removesuffix(after)
            for at, cell in cells.items()
        }
        amounts = {at: unit for at, unit in units.items() if cells[at].text == amount_heading(unit)}
        headings = PlanTable(list(amounts.values())).headings()
        if amounts and [cell.text for cell in cells.values()][: len(headings)] == headings:
            return Exported(Table(Sums(sheet), row, list(cells)), amounts)
    return None


def read_exported(
    book: Workbook, found: Exported, mapping: SheetMapping, account: Account, locale: str
) -> Problem:
    """The saved problem if its table is as it was written, and otherwise a wish for each figure."""
    if found.table.sheet.delimiter == "," and not mapping.decimal:
        mapping = mapping.model_copy(update={"decimal": "point"})
    layout = Layout(found.table, [Column(number, "amount") for number in found.dimensions])
    first = next(iter(found.dimensions.values()))
    table, places = _read_table(found, CellReader(book, layout, mapping, account, locale, first))
    account.rows, account.sum, account.dimension = len(table.lines), total(table.lines, first), first
    saved = _saved_problem(book, [table.fingerprint(2), table.fingerprint(1)], account)
    return saved or _from_figures(table, places, book.title)


def read_grid(
    book: Workbook, found: SavedGrid, mapping: SheetMapping, account: Account, locale: str
) -> Problem:
    """As `read_exported`, for a plan with a calendar."""
    reader = GridReader(book, found, mapping, account, locale)
    return _saved_problem(book, [reader.grid.fingerprint()], account) or reader.from_figures(book.title)


def _saved_problem(book: Workbook, fingerprints: list[str], account: Account) -> Problem | None:
    """Null if there is none, or the table has been changed since."""
    saved = next((sheet for sheet in book.sheets if sheet.name == SAVED_SHEET), None)
    unchanged = saved is not None and saved.cell(1, 1).text in fingerprints
    if not unchanged:
        account.add("edited" if saved else "figures_only", account.source)
    if saved is None:
        return None
    try:
        problem = load(
            Problem, base64.b64decode("".join(saved.cell(row, 1).text for row in saved.rows if row > 1))
        )
    except NewerFormat:
        advice = _("A newer Allot made this file. Delete its hidden sheet “{name}”.", name=SAVED_SHEET)
        raise refusal(advice) from None
    except ValueError:
        if unchanged:
            raise refusal(_("The hidden sheet “{name}” is damaged. Delete it.", name=SAVED_SHEET)) from None
    return problem if unchanged else None


def _read_table(found: Exported, reader: CellReader) -> tuple[PlanTable, list[str]]:
    table, places = PlanTable(list(found.dimensions.values())), []
    sums: dict[str, dict[str, Fraction]] = {}
    for row in found.table.rows:
        kind = found.kind(row)
        if row in reader.mapping.skip_rows or kind in ("total", "subtotal"):
            continue
        if kind == "unallocated" and "budget" in sums:
            continue
        cells = {dimension: reader.read(row, column) for column, dimension in found.dimensions.items()}
        amounts = {dimension: cell.value for dimension, cell in cells.items() if cell}
        if kind in SUMS:
            sums[kind] = amounts
        elif amounts or found.text(row, "kind"):
            name = found.text(row, "name") or _("Row {number}", number=row)
            quantity = reader.read(row, max(found.dimensions) + 1)
            line = PlanLine(name, found.text(row, "group"), amounts, kind, found.text(row, "id") or name)
            table.lines.append(replace(line, quantity=quantity.value) if quantity else line)
            places.append(reader.place(row, min(found.dimensions)))
    left = sums.get("unallocated", {})
    table.limits = sums.get("budget") or {each: left[each] + total(table.lines, each) for each in left}
    return table, places


def _from_figures(table: PlanTable, places: list[str], title: str | None) -> Problem:
    lines, wishes, taken = [], [], set()
    for index, (row, place) in enumerate(zip(table.lines, places, strict=True), start=1):
        # A row that was copied to make a new one has the first one's id.
        name = clip(next(n for n in (row.id, row.name, f"{row.name} ({place})") if fold(n) not in taken), 300)
        taken.add(fold(name))
        line, value = _line(row, name, place, table.dimensions[0])
        lines.append(line)
        expression = f"{written_name(name)} == {exact_text(value)}"
        wishes.append(
            Constraint(id=f"line{index}", expression=expression, constraint_type="soft", quote=place)
        )
    budgets = [{"dimension": each, "limit": exact_text(limit)} for each, limit in table.limits.items()]
    fields = {"budgets": budgets, "variables": lines, "constraints": wishes, "shortfall": "spread"}
    return validated(Problem, {"title": title, **fields})


def _line(row: PlanLine, name: str, place: str, first: str) -> tuple[Variable, Fraction]:
    amounts = dict(row.amounts)
    fields: dict[str, object] = {"name": name, "label": row.name, "group": row.group or None, "quote": place}
    if row.kind in ("count", "choice"):
        value = row.quantity or Fraction(0)
        if not value and any(amounts.values()):
            raise refusal(_("This row has an amount and no quantity. Give it both, or neither."), place)
        # The table does not say what one that was left out would cost.
        fields |= {"kind": row.kind, "upper_bound": None if value else "0"}
    else:
        unit = row.kind.partition(" in ")[2] or first
        value = amounts.pop(unit, Fraction(0))
        fields["unit"] = unit or None
    if value < 0:
        raise refusal(_("A line cannot be negative."), place)
    fields["costs"] = [
        Cost(dimension=each, amount=exact_text(amount / (value or 1)))
        for each, amount in amounts.items()
        if each
    ]
    return validated(Variable, fields), value


def _scaled(budget: Budget, share: Fraction) -> Budget:
    """Each period's income, and the opening cash."""
    times = f"{exact_text(share * 100)}% * "
    opening = budget.opening and f"{times}({budget.opening})"
    return budget.model_copy(update={"limit": f"{times}({budget.limit})", "opening": opening, "quote": None})


def refitted(
    problem: Problem, mapping: SheetMapping, unit: str | None, currency: str, account: Account
) -> Problem:
    """A saved problem under the mapping's total and further rules. A share is of its own total."""
    checked = check(problem)
    edits: list[Edit] = [SetBudget(budget=budget) for budget in mapping.budgets]
    if mapping.total is not None or mapping.income is not None or mapping.opening is not None:
        dimension = checked.dimension or unit or currency
        if unit and unit != dimension:
            raise refusal(
                _(
                    "This plan is in {unit} and the total in {other}. Give both in the same.",
                    unit=dimension,
                    other=clip(unit),
                )
            )
        whole = checked.limits.get(dimension)
        total = mapping.total or ""
        if whole is None and re.search(r"%|\{sum\}", total):
            raise refusal(_("This plan has no total to take a share of. Give the total as an amount."))
        limit = share_of(total, whole or Fraction(0), dimension)
        limit = limit.replace("{sum}", exact_text(whole or Fraction(0)))
        budget = Budget(dimension=dimension, limit=limit or "0")
        if problem.calendar:
            budget = next((each for each in problem.budgets if each.dimension == dimension), budget)
            if whole and (share := share_in(total, whole)) is not None:
                budget = _scaled(budget, share)
            else:
                account.add("one_total", *["income 3000 a month"] * bool(total))
                budget = funded(budget, mapping, problem.calendar, limit or None)
        edits.append(SetBudget(budget=budget))
    edits += [SetDefinition(definition=each) for each in mapping.definitions]
    edits += [SetRule(rule=each) for each in mapping.rules]
    if policies := {key: value for key in _POLICIES if (value := getattr(mapping, key))}:
        edits.append(SetPolicy(**policies))
    return apply_edits(problem, edits) if edits else problem

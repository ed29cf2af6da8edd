"""How the columns of a simplex move together, in exact fractions. It knows nothing of bounds."""

from heapq import heapify, heappop, heappush

from core.solver.engine.clock import Clock
from core.solver.model.linear import ONE, ZERO, Q, Space, Terms, Values, total

_VALUE = -1
"""While a tableau is rebuilt, the entry of a row that holds its value."""


class Tableau:
    def __init__(self, space: Space, clock: Clock) -> None:
        self.space, self.clock = space, clock
        self.values: dict[int, Q] = {}
        self.rows: dict[int, Terms] = {}
        """How each basic column moves with the others."""
        self.users: dict[int, set[int]] = {}
        """For each column that is not basic, the rows that it is in."""
        self.retired: set[int] = set()
        """Columns that can never move again, which the rows therefore leave out."""
        self.starts: Values = {}
        self._order: list[int] = []

    def include(self, *columns: int) -> None:
        """Columns join on first use, so a question about a few rules costs little in a large problem."""
        for column in columns:
            if column not in self.values:
                self._add(column)

    def _add(self, column: int) -> None:
        form = self.space.forms.get(column)
        if form is None:
            self.values[column] = self.starts.get(column, ZERO)
            self.users[column] = set()
            self._joined(column)
        else:
            self.include(*form)
            self.rows[column] = row = _substituted(form, self.rows, self.retired)
            for each in row:
                self.users[each].add(column)
            self.values[column] = total(form, self.values)
        self._order.append(column)

    def _joined(self, unknown: int) -> None:
        """An unknown has been added."""

    def restore(self, values: dict[int, Q]) -> None:
        """Go back to an earlier point. It fits any basis, since pivots keep the same equations."""
        for column in self._order[len(values) :]:
            values[column] = total(self.space.forms.get(column, {}), values)
        self.values = values

    def pivot_work(self, leaving: int, entering: int) -> int:
        row = self.rows[leaving]
        return len(row) * len(self.users[entering]) * _weight(row[entering])

    def pivot(self, leaving: int, entering: int) -> None:
        rows, users = self.rows, self.users
        old = rows.pop(leaving)
        factor = -ONE / old.pop(entering)
        row = {column: rate * factor for column, rate in old.items()}
        for column in old:
            users[column].discard(leaving)
        row[leaving] = -factor
        users[leaving] = set()
        self.clock.work += 10 + len(row) * len(users[entering]) * _weight(factor)
        for basic in users.pop(entering) - {leaving}:
            other = rows[basic]
            share = other.pop(entering)
            for column, rate in row.items():
                if column not in other:
                    other[column] = share * rate
                    users[column].add(basic)
                elif new := other[column] + share * rate:
                    other[column] = new
                else:
                    del other[column]
                    users[column].discard(basic)
        rows[entering] = row
        for column in row:
            users[column].add(entering)

    def retire(self, column: int) -> None:
        """A column that is not basic."""
        self.retired.add(column)
        for basic in self.users[column]:
            del self.rows[basic][column]
        self.users[column] = set()

    def forget(self, forms: set[int]) -> None:
        """Take out basic forms. They join again if they are used, but no earlier point can be restored."""
        for form in forms:
            for column in self.rows.pop(form):
                self.users[column].discard(form)
            del self.values[form]
        self._order = [column for column in self._order if column not in forms]

    def rebase(self, resting: dict[int, Q]) -> bool:
        """Make every other column basic, and move these to their values. False if they are no basis."""
        forms = self.space.forms
        known: dict[int, Terms] = {
            column: {_VALUE: value} if column in self.retired else {_VALUE: value, column: ONE}
            for column, value in resting.items()
        }
        equations = [
            _substituted({**forms[column], column: -ONE}, known, set())
            for column in resting
            if column in forms
        ]
        rows = _solved(equations, {each for each in self.values if each not in forms and each not in resting})
        if rows is None:
            return False
        known |= rows
        for column in self.values:
            if column not in known:
                rows[column] = _substituted(forms[column], known, set())
        self.values.update(resting)
        self.rows.clear()
        self.rows.update(rows)
        self.retired &= resting.keys()
        self.users = {column: set() for column in resting}
        for basic, row in rows.items():
            self.values[basic] = row.pop(_VALUE, ZERO)
            self.clock.work += len(row)
            for column in row:
                self.users[column].add(basic)
        return True


def _weight(rate: Q) -> int:
    """Interest that compounds makes long fractions, and sums of them slow."""
    return 1 + rate.denominator.bit_length() // 64


def _substituted(terms: Terms, rows: dict[int, Terms], left_out: set[int]) -> Terms:
    result: Terms = {}
    for each, rate in terms.items():
        if each in rows:
            for inner, share in rows[each].items():
                result[inner] = result[inner] + rate * share if inner in result else rate * share
        elif each not in left_out:
            result[each] = result[each] + rate if each in result else rate
    return {each: rate for each, rate in result.items() if rate}


def _solved(equations: list[Terms], wanted: set[int]) -> dict[int, Terms] | None:
    """Gaussian elimination, sparsest equation first. Each says that its terms come to zero."""
    if len(equations) != len(wanted):
        return None
    open_in = {at: equation.keys() & wanted for at, equation in enumerate(equations)}
    users: dict[int, set[int]] = {column: set() for column in wanted}
    for at, columns in open_in.items():
        for column in columns:
            users[column].add(at)
    queue = [(len(columns), at) for at, columns in open_in.items()]
    heapify(queue)
    rows: dict[int, Terms] = {}
    while queue:
        count, at = heappop(queue)
        if at not in open_in or count != len(open_in[at]):
            continue
        if not count:
            return None
        columns = open_in.pop(at)
        column = min(columns, key=lambda each: (len(users[each]), each))
        factor = -ONE / equations[at].pop(column)
        rows[column] = row = {each: rate * factor for each, rate in equations[at].items()}
        for each in columns:
            users[each].discard(at)
        for other in users.pop(column):
            equation = equations[other]
            share = equation.pop(column)
            for each, rate in row.items():
                if new := equation[each] + share * rate if each in equation else share * rate:
                    equation[each] = new
                else:
                    del equation[each]
            for each in columns:
                if each in equation:
                    open_in[other].add(each)
                    users[each].add(other)
                else:
                    open_in[other].discard(each)
                    users.get(each, set()).discard(other)
            heappush(queue, (len(open_in[other]), other))
    for column in reversed(rows):
        if not wanted.isdisjoint(rows[column]):
            rows[column] = _substituted(rows[column], rows, set())
    return rows

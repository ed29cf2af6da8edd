"""Whether some rules really cannot hold together in whole minor units."""

from collections.abc import Iterable
from fractions import Fraction
from itertools import count

from core.language.checked import MEASURES, Checked, Defined, Group, Line, Meaning
from core.language.evaluate import Evaluator, apply
from core.language.tree import And, Call, Comparison, Implies, Name, Node, Not, Number, Or, Product, Sum
from core.problem.errors import SolverError
from core.problem.limits import MAX_FIGURE
from core.problem.units import minor_unit
from core.solver.checker.elimination import Choice, Eliminator, Row, TooHard, whole_row

_EFFORT = 100_000
_CONSTANT = -1
_DENIAL = {"<=": ">", ">=": "<", "<": ">=", ">": "<=", "==": "!=", "!=": "=="}

Linear = dict[int, Fraction]
"""A rate for each whole unknown, and one for `_CONSTANT`."""
Parts = list[Row | Choice]


def confirm_clash(checked: Checked, rule_ids: list[str]) -> bool:
    """False when the proof would take too long. Raises SolverError if it finds a plan that meets them all."""
    reader, trees = _Reader(checked), [checked.rules[rule_id].tree for rule_id in rule_ids]
    try:
        parts = [part for tree in trees for part in reader.rule(tree, True)]
        point = Eliminator(_EFFORT).solve(reader.given + parts)
    except TooHard:
        return False
    if point is None:
        return True
    values = dict.fromkeys(checked.lines, Fraction(0))
    values |= {line.name: point[unknown] * line.grain for line, unknown in reader.lines.items()}
    if max(values.values()) <= MAX_FIGURE and all(map(Evaluator(checked, values).holds, trees)):
        raise SolverError("The verdict of impossible failed its check.")
    return False


def _mix(parts: Iterable[tuple[Fraction | int, Linear]]) -> Linear:
    result: Linear = {}
    for factor, linear in parts:
        for unknown, rate in linear.items():
            result[unknown] = result.get(unknown, 0) + factor * rate
    return result


def _at_least(more: Linear, less: Linear, by: Fraction | int = 0, *, strict: bool = False) -> Row:
    gap = _mix([(1, more), (-1, less)])
    constant = gap.pop(_CONSTANT, Fraction(0))
    return whole_row(gap, constant - by, strict=strict)


def _is_fixed(linear: Linear) -> bool:
    return linear.keys() <= {_CONSTANT}


class _Reader:
    """Trees to rows. Each unknown counts a line's steps or minor units, or stands for a function's value."""

    def __init__(self, checked: Checked) -> None:
        self.checked = checked
        self.lines: dict[Line, int] = {}
        self.given: Parts = []
        """What the unknowns are, whatever the rules."""
        self._numbers = count()
        self._cents: dict[int, Fraction] = {}
        """For an unknown that is an amount with no step, its minor unit."""
        self._known: dict[Meaning, Linear] = {}
        self._landings = checked.landings

    def rule(self, node: Node, wanted: bool) -> Parts:
        match node:
            case Comparison():
                sides = [self.figure(side) for side in node.operands]
                links = [
                    self._link(sides[at], how, sides[at + 1], wanted) for at, how in enumerate(node.operators)
                ]
                return _joined(links, wanted)
            case And() | Or():
                return _joined(
                    [self.rule(part, wanted) for part in node.parts], isinstance(node, And) == wanted
                )
            case Not():
                return self.rule(node.part, not wanted)
            case Implies():
                return _joined(
                    [self.rule(node.condition, not wanted), self.rule(node.consequence, wanted)], not wanted
                )
        return self._link(self.figure(node), ">", {}, wanted)

    def _link(self, left: Linear, how: str, right: Linear, wanted: bool) -> Parts:
        how = how if wanted else _DENIAL[how]
        strict, margin = how in ("<", ">", "!="), Fraction(0)
        if strict and wanted:  # On amounts, a written `<` means by at least a minor unit.
            margin = min(
                (self._cents[each] for each in (*left, *right) if each in self._cents), default=margin
            )
        above, below = (
            _at_least(*sides, margin, strict=strict and not margin)
            for sides in ((left, right), (right, left))
        )
        if how in ("==", "!="):
            return _joined([[above], [below]], how == "==")
        return [above if how[0] == ">" else below]

    def figure(self, node: Node) -> Linear:
        match node:
            case Number():
                return {_CONSTANT: node.value}
            case Name():
                return self._of(self.checked.meaning(node))
            case Sum():
                return _mix((sign, self.figure(term)) for sign, term in node.terms)
            case Product():
                factor, varying = Fraction(1), {_CONSTANT: Fraction(1)}
                for how, part in node.factors:
                    if _is_fixed(linear := self.figure(part)):
                        factor *= linear.get(_CONSTANT, Fraction(0)) ** (1 if how == "*" else -1)
                    else:
                        varying = linear
                return _mix([(factor, varying)])
            case Call() if node.function in MEASURES:
                return self._of(self.checked.measure(node))
            case Call(function="round"):
                return self.figure(self.checked.rounding(node))
            case Call(function="cost"):
                return self._drawn(self.checked.priced(node), self.checked.dimension)
        assert isinstance(node, Call)
        return self._call(node.function, [self.figure(argument) for argument in node.arguments])

    def _of(self, meaning: Meaning) -> Linear:
        if meaning not in self._known:
            self._known[meaning] = self._read(meaning)
        return self._known[meaning]

    def _read(self, meaning: Meaning) -> Linear:
        if isinstance(meaning, Line):
            unknown = self.lines[meaning] = next(self._numbers)
            self.given.append(Row({unknown: 1}, 0))
            if meaning.kind == "choice":
                self.given.append(Row({unknown: -1}, 1))
            elif meaning.step is None:
                self._cents[unknown] = minor_unit(meaning.unit)
            return {unknown: meaning.grain}
        if isinstance(meaning, Group):
            return self._drawn(meaning.lines, meaning.unit)
        if isinstance(meaning, Defined):
            landings, self._landings = self._landings, []
            for landing in landings:
                self._of(landing)
            return self.figure(meaning.tree)
        limit = {_CONSTANT: self.checked.limits.get(meaning.dimension, Fraction(0))}
        if meaning.what == "total":
            return limit
        used = self._drawn(self.checked.lines.values(), meaning.dimension)
        return used if meaning.what == "used" else _mix([(1, limit), (-1, used)])

    def _drawn(self, lines: Iterable[Line], dimension: str) -> Linear:
        return _mix((rate, self._of(line)) for line in lines if (rate := self.checked.rate(line, dimension)))

    def _call(self, function: str, arguments: list[Linear]) -> Linear:
        if all(map(_is_fixed, arguments)):
            return {_CONSTANT: apply(function, [each.get(_CONSTANT, Fraction(0)) for each in arguments])}
        if function == "sum":
            return _mix((1, argument) for argument in arguments)
        if function == "abs":
            return self._call("max", [*arguments, _mix([(-1, arguments[0])])])
        if function in ("ceil", "min"):
            mirrored = [_mix([(-1, argument)]) for argument in arguments]
            return _mix([(-1, self._call("floor" if function == "ceil" else "max", mirrored))])
        unknown = next(self._numbers)
        if function == "floor":
            value = {unknown: Fraction(1)}
            self.given += [_at_least(arguments[0], value), _at_least(value, arguments[0], -1, strict=True)]
            return value
        # The largest argument is a multiple of whatever they all are.
        rates = [rate for argument in arguments for rate in argument.values() if rate] or [Fraction(1)]
        value = {unknown: rates[0] / whole_row(dict(enumerate(rates)), Fraction(0)).rates[0]}
        inside = [self._cents[each] for argument in arguments for each in argument if each in self._cents]
        self._cents[unknown] = min(inside, default=minor_unit(""))
        self.given += [_at_least(value, argument) for argument in arguments]
        self.given.append(Choice([[_at_least(argument, value)] for argument in arguments]))
        return value


def _joined(options: list[Parts], every: bool) -> Parts:
    return (
        [part for option in options for part in option] if every or len(options) == 1 else [Choice(options)]
    )

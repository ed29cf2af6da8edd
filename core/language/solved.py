"""A figure that is asked of a solved plan, where lines may be divided and multiplied by one another."""

from collections import Counter
from fractions import Fraction

from core.i18n import _
from core.language.checked import Checked
from core.language.parser import parse
from core.language.tree import Node, Product
from core.language.type_check import Kind, KindError, TypeChecker
from core.problem.units import COUNT, is_currency


class SolvedChecker(TypeChecker):
    def _product(self, node: Product) -> Kind:
        kinds = [(how, self.figure(factor)) for how, factor in node.factors]
        unknown = [how for how, kind in kinds if not kind.known]
        if unknown in ([], ["*"]):
            return super()._product(node)
        powers: Counter[str] = Counter()
        for how, kind in kinds:
            powers[kind.unit] += (1 if how == "*" else -1) * (kind.unit not in ("", COUNT))
        if any(is_currency(unit) and power > 1 for unit, power in powers.items()):
            raise KindError(_("This multiplies money by money, which means nothing."), node)
        above = [unit for unit, power in powers.items() if power > 0]
        return Kind(None, above[0] if len(above) == 1 else "", False, Fraction(1))


def check_solved_figure(checked: Checked, text: str) -> tuple[Node, Kind]:
    """As `check_figure`, for one such as `groceries / fun`. Raises ProblemError."""
    tree = parse(text)
    try:
        return tree, SolvedChecker(checked).figure(tree)
    except KindError as error:
        raise error.within(text) from None

"""The rules that gave way to what really happened."""

from collections.abc import Iterator
from fractions import Fraction

from core.i18n import _
from core.language.tree import Comparison, Name, Number
from core.report.view import View


def bent_notes(view: View) -> Iterator[str]:
    for change in view.result.bent:
        rule, by, unit = view.text(change.id), Fraction(change.by or 0), view.unit_of(change)
        match view.checked.rules[change.id].tree:
            case Comparison([Name(), Number(figure)], ["==" | "<="]) if view.problem.calendar is None:
                now = view.amount(figure + by, unit)
                yield _("“{rule}” becomes {figure}, because of what was spent.", rule=rule, figure=now)
            case _:
                amount = view.amount(by, unit)
                yield _(
                    "“{rule}” gives way by {amount}, because of what was spent.", rule=rule, amount=amount
                )
    if view.problem.actuals:
        yield _("This takes in the entries as they stood at the last {command}.", command="replan")

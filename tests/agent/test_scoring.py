from fractions import Fraction

import pytest

from bot.evaluate.invented import invented
from core.agent.grounding import figures_in
from core.problem import Problem


@pytest.mark.parametrize(
    ("typed", "figure"),
    [
        ("2.5k", "2500"),
        ("1.149,90 €", "1149.90"),
        ("₹1,25,000", "125000"),
        ("4.5L", "450000"),
        ("15 000 €", "15000"),
        ("40 %", "0.4"),
        ("9万5千円", "95000"),
    ],
)
def test_a_figure_in_another_notation_is_not_invented(typed, figure):
    assert Fraction(figure) in figures_in(typed)


@pytest.mark.parametrize(
    ("expression", "found"),
    [("80 * 52 / 12", []), ("346.67", ["346.67"]), ("80 * 4.33", ["4.33"]), ("80 * (1 + 7%)", ["0.07"])],
)
def test_a_worked_out_or_supplied_figure_is_invented(expression, found):
    problem = Problem(variables=[{"name": "a"}], constraints=[{"expression": f"a == {expression}"}])
    assert invented(problem, [], figures_in("80 a week")) == found


def test_accounts_and_opening_cash_are_checked_and_dates_are_not():
    problem = Problem(
        calendar={"start": "2027-04-15", "periods": 18},
        budgets=[{"dimension": "USD", "limit": "80", "opening": "900"}],
        variables=[
            {"name": "a", "when": "2028", "account": {"kind": "debt", "opening": "70", "rate": "19%"}}
        ],
    )
    words = [
        "It runs 18 months from 15 April 2027, to Oct 14, 2028.",
        "Paid on the 28th in 2027: $2028, 31 May.",
    ]
    assert invented(problem, words, figures_in("80")) == ["0.19", "70", "900", "2028"]

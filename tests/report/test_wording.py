"""Figures and rules in words."""

from decimal import Decimal

import pytest
from babel.numbers import format_currency
from hypothesis import given, settings
from hypothesis import strategies as st

from core.problem import Problem
from core.report.number_format import NumberFormat
from core.report.wording import loose_rule_text, rule_texts

OFFSITE = {
    "budgets": [{"dimension": "USD", "limit": "18000"}, {"dimension": "hours", "limit": "40"}],
    "definitions": [{"name": "people", "expression": "22"}],
    "variables": [
        {"name": "food", "group": "day"},
        {"name": "car_loan"},
        {"name": "groceries"},
        {"name": "dev", "unit": "hours"},
        {"name": "rooms", "kind": "count", "costs": [{"dimension": "USD", "amount": "378"}]},
        {"name": "sso", "label": "SSO", "kind": "choice"},
        {"name": "audit", "kind": "choice"},
    ],
}


@pytest.mark.parametrize(
    ("expression", "words"),
    [
        ("food == 135 * 52 / 12", "Food is $135 × 52 / 12 = $585"),
        ("food == 1000 / 3", "Food is $1,000 / 3 ≈ $333.33"),
        ("food == 4 * 30", "Food is 4 × 30 = $120"),
        ("food >= 85 * people", "Food at least $85 × people (22) = $1,870"),
        ("groceries == 600", "Groceries is $600"),
        ("600 <= food", "Food at least $600"),
        ("food < 600", "Food less than $600"),
        ("food != 100", "Food is not $100"),
        ("car_loan <= 30% * total", "Car loan at most 30% of the total = $5,400"),
        ("200 <= food <= 300", "Food between $200 and $300"),
        ("food == 0.5 * (total - car_loan)", "Food equals 0.5 × (the total − Car loan)"),
        ("food <= min(500, 10% * total)", "Food at most $500 (the smaller of $500 and 10% of the total)"),
        ("abs(food - car_loan) <= 50", "The gap between Food and Car loan is at most $50"),
        ("food == 0 or food >= 500", "Food is $0, or Food is at least $500"),
        ("not food > 5", "Food at most $5"),
        ("left >= 10% * total", "Leave at least $1,800 (10% of the total) unallocated"),
        ("used(hours) <= 30", "Use at most 30 hours"),
        ("dev >= 1", "Dev at least 1 hour"),
        ("day <= 900", "Day subtotal at most $900"),
        ("cost(rooms) <= 4000", "The cost of Rooms is at most $4,000"),
        ("sso", "Include SSO"),
        ("sso < 1", "Leave out SSO"),
        ("sso <= audit", "SSO is included only with Audit"),
        ("sso >= audit", "Audit is included only with SSO"),
        ("sso + audit == 1", "Include exactly 1 of SSO and Audit"),
        ("not (sso and audit)", "SSO and Audit are not both included"),
        ("if sso then food >= 5", "If SSO is included, then Food is at least $5"),
        ("sso and (audit or food >= 5)", "SSO is included, and (Audit is included, or Food is at least $5)"),
    ],
)
def test_a_rule_is_worded_from_its_expression(expression, words):
    rule = {"id": "it", "expression": expression, "description": "Something else entirely"}
    assert rule_texts(Problem.model_validate(OFFSITE | {"constraints": [rule]}))["it"] == words


def test_a_standing_rule_is_worded_with_no_total():
    assert loose_rule_text("reserve >= 10% * total") == "Reserve at least 10% of the total"


@pytest.mark.parametrize(
    ("locale", "value", "dimension", "text"),
    [
        ("en_US", "1800.00", "USD", "$1,800"),
        ("en_US", "9007199254740.93", "USD", "$9,007,199,254,740.93"),
        ("en_US", "1500", "JPY", "¥1,500"),
        ("en_US", "1.234", "KWD", "KWD 1.234"),
        ("de_DE", "1500.5", "EUR", "1.500,50 €"),
        ("en_IN", "12500000", "INR", "₹1,25,00,000"),
        ("de_DE", "1200.5", "hours", "1.200,5 hours"),
    ],
)
def test_a_figure_follows_its_currency_and_locale(locale, value, dimension, text):
    assert NumberFormat(locale).amount(value, dimension).replace("\u00a0", " ") == text


@settings(max_examples=200, deadline=None, derandomize=True)
@given(
    st.integers(-(10**14), 10**14), st.sampled_from(["en_US", "de_DE", "fr_FR", "en_IN", "pt_BR", "nl_NL"])
)
def test_money_is_written_as_babel_writes_it(cents, locale):
    value = Decimal(cents) / 100
    assert NumberFormat(locale).amount(value, "EUR", cents=True) == format_currency(
        value, "EUR", locale=locale
    )

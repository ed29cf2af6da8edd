from decimal import Decimal
from fractions import Fraction

import pytest
from babel.numbers import format_currency
from hypothesis import given, settings
from hypothesis import strategies as st

from core.language.amounts import read_amount
from core.problem import ProblemError


@pytest.mark.parametrize(
    ("text", "value", "currency"),
    [
        ("1500", "1500", None),
        ("1,500.50", "1500.5", None),
        ("$1.5k", "1500", "USD"),
        ("2M", "2000000", None),
        ("1.500,50 €", "1500.5", "EUR"),
        ("₹1,25,000", "125000", "INR"),
        ("500 EUR", "500", "EUR"),
        ("eur 500", "500", "EUR"),
        ("18 lakh", "1800000", None),
        ("Rp 15.000.000", "15000000", "IDR"),
        ("1\u202f234,56\u00a0zł", "1234.56", "PLN"),
        ("CHF 1’250.–", "1250", "CHF"),
        ("R$ 99,90", "99.9", "BRL"),
        ("30万円", "300000", "JPY"),
        ("١٢٣٫٥", "123.5", None),
        ("($1,200.00)", "-1200", "USD"),
        ("-€5", "-5", "EUR"),
        ("12.5%", "0.125", None),
        (".5", "0.5", None),
        ("0.100", "0.1", None),
        ("9999999999999.99", "9999999999999.99", None),
    ],
)
def test_an_amount_is_read_exactly(text, value, currency):
    amount = read_amount(text)
    assert (amount.value, amount.currency, amount.other) == (Fraction(value), currency, None)


@pytest.mark.parametrize(
    ("text", "locale", "value", "other"),
    [
        ("1.500", "en_US", "1.5", "1500"),
        ("1.500", "de_DE", "1500", "1.5"),
        ("1,500", "en_US", "1500", "1.5"),
        ("1,500", "fr_FR", "1.5", "1500"),
    ],
)
def test_the_locale_decides_a_figure_with_two_readings(text, locale, value, other):
    amount = read_amount(text, locale=locale)
    assert (amount.value, amount.other) == (Fraction(value), Fraction(other))


@pytest.mark.parametrize(
    ("text", "currency", "locale", "meant"),
    [
        ("$5", "CAD", "en_US", "CAD"),
        ("$5", "EUR", "de_DE", "USD"),
        ("¥5", "USD", "zh_CN", "CNY"),
        ("5 kr", "USD", "nb_NO", "NOK"),
        ("US$5", "CAD", "en_CA", "USD"),
    ],
)
def test_a_shared_sign_is_the_currency_in_use(text, currency, locale, meant):
    assert read_amount(text, currency=currency, locale=locale).currency == meant


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not an amount"),
        ("1,23,4", "separators"),
        ("1.2.3", "separators"),
        ("$5 EUR", "two currencies"),
        ("5 apples", "not a currency"),
        ("$5%", "percentage"),
        ("-5-", "sign"),
        ("1e99", "out of range"),
        ("10000000000001", "out of range"),
    ],
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(ProblemError, match=cause):
        read_amount(text)


@settings(max_examples=200, deadline=None, derandomize=True)
@given(
    st.integers(0, 10**14),
    st.sampled_from(
        [("en_US", "USD"), ("de_DE", "EUR"), ("fr_FR", "EUR"), ("en_IN", "INR"), ("pl_PL", "PLN")]
    ),
)
def test_what_babel_writes_reads_back(cents, place):
    locale, currency = place
    text = format_currency(Decimal(cents) / 100, currency, locale=locale)
    amount = read_amount(text, locale=locale)
    assert (amount.value, amount.currency) == (Fraction(cents, 100), currency)

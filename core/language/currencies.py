"""Which currency a sign, code or word stands for."""

import re
from functools import lru_cache

from babel import Locale
from babel.numbers import get_territory_currencies

from core.problem.units import is_currency

_DOLLARS = "USD AUD BBD BMD BND BSD BZD CAD FJD GYD HKD JMD KYD LRD NAD NZD SBD SGD SRD TTD TWD XCD"
_PESOS = "MXN ARS CLP COP CUP DOP PHP UYU"
_RUPEES = "INR PKR LKR NPR MUR SCR"
_POUNDS = "GBP EGP FKP GIP LBP SHP SSP SYP"

# The default currency wins where it is listed, and otherwise the first.
_SIGNS = {
    "$": f"{_DOLLARS} {_PESOS}", "€": "EUR", "£": _POUNDS, "¥": "JPY CNY", "₹": "INR", "₨": _RUPEES,
    "₩": "KRW", "₽": "RUB", "₺": "TRY", "₫": "VND", "₪": "ILS", "₱": "PHP", "฿": "THB", "₦": "NGN",
    "₴": "UAH", "₸": "KZT", "₡": "CRC", "₵": "GHS", "₾": "GEL", "৳": "BDT", "₲": "PYG", "₮": "MNT",
    "＄": f"{_DOLLARS} {_PESOS}", "￥": "JPY CNY", "円": "JPY", "元": "CNY TWD", "원": "KRW",
    "us$": "USD", "c$": "CAD NIO", "ca$": "CAD", "a$": "AUD", "au$": "AUD", "nz$": "NZD", "hk$": "HKD",
    "s$": "SGD", "mx$": "MXN", "nt$": "TWD", "r$": "BRL", "cn¥": "CNY", "jp¥": "JPY", "e£": "EGP",
}  # fmt: skip
_BEFORE = {"rs": _RUPEES, "rp": "IDR", "rm": "MYR", "kr": "SEK NOK DKK ISK", "fr": "CHF", "ksh": "KES"}
_AFTER = {
    "zł": "PLN", "zl": "PLN", "kč": "CZK", "ft": "HUF", "lei": "RON", "руб": "RUB", "грн": "UAH",
    "đ": "VND", "tl": "TRY", "dollar": _DOLLARS, "dollars": _DOLLARS, "bucks": _DOLLARS, "euro": "EUR",
    "euros": "EUR", "pounds": _POUNDS, "quid": "GBP", "pesos": _PESOS, "rupees": _RUPEES, "yen": "JPY",
    "yuan": "CNY", "rmb": "CNY", "francs": "CHF XOF XAF", "reais": "BRL", "rand": "ZAR",
}  # fmt: skip
# Most codes count only in capitals: all, try, top, cup and pen are words.
_ANY_CASE = (
    "USD EUR GBP JPY CNY INR CAD AUD NZD CHF SEK NOK DKK PLN CZK HUF MXN BRL ZAR SGD HKD KRW IDR VND THB "
    "MYR AED ILS NGN KES UAH TWD PKR BDT CLP ARS EGP KWD"
)
_MARKS = {
    mark: codes.split()
    for mark, codes in (
        _SIGNS | _BEFORE | _AFTER | {code.lower(): code for code in _ANY_CASE.split()}
    ).items()
}


def _any_of(marks: list[str]) -> str:
    return "(?i:" + "|".join(map(re.escape, sorted(marks, key=len, reverse=True))) + ")"


SIGN = _any_of(list(_SIGNS))
"""A pattern for the marks that can only be money."""
ABBREVIATION = _any_of(list(_BEFORE))
"""A pattern for the letters that people put before a figure, as in Rs 500."""


def currency_of(mark: str, *, currency: str, locale: str) -> str | None:
    """The ISO code for a sign, code or word, or None. `$` is `currency` when that is a dollar or a peso."""
    codes = candidates(mark)
    if len(codes) < 2:
        return codes[0] if codes else None
    if currency in codes:
        return currency
    local = _local_currency(locale)
    return local if local in codes and codes[0] != "USD" else codes[0]


def candidates(mark: str) -> list[str]:
    """Every currency that a mark can stand for."""
    return [mark] if is_currency(mark) else _MARKS.get(mark.lower().removesuffix("."), [])


@lru_cache(maxsize=256)
def _local_currency(locale: str) -> str | None:
    territory = Locale.parse(locale.replace("-", "_")).territory
    return next(iter(get_territory_currencies(territory)), None) if territory else None

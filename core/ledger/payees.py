"""Payees, as a plan knows them again whatever a bank writes around their names."""

import re
from collections.abc import Mapping
from functools import lru_cache

from core.language.quick.names import key
from core.ledger.records import Entry

NO_LINE = {"transfer": "(transfer)", "income": "(income)"}
"""What is learnt of a payee whose entries are of that kind. No line has such a key."""

_HOW_PAID = re.compile(
    r"(?:(?:pos|eftpos|debit|purchase|checkcard|check card|card|visa|contactless|recurring|direct debit|dd"
    r"|ach|standing order|refund|return|kartenzahlung|lastschrift|carte|cb|sq|tst|sumup|zettle)"
    r"(?: (?:payment|purchase|authorized))?(?: (?:to|at|on|from))? )+",
    re.IGNORECASE,
)
_DIGIT = re.compile(r"\d")
_LONGEST = 60


def bare_name(payee: str) -> str:
    """With no digit, so with no date, amount, branch, card or account number. It may be empty."""
    return _bare(_DIGIT.sub("0", payee[:200]))


@lru_cache(maxsize=2**14)
def _bare(payee: str) -> str:
    parts = re.split(r"[\s*/#:;,_]+", payee)
    # A word with one digit is a name, such as O2, and so is one that only ends in a number.
    kept = (re.sub(r"^([^\W\d]{4,})\d+$", r"\1", part) for part in parts)
    letters = ("".join(c for c in part if not c.isnumeric()) for part in kept if part.count("0") < 2)
    name = " ".join(part.strip("-") for part in letters if any(map(str.isalpha, part)))
    how = _HOW_PAID.match(name)
    return name[how.end() if how else 0 :][:_LONGEST].strip()


@lru_cache(maxsize=2**15)
def payee_key(payee: str) -> str:
    """How `LedgerSettings.payees` knows a payee."""
    return " ".join(key(bare_name(payee) or payee).split())


def learnt_for(payees: Mapping[str, str], payee: str) -> str:
    """What is learnt of it, or of the longest name that it begins with: `Aldi` for `ALDI SUED BERLIN`."""
    words = payee_key(payee).split()
    names = (" ".join(words[:length]) for length in range(len(words), 0, -1))
    return next((payees[name] for name in names if name in payees), "")


def came_in(entry: Entry) -> bool:
    if entry.kind == "transfer":
        return entry.fingerprint is not None and entry.fingerprint.amount > 0
    return entry.kind != "spending"

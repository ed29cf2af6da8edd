from decimal import Decimal

import pytest

from core.agent.contract import DailyCaps, Spent
from core.agent.usage import check_daily, usage_of
from core.problem.errors import AllowanceError

COUNTS = {
    "input_tokens": 1000,
    "output_tokens": 500,
    "cache_read_input_tokens": 10_000,
    "cache_creation_input_tokens": 2000,
}


@pytest.mark.parametrize(
    ("model", "usd", "priced"),
    [
        # 1,000 + 10,000 × 0.1 + 2,000 × 1.25 = 4,500 at the input price, and 500 at the output price.
        ("claude-sonnet-5-6", "0.014", True),
        ("claude-haiku-5-5-20260101", "0.0007", True),
        ("claude-opus-5-6", "0.028", True),
        ("a-local-model", "0.07", False),
    ],
)
def test_cache_reads_and_writes_are_priced(model, usd, priced):
    usage = usage_of({"model": model, "usage": COUNTS})
    assert (usage.tokens, usage.usd, usage.priced) == (13_500, Decimal(usd), priced)


def test_null_counts_are_zero():
    assert usage_of({"usage": dict.fromkeys(COUNTS) | {"input_tokens": 7}}).tokens == 7


@pytest.mark.parametrize("scope", ["person", "workspace"])
@pytest.mark.parametrize(("dimension", "cap"), [("tokens", 100), ("usd", Decimal("2.50"))])
def test_a_daily_cap_stops_its_own_scope_once_reached(scope, dimension, cap):
    caps = DailyCaps(**{f"{scope}_{dimension}": cap})
    huge = dict.fromkeys(("person", "workspace"), Spent(10**9, Decimal(10**9)))
    check_daily(caps, **huge | {scope: Spent(**{dimension: cap - 1})})
    with pytest.raises(AllowanceError) as raised:
        check_daily(caps, **huge | {scope: Spent(**{dimension: cap})})
    assert (raised.value.scope, raised.value.dimension, raised.value.limit) == (scope, dimension, str(cap))

"""The solver against Z3. `python -m tests.solver.outside` runs as many seeds as you like."""

from collections import Counter

import pytest

from tests.solver import outside


@pytest.mark.parametrize("seeds", [range(25), pytest.param(range(25, 145), marks=pytest.mark.slow)], ids=len)
def test_z3_agrees_on_verdicts_kept_sets_and_objectives(seeds):
    compared = Counter(kind for seed in seeds for kind in outside.compare(seed, seconds=120))
    assert compared["plan"] + compared["impossible"] == len(seeds)
    assert compared["impossible"] == compared["confirmed by the checker"]
    assert min(compared[kind] for kind in ("impossible", "kept set", "objective")) >= len(seeds) // 8


@pytest.mark.parametrize(
    "seed", [112571, 300785], ids=["a floor that cannot reach a wish", "a floor between two cents"]
)
def test_problems_that_were_once_left_unproved(seed):
    assert outside.compare(seed, seconds=30)[0] == "plan"


def test_the_comparison_notices_a_margin_that_shuts_out_whole_cents(monkeypatch):
    monkeypatch.setattr("core.solver.model.encode._HAIR", 50)
    assert outside.hunt(range(25))["DISAGREED"]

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


def test_the_comparison_notices_a_margin_that_shuts_out_whole_cents(monkeypatch):
    monkeypatch.setattr("core.solver.model.encode._HAIR", 50)
    assert outside.hunt(range(25))["DISAGREED"]

"""Other people's data, which lives beside the checkout and may be absent."""

from pathlib import Path

import pytest

DATA = Path(__file__).resolve().parents[3] / "shared" / "data"
ABSENT = "shared data is absent"


def shared_data(name):
    path = DATA / name
    if not path.exists():
        pytest.skip(f"{ABSENT}: {name}")
    return path

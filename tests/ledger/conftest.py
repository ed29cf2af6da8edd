from datetime import UTC, datetime

import pytest

from core.store import messages
from tests.conversation.conftest import keyed, room  # noqa: F401
from tests.ledger.household import HOUSE


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """Sets when the next messages are received, in UTC."""

    def set_to(moment):
        monkeypatch.setattr(messages, "now", lambda: datetime.fromisoformat(moment).replace(tzinfo=UTC))

    set_to("2027-01-20 12:00")
    return set_to


@pytest.fixture
async def talk(room):  # noqa: F811
    return (await room.start(HOUSE))[0]

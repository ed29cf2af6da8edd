import pytest

from core.store.database import open_database


@pytest.fixture
async def database(database_url):
    async with open_database(database_url) as database:
        yield database


@pytest.fixture
def db(database):
    """One transaction, for a test of what the statements mean."""
    with database.engine.begin() as connection:
        yield connection

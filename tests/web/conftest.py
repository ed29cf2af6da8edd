import httpx2
import pytest
import pytest_asyncio

from bot.web.app import create_app
from tests.support.backend import running_backend


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def backend(tmp_path_factory):
    """With no key. A module's tests share it, each in conversations of its own."""
    async with running_backend(tmp_path_factory.mktemp("web")) as backend:
        yield backend


@pytest.fixture
def connect(backend):
    """A client of an app with these options. It opens no socket."""

    def client(**options):
        transport = httpx2.ASGITransport(create_app(backend, **options), raise_app_exceptions=False)
        return httpx2.AsyncClient(transport=transport, base_url="http://localhost:8000")

    return client


@pytest.fixture
def web(connect):
    return connect()

import asyncio
import socket
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import pytest
from starlette.responses import PlainTextResponse

from bot.server import serving
from bot.web import bodies
from bot.web.app import create_app
from bot.web.bodies import MAX_BODY_BYTES

pytestmark = pytest.mark.asyncio(loop_scope="module")

DATA = [
    ("POST", "/api/solve"),
    ("POST", "/api/agent/solve"),
    ("POST", "/chat/history"),
    ("POST", "/chat/send"),
    ("POST", "/chat/form"),
    ("GET", "/metrics"),
]
PAGES = [("GET", path) for path in ("/", "/docs", "/openapi.json", "/static/chat.js", "/static/words.js")]
SIGNED = {"/slack/events": PlainTextResponse("checked by its own signature")}
PROBLEM = {"budgets": [{"dimension": "USD", "limit": 10}], "variables": [{"name": "tea"}]}


async def statuses(web, routes, **headers):
    return {
        (await web.request(method, path, json={}, headers=headers)).status_code for method, path in routes
    }


@pytest.mark.parametrize("host", ["localhost", "LOCALHOST:8000", "127.0.0.1:9", "[::1]:8000"])
async def test_this_machine_needs_no_token(web, host):
    headers = {"host": host, "origin": f"http://{host}"}
    assert (await web.post("/api/solve", json=PROBLEM, headers=headers)).status_code == 200


@pytest.mark.parametrize(
    "host", ["other.test", "localhost.other.test", "127.0.0.1.other.test:8000", "localhost:80@other.test", ""]
)
async def test_another_name_for_this_machine_is_refused(web, host):
    assert await statuses(web, DATA + PAGES, host=host, origin=f"http://{host}") == {403}


@pytest.mark.parametrize(
    "headers",
    [
        {"origin": "https://other.test"},
        {"origin": "http://localhost:3000"},
        {"origin": "null"},
        {"sec-fetch-site": "cross-site"},
        {"sec-fetch-site": "same-site"},
    ],
)
async def test_another_site_may_link_to_the_page_and_do_nothing_else(connect, headers):
    assert await statuses(connect(), DATA, **headers) == {403}
    assert await statuses(connect(api_token="key"), DATA, authorization="Bearer key", **headers) == {403}
    assert await statuses(connect(), PAGES, **headers) == {200}


async def test_a_tunnel_to_loopback_does_not_open_the_api(web):
    assert await statuses(web, DATA + PAGES, **{"x-forwarded-for": "192.0.2.7"}) == {403}


@pytest.mark.parametrize("host", ["0.0.0.0", "::", "", "192.0.2.7", "allot.test"])
async def test_beyond_loopback_with_no_token_only_health_and_signed_routes_answer(connect, host):
    web = connect(host=host, signed_routes=SIGNED)
    assert await statuses(web, DATA + PAGES) == {403}
    assert "ALLOT_API_TOKEN" in (await web.get("/")).json()["detail"]
    assert await statuses(web, [("GET", "/healthz"), ("POST", "/slack/events")], host="allot.test") == {200}


@pytest.mark.parametrize("host", ["127.0.0.1", "0.0.0.0"])
async def test_a_token_is_demanded_wherever_it_is_set(connect, host):
    web = connect(host=host, api_token="sésame", signed_routes=SIGNED)
    for wrong in (b"", b"Bearer", b"Bearer sesame", "Basic sésame".encode(), b"Bearer \xff"):
        assert await statuses(web, DATA, authorization=wrong) == {401}
    assert await statuses(web, [*PAGES, ("HEAD", "/healthz"), ("POST", "/slack/events")]) == {200}
    behind_a_proxy = {
        "authorization": "Bearer sésame".encode(),
        "origin": "https://allot.test",
        "sec-fetch-site": "same-origin",
        "x-forwarded-for": "192.0.2.7",
    }
    assert (await web.post("/api/solve", json=PROBLEM, headers=behind_a_proxy)).status_code == 200


@pytest.mark.parametrize(("declared", "most_read"), [(True, 0), (False, MAX_BODY_BYTES + 2**20)])
async def test_a_body_past_the_limit_is_not_read(web, declared, most_read):
    read = 0

    async def body():
        nonlocal read
        for _ in range(50):
            read += 2**20
            yield b" " * 2**20

    headers = {"content-type": "application/json"} | ({"content-length": str(50 * 2**20)} if declared else {})
    response = await web.post("/api/solve", content=body(), headers=headers)
    assert (response.status_code, read) == (413, most_read)
    assert "5 MB" in response.json()["detail"]


async def test_a_client_that_writes_all_before_it_reads_still_gets_its_refusal(backend, monkeypatch):
    monkeypatch.setattr(bodies, "_LINGER_SECONDS", 60)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/api/solve"
        request = Request(url, bytes(4 * MAX_BODY_BYTES), {"Content-Type": "application/json"})
        async with serving(create_app(backend), listener):
            with pytest.raises(HTTPError, match="413") as refusal:
                await asyncio.to_thread(urlopen, request)
            refusal.value.close()


async def test_what_an_html_form_can_send_is_refused(web):
    response = await web.post("/api/solve", content="{}", headers={"content-type": "text/plain"})
    assert response.status_code == 415


async def test_the_page_may_load_nothing_from_another_host_and_cannot_be_framed(web):
    policy = (await web.get("/")).headers["content-security-policy"]
    assert "default-src 'self';" in policy
    assert "frame-ancestors 'none'" in policy

"""Who may ask what. Nothing of a request's body is read until it has passed."""

import re
from collections.abc import Collection
from ipaddress import ip_address
from secrets import compare_digest

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from bot.web.errors import failure

_HOST = re.compile(r"(?:\[(?P<v6>[^\]]+)\]|(?P<name>[^:]+))(?::\d+)?")
_PROXY_HEADERS = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip")
_SET_A_TOKEN = "Whoever runs Allot can open it to others by setting ALLOT_API_TOKEN."
_RESPONSE_HEADERS = {
    "content-security-policy": (
        "default-src 'self'; img-src 'self' blob:; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "x-content-type-options": "nosniff",
    "cache-control": "no-store",
}


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


class Guard:
    """`open_paths` look after themselves. `page_paths` hold no data, and ask a person for the token."""

    def __init__(
        self,
        app: ASGIApp,
        *,
        host: str,
        token: str | None,
        open_paths: Collection[str],
        page_paths: Collection[str],
    ) -> None:
        self._app = app
        self._on_loopback = is_loopback(host)
        self._token = token
        self._open_paths = open_paths
        self._page_paths = page_paths

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_RESPONSE_HEADERS)
            await send(message)

        refusal = self._refusal(scope["path"], Headers(scope=scope)) if scope["type"] == "http" else None
        await (refusal or self._app)(scope, receive, send_with_headers)

    def _refusal(self, path: str, headers: Headers) -> Response | None:
        if path in self._open_paths:
            return None
        if not self._token and (why := self._not_local(headers)):
            return failure(403, f"{why} {_SET_A_TOKEN}")
        if path in self._page_paths:
            return None
        if _from_another_site(headers):
            return failure(
                403, "The Origin header names another site, and only Allot's own page may call it."
            )
        if self._token and not _bears(self._token, headers):
            detail = "Send the value of ALLOT_API_TOKEN in the header Authorization: Bearer …"
            return failure(401, detail, headers={"www-authenticate": "Bearer"})
        return None

    def _not_local(self, headers: Headers) -> str | None:
        if not self._on_loopback:
            return "Allot is listening beyond this machine with no token, so the chat and the API are off."
        # A site that points its own name at 127.0.0.1 is its own origin. Only Host gives it away.
        host = _HOST.fullmatch(headers.get("host", ""))
        if not host or not is_loopback(host["v6"] or host["name"]):
            return "The Host header must be localhost or a loopback address."
        if any(name in headers for name in _PROXY_HEADERS):
            return "This request came through a proxy, and Allot answers only this machine."
        return None


def _from_another_site(headers: Headers) -> bool:
    """A browser's own verdict comes first, since a proxy may have rewritten Host."""
    if site := headers.get("sec-fetch-site"):
        return site not in ("same-origin", "none")
    origin = headers.get("origin")
    return origin is not None and origin.partition("://")[2].lower() != headers.get("host", "").lower()


def _bears(token: str, headers: Headers) -> bool:
    scheme, _, given = headers.get("authorization", "").partition(" ")
    return scheme.lower() == "bearer" and compare_digest(given.strip().encode("latin-1"), token.encode())

"""The whole HTTP surface, as one ASGI app."""

from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any, Literal

from fastapi import FastAPI, Request, Response
from fastapi.responses import FileResponse, HTMLResponse, PlainTextResponse
from pydantic import BaseModel
from pydantic.json_schema import models_json_schema
from starlette.routing import Route
from starlette.types import ASGIApp

from bot.web.api import REQUEST_MODELS, api_routes
from bot.web.bodies import lingering
from bot.web.chat import chat_routes
from bot.web.errors import answer_failures
from bot.web.guard import Guard
from bot.web.words import worded_page, words_script
from core.app.backend import Backend
from core.i18n import language, languages
from core.runtime.metrics import exposition

_STATIC = Path(__file__).with_name("static")
_FILES = {
    "/docs": _STATIC / "docs.html",
    **{f"/static/{file.name}": file for file in _STATIC.iterdir() if file.suffix != ".html"},
}


class Health(BaseModel):
    status: Literal["ok", "unavailable"]


class _App(FastAPI):
    def openapi(self) -> dict[str, Any]:
        """With what FastAPI cannot see: the bodies that `read_body` takes, and the guard's token."""
        document = super().openapi()
        _, taken = models_json_schema(
            [(model, "validation") for model in REQUEST_MODELS], ref_template="#/components/schemas/{model}"
        )
        document["components"]["schemas"] |= taken["$defs"]
        bearer = {"type": "http", "scheme": "bearer", "description": "ALLOT_API_TOKEN, when it is set."}
        document["components"]["securitySchemes"] = {"token": bearer}
        return document | {"security": [{}, {"token": []}]}


def create_app(
    backend: Backend,
    *,
    host: str = "127.0.0.1",
    api_token: str | None = None,
    has_key: bool = False,
    signed_routes: Mapping[str, ASGIApp] | None = None,
) -> ASGIApp:
    """`host` is the address that the server binds. `signed_routes`, by path, check their own callers."""
    app = _App(
        title="Allot",
        summary="Budgets that add up to the cent, from a message or from a problem.",
        version="1",
        docs_url=None,  # FastAPI's own pages load their scripts from another host.
        redoc_url=None,
    )
    signed_routes = signed_routes or {}
    app.include_router(api_routes(backend))
    app.include_router(chat_routes(backend, has_key=has_key))
    _add_operations(app, backend)
    pages: dict[str, Callable[[Request], Awaitable[Response]]] = dict.fromkeys(_FILES, _file)
    pages |= {"/": partial(_index, language()), "/static/words.js": _words}
    app.router.routes += [Route(path, page) for path, page in pages.items()]
    app.router.routes += [Route(path, route) for path, route in signed_routes.items()]
    answer_failures(app)
    guarded = Guard(
        app,
        host=host,
        token=api_token,
        open_paths={"/healthz", *signed_routes},
        page_paths={"/openapi.json", *pages},
    )
    return lingering(guarded)


async def _index(default: str, request: Request) -> Response:
    asked = request.query_params.get("language", "")
    source = (_STATIC / "index.html").read_text("utf-8")
    return HTMLResponse(worded_page(source, asked if asked in languages() else default))


async def _words(request: Request) -> Response:
    return Response(words_script(), media_type="text/javascript")


async def _file(request: Request) -> Response:
    return FileResponse(_FILES[request.scope["path"]])


def _add_operations(app: FastAPI, backend: Backend) -> None:
    down = {
        "model": Health,
        "description": "A connection is down, the database cannot be written, or turns are stuck.",
    }

    @app.head("/healthz", include_in_schema=False)
    @app.get("/healthz", summary="Check health", operation_id="health", responses={503: down})
    async def health(response: Response) -> Health:
        """Open to anyone, on any address."""
        if await backend.healthy():
            return Health(status="ok")
        response.status_code = 503
        return Health(status="unavailable")

    @app.get("/metrics", summary="Read metrics", operation_id="metrics", response_class=PlainTextResponse)
    async def metrics() -> Response:
        """This process's turns, latency, tokens and errors, for Prometheus."""
        body, media_type = exposition()
        return Response(body, media_type=media_type)

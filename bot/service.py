"""The commands that run turns: `allot serve`, `worker`, `chat` and `eval`."""

import asyncio
import errno
import gc
import logging
import os
import signal
import socket
import sys
import threading
import webbrowser
from collections.abc import Coroutine, Iterator
from contextlib import AsyncExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

from bot import wiring
from bot.errors import SetupError
from bot.settings import Settings, revealed
from core.runtime import metrics
from core.store.database import DatabaseError

log = logging.getLogger(__name__)
T = TypeVar("T")
_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)
_STOP_SECONDS = 25


def run(job: Coroutine[Any, Any, T]) -> T | None:
    """Null if a signal stopped it. The first lets the job clean up, and a second ends the process at once."""

    async def stoppable() -> T | None:
        loop, task = asyncio.get_running_loop(), asyncio.ensure_future(job)

        def stop(*_: object) -> None:
            for number in _STOP_SIGNALS:
                signal.signal(number, signal.SIG_DFL)
            loop.call_soon_threadsafe(task.cancel)
            deadline = threading.Timer(_STOP_SECONDS, _leave_now)
            deadline.daemon = True
            deadline.start()

        for number in _STOP_SIGNALS:
            signal.signal(number, stop)
        with suppress(asyncio.CancelledError):
            return await task
        return None

    try:
        return asyncio.run(stoppable())
    except DatabaseError as error:
        raise SetupError(str(error)) from None


async def serve(settings: Settings, host: str, port: int, *, open_page: bool) -> None:
    """Parts stop in reverse: first whatever takes messages in, then the turns, then the senders."""
    from bot.server import serving
    from bot.web.app import create_app
    from bot.web.guard import is_loopback

    platforms = wiring.adapters(settings)
    routes = {path: route for each in platforms for path, route in getattr(each, "routes", {}).items()}
    async with AsyncExitStack() as stack:
        with _explained(host, port, "--host", "--port"):
            family = socket.AF_INET6 if ":" in host else socket.AF_INET
            listener = stack.enter_context(socket.create_server((host, port), family=family))
        _serve_metrics(settings)
        backend = await stack.enter_async_context(wiring.backend(settings, "web", platforms))
        for adapter in platforms:
            await stack.enter_async_context(adapter.listen(backend))
            backend.health.require(adapter.connected, f"the connection to {adapter.platform.title()} is down")
        app = create_app(
            backend,
            host=host,
            api_token=revealed(settings.api_token),
            signed_routes=routes,
            has_key=settings.anthropic_api_key is not None,
        )
        await stack.enter_async_context(serving(app, listener))
        url = _page(host, listener.getsockname()[1])
        _tune()
        _announce(f"Allot is ready at {url}", settings, platforms)
        if not settings.api_token and not is_loopback(host):
            log.warning("On this address the web chat and the API stay closed until ALLOT_API_TOKEN is set")
        if open_page:
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        await _until_stopped()


async def work(settings: Settings) -> None:
    platforms = wiring.adapters(settings)
    _serve_metrics(settings)
    async with wiring.backend(settings, "web", platforms):
        _tune()
        _announce("Allot is ready as a worker", settings, platforms)
        await _until_stopped()


async def chat(settings: Settings) -> None:
    from bot.terminal import chat

    async with wiring.backend(settings, chat.PLATFORM) as backend:
        await chat.run(backend)


async def evaluate(settings: Settings, file: Path, only: list[str], concurrency: int, as_json: bool) -> int:
    from bot.evaluate import command

    async with wiring.solver(settings, settings.solver_workers) as pool, wiring.model_call(settings) as call:
        return await command.run(
            file,
            solver=pool,
            call_model=call,
            preferences=wiring.conversation_settings(settings),
            only=only,
            concurrency=concurrency,
            as_json=as_json,
        )


def _leave_now() -> None:
    """The queue's threads wait for ever for a database that is away. Leaving them is as safe as a crash."""
    log.warning("Stopping without waiting any longer")
    os._exit(1)


async def _until_stopped() -> None:
    gc.freeze()  # Or each full collection would walk every library's objects, and hold up acknowledgements.
    try:
        await asyncio.Event().wait()
    finally:
        log.info("Stopping")


def _tune() -> None:
    """Keep acknowledgements quick in a busy process. Call it once start-up is over."""
    gc.freeze()  # A full collection would walk every module's objects, and stop all threads meanwhile.
    sys.setswitchinterval(0.001)  # A thread that stores a message waits this long after each statement.


def _announce(headline: str, settings: Settings, platforms: list[wiring.Adapter]) -> None:
    names = " and ".join(adapter.platform.title() for adapter in platforms)
    lines = [
        headline,
        f"Connected to {names}." if names else "Slack and Discord are off: no token is set.",
        *(
            f"Workspaces add Allot at {each.install_url}"
            for each in platforms
            if hasattr(each, "install_url")
        ),
        f"Plain language is read by {settings.model}."
        if settings.anthropic_api_key
        else "Quick syntax works. For plain language, set ANTHROPIC_API_KEY.",
        "Press Ctrl-C to stop.",
    ]
    print("\n".join(lines), flush=True)


def _page(host: str, port: int) -> str:
    name = "localhost" if host in ("0.0.0.0", "::") else host
    return f"http://[{name}]:{port}/" if ":" in name else f"http://{name}:{port}/"


def _serve_metrics(settings: Settings) -> None:
    if settings.metrics_port is not None:
        with _explained(
            settings.metrics_host, settings.metrics_port, "ALLOT_METRICS_HOST", "ALLOT_METRICS_PORT"
        ):
            port = metrics.serve(settings.metrics_host, settings.metrics_port)
        print(f"Metrics are at {_page(settings.metrics_host, port)}metrics", flush=True)


@contextmanager
def _explained(host: str, port: int, host_setting: str, port_setting: str) -> Iterator[None]:
    try:
        yield
    except (OSError, UnicodeError) as error:
        if getattr(error, "errno", None) in (errno.EADDRINUSE, errno.EACCES):
            raise SetupError(
                f"Port {port} is in use, or reserved. Free it, or choose another with {port_setting}."
            ) from None
        raise SetupError(
            f"“{host}” is not an address of this machine. Set {host_setting} to one, such as 127.0.0.1."
        ) from None

"""From settings to working parts. A platform's library is imported only where it is configured."""

from collections.abc import AsyncIterator, Sequence
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager, nullcontext
from datetime import timedelta
from typing import TYPE_CHECKING, Protocol

from bot.errors import SetupError
from bot.settings import Settings, revealed
from core.agent.contract import Allowance, DailyCaps, ModelCall
from core.agent.usage import per_million
from core.conversation.state import ConversationSettings
from core.i18n import listed
from core.runtime.ports import Platform, Sender
from core.runtime.settings import RuntimeSettings
from core.solver.workers.pool import QUICK_SECONDS, SolverPool

if TYPE_CHECKING:
    from bot.discord.adapter import DiscordAdapter
    from bot.slack.adapter import SlackAdapter
    from bot.slack.oauth_adapter import OAuthAdapter
    from core.agent.client import Claude
    from core.app.backend import Backend


class Adapter(Protocol):
    """A chat platform. Entering either context raises SetupError when its settings do not work."""

    platform: str

    def sender(self) -> AbstractAsyncContextManager[Sender]: ...

    def listen(self, backend: "Backend") -> AbstractAsyncContextManager[None]: ...

    async def connected(self) -> bool:
        """While it listens, whether the platform's events can reach it."""

    async def diagnose(self, workspaces: frozenset[str] = ...) -> list[tuple[bool, str]]:
        """`workspaces` are the only ones allowed, if there are any."""


def half_set_up(settings: Settings) -> str | None:
    lacks = settings.oauth_lacks()
    if lacks and (settings.slack_client_id or settings.slack_client_secret):
        return f"Add to Slack is half set up. Set {listed(lacks)} too, as docs/workspaces.md describes."
    return None


def slack_oauth(settings: Settings) -> "OAuthAdapter | None":
    if settings.oauth_lacks():
        return None
    from bot.slack.installed import Credentials
    from bot.slack.oauth_adapter import OAuthAdapter
    from bot.slack.sealing import Keys

    keys = Keys(settings.encryption_keys())
    return OAuthAdapter(
        Credentials(str(settings.slack_client_id), str(revealed(settings.slack_client_secret)), keys),
        str(settings.public_url),
        settings.database_url.get_secret_value(),
        bot_token=revealed(settings.slack_bot_token),
        app_token=revealed(settings.slack_app_token),
        signing_secret=revealed(settings.slack_signing_secret),
        api_url=settings.slack_api_url,
    )


def slack(settings: Settings) -> "SlackAdapter | OAuthAdapter | None":
    if not settings.oauth_lacks() or settings.slack_bot_token is None:
        return slack_oauth(settings)
    from bot.slack.adapter import SlackAdapter

    return SlackAdapter(
        settings.slack_bot_token.get_secret_value(),
        app_token=revealed(settings.slack_app_token),
        signing_secret=revealed(settings.slack_signing_secret),
        api_url=settings.slack_api_url,
    )


def discord(settings: Settings) -> "DiscordAdapter | None":
    if settings.discord_token is None:
        return None
    from bot.discord.adapter import DiscordAdapter

    return DiscordAdapter(
        settings.discord_token.get_secret_value(),
        api_url=settings.discord_api_url,
        gateway_url=settings.discord_gateway_url,
    )


def adapters(settings: Settings) -> list[Adapter]:
    if not settings.slack_bot_token and (fault := half_set_up(settings)):
        raise SetupError(fault)
    return [adapter for adapter in (slack(settings), discord(settings)) if adapter]


def claude(settings: Settings) -> "Claude | None":
    if settings.anthropic_api_key is None:
        return None
    from core.agent.client import Claude

    return Claude(
        settings.anthropic_api_key.get_secret_value(),
        settings.anthropic_base_url,
        workspace_id=settings.anthropic_workspace_id,
    )


@asynccontextmanager
async def model_call(settings: Settings) -> AsyncIterator[ModelCall | None]:
    async with claude(settings) or nullcontext() as model:
        yield model.call if model else None


def solver(settings: Settings, workers: int, *, shared: bool = True) -> SolverPool:
    """A pool that only one caller uses needs no worker for solves out of turn."""
    return SolverPool(
        workers=workers,
        time_limit=settings.solver_seconds,
        memory_mb=settings.solver_memory_mb,
        quick_seconds=QUICK_SECONDS if shared else 0,
    )


@asynccontextmanager
async def backend(settings: Settings, local: str, chats: Sequence[Adapter] = ()) -> AsyncIterator["Backend"]:
    """A backend that works on the turns of these chat platforms, and of the web or the terminal."""
    async with AsyncExitStack() as stack:
        pool = await stack.enter_async_context(
            solver(settings, settings.solver_workers, shared=local != "terminal")
        )
        # Only now, so that the solver's workers warm up while the other libraries load.
        from core.app.backend import open_backend

        call_model = await stack.enter_async_context(model_call(settings))
        posted = [Platform(each.platform, await stack.enter_async_context(each.sender())) for each in chats]
        yield await stack.enter_async_context(
            open_backend(
                settings.database_url.get_secret_value(),
                [*posted, Platform(local, allow_listed=False)],
                solver=pool,
                call_model=call_model,
                conversation_settings=conversation_settings(settings),
                runtime_settings=runtime_settings(settings),
            )
        )


def conversation_settings(settings: Settings) -> ConversationSettings:
    price = settings.model_price
    return ConversationSettings(
        locale=settings.locale,
        currency=settings.currency,
        time_zone=settings.time_zone,
        language=settings.language,
        admins=settings.admins,
        model=settings.model,
        allowance=Allowance(
            costs=settings.turn_costs,
            seconds=settings.turn_seconds,
            solves=settings.turn_solves,
            weights=settings.turn_weights,
            price=per_million(price["input"], price["output"]) if price else None,
        ),
        daily=DailyCaps(
            person_tokens=settings.daily_person_tokens,
            person_usd=settings.daily_person_usd,
            workspace_tokens=settings.daily_workspace_tokens,
            workspace_usd=settings.daily_workspace_usd,
        ),
    )


def runtime_settings(settings: Settings) -> RuntimeSettings:
    return RuntimeSettings(
        workspaces=settings.allowed_workspaces,
        channels=settings.allowed_channels,
        retention=timedelta(days=settings.retention_days) if settings.retention_days else None,
        uninstalled=timedelta(days=settings.uninstalled_days),
        concurrent_turns=settings.concurrent_turns,
        concurrent_solves=settings.solver_workers,
        takeover_seconds=settings.takeover_seconds,
    )

"""The `allot` command. Each subcommand imports what it needs, so that `--help` answers at once."""

import io
import json
import logging
import secrets
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer
from typer import Argument, Option

from bot.errors import SetupError

if TYPE_CHECKING:
    from bot.discord.adapter import DiscordAdapter
    from bot.settings import Settings

log = logging.getLogger(__name__)
_SET_UP_WRONG, _FAULT, _INTERRUPTED = 2, 70, 130
_LARGEST_ID = 2**31 - 1
AsJson = Annotated[bool, Option("--json", help="Print JSON, for a program to read.")]


def _group(summary: str) -> typer.Typer:
    return typer.Typer(
        help=summary,
        no_args_is_help=True,
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )


app = _group("Budgets that add up to the cent, in Slack, Discord, a browser or this terminal.")
slack = _group("Set up the Slack app.")
discord = _group("Set up the Discord bot.")
workspaces = _group("List Slack workspaces and Discord servers, and give one its own settings.")
app.add_typer(workspaces, name="workspaces")
app.add_typer(slack, name="slack")
app.add_typer(discord, name="discord")


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        app(prog_name="allot")
    except SetupError as error:
        print(error, file=sys.stderr)
        sys.exit(_SET_UP_WRONG)
    except Exception as error:
        if log.isEnabledFor(logging.ERROR) and logging.root.handlers:
            log.exception("Allot stopped")
        advice = "Run it again with ALLOT_LOG_LEVEL=debug to see where."
        print(f"Allot stopped on a fault of its own ({type(error).__name__}). {advice}", file=sys.stderr)
        sys.exit(_FAULT)


def _settings(*, quiet: bool = True) -> "Settings":
    from bot import logs, settings
    from core.i18n import switch_to

    loaded = settings.load()
    switch_to(loaded.language)
    logs.configure(loaded, quiet=quiet)
    for sentence in settings.misspelt():
        print(sentence, file=sys.stderr)
    return loaded


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"allot {version('allot')}")
        raise typer.Exit


@app.callback()
def _options(
    _: Annotated[
        bool, Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Holds the options that come before a subcommand."""


@app.command()
def solve(
    source: Annotated[
        str | None,
        Argument(
            metavar="SOURCE",
            help="Quick syntax; a file of it, of problem JSON or a spreadsheet; or - for standard input.",
        ),
    ] = None,
    as_json: AsJson = False,
    total: Annotated[str | None, Option(metavar="AMOUNT", help="The total, such as 5000 or 80%.")] = None,
    read: Annotated[
        list[str] | None, Option(metavar="WORDS", help="Answer a question about a spreadsheet. Repeatable.")
    ] = None,
    export: Annotated[Path | None, Option(metavar="FILE", help="Also save as .xlsx, .csv or .json.")] = None,
) -> None:
    """Solve one budget, with no model and no database.

    \b
    allot solve 'total 5000; rent 2200; want savings >= 40%; rest fun'

    Exits 0 with a plan, 1 without one, and 2 for bad input.
    """
    from bot.terminal import solve

    settings = _settings()
    raise typer.Exit(
        solve.run(
            source,
            as_json=as_json,
            total=total,
            read=read or (),
            export=export,
            locale=settings.locale,
            currency=settings.currency,
            time_limit=settings.solver_seconds,
            memory_mb=settings.solver_memory_mb,
        )
    )


@app.command()
def chat() -> None:
    """Hold a conversation in the terminal."""
    from bot import service

    service.run(service.chat(_settings()))


@app.command()
def serve(
    host: Annotated[str | None, Option(help="Default: ALLOT_HOST, or 127.0.0.1.")] = None,
    port: Annotated[
        int | None, Option(min=0, max=65_535, help="Default: ALLOT_PORT, or 8000. 0 takes any free one.")
    ] = None,
    open_page: Annotated[bool, Option("--open", help="Open the web chat in a browser.")] = False,
) -> None:
    """Run the web chat, the API and every configured platform."""
    from bot import service

    settings = _settings(quiet=False)
    port = settings.port if port is None else port
    service.run(service.serve(settings, host or settings.host, port, open_page=open_page))


@app.command()
def worker() -> None:
    """Work on the messages that `allot serve` has stored."""
    from bot import service

    service.run(service.work(_settings(quiet=False)))


@app.command("eval")
def evaluate(
    file: Annotated[Path, Argument(metavar="FILE", help="Conversations, one to a line, as JSON.")],
    only: Annotated[list[str] | None, Option(metavar="ID", help="Only this one. Repeatable.")] = None,
    concurrency: Annotated[int, Option(min=1, max=100, help="Conversations to play at once.")] = 4,
    as_json: AsJson = False,
) -> None:
    """Score how well the configured model reads.

    It plays the conversations through real turns, on a throwaway database. This uses tokens.
    """
    from bot import service

    code = service.run(service.evaluate(_settings(), file, only or [], concurrency, as_json))
    raise typer.Exit(_INTERRUPTED if code is None else code)


@app.command()
def doctor(
    ask_claude: Annotated[
        bool, Option("--ask-claude", help="Also send Claude one small real request, which is billed.")
    ] = False,
) -> None:
    """Check the set-up, and say how to mend it.

    Exits 1 if anything that is switched on fails. It posts nothing, and uses no tokens unless asked.
    """
    from bot import doctor, service

    logging.disable()
    raise typer.Exit(0 if service.run(doctor.examine(send=ask_claude)) else 1)


@app.command()
def usage(
    days: Annotated[int, Option(min=1, max=36_500, help="How many UTC days, today included.")] = 30,
    by: Annotated[Literal["day", "workspace", "person", "model"], Option(help="What a row is.")] = "day",
    as_json: AsJson = False,
) -> None:
    """Report model calls, tokens and cost."""
    from bot import audit, service

    service.run(audit.show_usage(_settings(), days, by, as_json=as_json))


@app.command()
def events(
    limit: Annotated[int, Option(min=1, max=_LARGEST_ID, help="How many of the latest.")] = 50,
    kind: Annotated[str | None, Option(help="Only this kind, such as CONSTRAINTS_INFEASIBLE.")] = None,
    conversation: Annotated[int | None, Option(min=1, max=_LARGEST_ID, help="Only this one.")] = None,
    as_json: AsJson = False,
) -> None:
    """Show the audit trail."""
    from bot import audit, service

    service.run(audit.show_events(_settings(), limit, kind, conversation, as_json=as_json))


@slack.command()
def manifest(
    url: Annotated[
        str | None, Option(help="The public https address of `allot serve`, in place of Socket Mode.")
    ] = None,
    oauth: Annotated[
        str | None, Option(metavar="URL", help="That address too, for other workspaces to add Allot at.")
    ] = None,
) -> None:
    """Print the app's manifest, to paste at api.slack.com/apps."""
    from bot.slack.installable import installable
    from bot.slack.manifest import manifest

    for option, address in (("--url", url), ("--oauth", oauth)):
        if address is not None and not address.startswith("https://"):
            raise typer.BadParameter("Slack needs an address that starts with https://", param_hint=option)
    print(json.dumps(installable(manifest(url), oauth) if oauth else manifest(url), indent=2))


@slack.command()
def key() -> None:
    """Print a new ALLOT_ENCRYPTION_KEY."""
    print(secrets.token_hex(32))


@slack.command()
def drop_tokens() -> None:
    """After a key is lost, delete the tokens that it sealed.

    Those workspaces keep their data, and must add Allot again.
    """
    from bot import service, wiring

    settings = _settings()
    if (adapter := wiring.slack_oauth(settings)) is None:
        raise SetupError(f"Set {', '.join(settings.oauth_lacks())} first.")
    dropped = service.run(adapter.drop_tokens()) or []
    for row in dropped:
        print(f"{row.name} ({row.workspace}) must add Allot again, at {adapter.install_url}")
    if not dropped:
        print("ALLOT_ENCRYPTION_KEY opens every token, so none was deleted.")


@workspaces.command("list")
def list_workspaces(as_json: AsJson = False) -> None:
    """Show each one, with the settings that it has of its own."""
    from bot import service, workspaces

    service.run(workspaces.show(_settings(), as_json=as_json))


@workspaces.command("set")
def set_workspace(
    workspace: Annotated[str, Argument(metavar="ID", help="A Slack team id or a Discord server id.")],
    values: Annotated[list[str], Argument(metavar="NAME=VALUE...", help="NAME= alone restores the default.")],
) -> None:
    """Give one its own settings, which apply at once.

    \b
    allot workspaces set T012AB3CD currency=EUR time_zone=Europe/Berlin

    The names are currency, locale, language, time_zone, admins, daily_person_tokens, daily_person_usd,
    daily_workspace_tokens and daily_workspace_usd. A cap can be `none`.
    """
    from bot import service, workspaces

    service.run(workspaces.change(_settings(), workspace, values))


@discord.command()
def invite() -> None:
    """Print the link that adds Allot to a server."""
    from bot import service

    print(service.run(_discord().invite()) or "")


@discord.command()
def sync(
    server: Annotated[int | None, Option(min=1, metavar="ID", help="Only in this server.")] = None,
) -> None:
    """Register the commands."""
    from bot import service

    print(service.run(_discord().sync(server)) or "")


def _discord() -> "DiscordAdapter":
    from bot import wiring

    if adapter := wiring.discord(_settings()):
        return adapter
    raise SetupError(
        "Set DISCORD_TOKEN first. It is on the Bot page of your application at "
        "https://discord.com/developers/applications"
    )

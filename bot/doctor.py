"""`allot doctor`: try each part as it is configured, and say how to mend what fails."""

import asyncio
import textwrap
from collections.abc import Awaitable

from bot import wiring
from bot.errors import SetupError
from bot.settings import Settings, load, misspelt
from bot.web.guard import is_loopback
from core.agent.allowance import DEADLINE
from core.conversation.commands import COMMANDS
from core.problem import Problem
from core.problem.errors import SolverError
from core.runtime import queue
from core.store import messages
from core.store.database import DatabaseError, open_database

Finding = tuple[bool | None, str]
"""Whether it works, or null for a part that is switched off; and what to tell the operator."""
_MARKS = {True: "ok", False: "FAIL", None: "off"}
_PATIENCE = 60
_SAMPLE = {"budgets": [{"dimension": "USD", "limit": "10"}], "variables": [{"name": "a"}, {"name": "b"}]}


async def examine(*, send: bool = False) -> bool:
    """Print the findings, and say whether all is well. With `send`, Claude gets one real request."""
    try:
        settings = load()
    except SetupError as error:
        return _report("Settings", [(False, line) for line in str(error).splitlines()])
    checks = {
        "Database": _database(settings),
        "Solver": _solver(settings),
        "Claude": _claude(settings, send),
        "Slack": _platform(wiring.slack(settings), "SLACK_BOT_TOKEN", settings),
        "Discord": _platform(wiring.discord(settings), "DISCORD_TOKEN", settings),
    }
    seconds = _PATIENCE + DEADLINE * send
    running = {part: asyncio.create_task(_in_time(check, seconds)) for part, check in checks.items()}
    verdicts = [_report("Settings", _settings(settings))]
    verdicts += [_report(part, await task) for part, task in running.items()]
    return all(verdicts)


def _report(part: str, findings: list[Finding]) -> bool:
    for works, text in findings:
        lead = f"{_MARKS[works]:<5}{part:<10}"
        lines = textwrap.wrap(text, 95, break_long_words=False, break_on_hyphens=False)
        print(lead + f"\n{' ' * len(lead)}".join(lines), flush=True)
    return all(works is not False for works, _ in findings)


async def _in_time(check: Awaitable[list[Finding]], seconds: float) -> list[Finding]:
    try:
        return await asyncio.wait_for(check, seconds)
    except TimeoutError:
        return [(False, f"No answer in {seconds:g} seconds. Check the network and the address that is set.")]


def _settings(settings: Settings) -> list[Finding]:
    faults = misspelt()
    if fault := wiring.half_set_up(settings):
        faults.append(fault)
    elif not wiring.slack(settings) and (settings.slack_app_token or settings.slack_signing_secret):
        faults.append("Slack is half set up. Set SLACK_BOT_TOKEN too: it is the one that starts with xoxb-.")
    findings: list[Finding] = [(False, fault) for fault in faults] or [(True, "Every setting is valid.")]
    if not settings.api_token and not is_loopback(settings.host):
        closed = f"On {settings.host} the web chat and the API stay closed until ALLOT_API_TOKEN is set."
        findings.append((None, closed))
    return findings


async def _database(settings: Settings) -> list[Finding]:
    try:
        async with open_database(settings.database_url.get_secret_value()) as database:
            await asyncio.to_thread(queue.migrate, database)
            waiting = await database.read(messages.unfinished)
            return [(True, f"{database.name} is up to date. Messages awaiting a reply: {waiting}.")]
    except DatabaseError as error:
        return [(False, str(error))]


async def _solver(settings: Settings) -> list[Finding]:
    try:
        async with wiring.solver(settings, workers=1, shared=False) as pool:
            solved = (await pool.solve(Problem.model_validate(_SAMPLE))).has_plan
    except SolverError:
        solved = False
    if solved:
        return [(True, "A worker solved a sample budget, and the plan passed its check.")]
    advice = "Raise ALLOT_SOLVER_MEMORY_MB or ALLOT_SOLVER_SECONDS, or install Allot again."
    return [(False, f"A worker could not solve a sample budget. {advice}")]


async def _claude(settings: Settings, send: bool) -> list[Finding]:
    claude = wiring.claude(settings)
    if claude is None:
        return [(None, "Quick syntax works. For plain language, set ANTHROPIC_API_KEY.")]
    async with claude:
        return [
            *await claude.diagnose(
                settings.model, COMMANDS.tools, priced=bool(settings.model_price), send=send
            )
        ]


async def _platform(adapter: wiring.Adapter | None, token: str, settings: Settings) -> list[Finding]:
    if adapter is None:
        return [(None, f"To switch it on, set {token}.")]
    findings: list[Finding] = [*await adapter.diagnose(settings.allowed_workspaces)]
    listed = {"discord" if each.isdigit() else "slack" for each in settings.allowed_channels}
    if listed and adapter.platform not in listed:
        fault = f"ALLOT_ALLOWED_CHANNELS has no {adapter.platform.title()} id, so nothing is answered there."
        findings.append((False, f"{fault} Add one, or unset {token}."))
    return findings

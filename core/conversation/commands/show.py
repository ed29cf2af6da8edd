"""Showing what is already there: the plan, its chart, help, or a list."""

import asyncio

from core.conversation import history
from core.conversation.command import Command, Example
from core.conversation.commands import copy_plan, remove_standing
from core.conversation.help import help_reply
from core.conversation.records import Position, Version
from core.conversation.showing import about_the_plan, older_version, require_figures, show, solved
from core.conversation.state import Outcome
from core.conversation.turn import Refusal, Turn, footnoted, no_plan_yet, telling
from core.i18n import N_, _
from core.problem.intents import Show
from core.report.chart import chart_reply
from core.report.grid import pages
from core.report.notices.buttons import button
from core.report.plan import grid_reply, result_reply
from core.report.reply import Button, Item, Reply, Section
from core.report.view import View

_SHOW = r"(?:(?:show|list) (?:the )?)?"
_GRID = _SHOW + r"(?:whole |full )?grid(?: (?:for |of )?([1-9]\d{0,3}))?(?: (?:for |of )?v(\d{1,9}))?"


async def _show(turn: Turn, intent: Show) -> Outcome:
    match intent.what:
        case "help":
            return telling(help_reply(turn.commands, has_key=turn.has_key))
        case "plan":
            return await _whole(
                turn, await (turn.version(intent.version) if intent.version else turn.current())
            )
        case "chart":
            return await _chart(turn, await turn.current())
        case "grid":
            version = await (turn.version(intent.version) if intent.version else turn.current())
            return await asyncio.to_thread(_grid, turn, version, intent.page or 1)
        case "versions":
            return await _versions(turn)
        case "plans":
            return telling(await copy_plan.listing(turn))
        case "standing":
            return telling(remove_standing.listing(turn, turn.conversation.standing))


async def _whole(turn: Turn, version: Version) -> Outcome:
    """An earlier plan is only to be read, so it has no buttons."""
    if version.kind != "plan" or version.number in (turn.position.current, turn.memo.offered):
        return await show(turn, version, turn.position)
    reply = await asyncio.to_thread(
        result_reply, *solved(version), locale=turn.locale, version=version.number
    )
    note = _(
        "This is v{version}. The plan is now v{current}.",
        version=version.number,
        current=turn.position.current,
    )
    return footnoted(telling(reply.with_buttons(lambda buttons: [])), note)


async def _chart(turn: Turn, version: Version) -> Outcome:
    require_figures(version)
    return telling(
        await asyncio.to_thread(chart_reply, *solved(version), locale=turn.locale, version=version.number)
    )


def _grid(turn: Turn, version: Version, asked: int) -> Outcome:
    """`asked` is a page, or a year."""
    if version.problem.calendar is None:
        raise Refusal(
            _("This plan has no calendar, so it has no grid. Say {command} to see it.", command="plan")
        )
    require_figures(version)
    view = View(*solved(version), turn.locale)
    runs, periods = pages(view), view.dates.periods
    of_year = (
        at for at, run in enumerate(runs) if periods[run[0]].start.year <= asked <= periods[run[-1]].end.year
    )
    page = asked - 1 if asked <= len(runs) else next(of_year, None)
    if page is None:
        span = view.dates.whole()
        raise Refusal(
            _("The grid covers {span}. Say {command}, with a year if you like.", span=span, command="grid")
        )
    turns = [
        button(view.dates.short(runs[at]), Show(what="grid", version=version.number, page=at + 1))
        for at in (page - 1, page + 1)
        if 0 <= at < len(runs)
    ]
    reply = grid_reply(view, page, version.number).model_copy(update={"buttons": turns})
    return about_the_plan(turn, reply) if version.number == turn.position.current else telling(reply)


async def _older_chart(turn: Turn, intent: Show, offered_on: int) -> Outcome:
    return older_version(turn, offered_on, await _chart(turn, await turn.version(offered_on)))


async def _versions(turn: Turn) -> Outcome:
    if not turn.conversation.versions:
        raise no_plan_yet()
    items = [
        Item(
            text=f"v{each.number}: {await history.summary(turn, each)}",
            note=history.marks(turn, each),
        )
        for each in reversed(turn.conversation.versions)
    ]
    section = Section(kind="list", title=_("Versions, newest first"), items=items)
    advice = N_("Say {back} to return to one, or {compare} to set it beside the plan.")
    footnotes = [_(advice, back="back to v1", compare="compare v1")]
    return telling(Reply(kind="answer", sections=[section], footnotes=footnotes))


def _buttons(turn: Turn, version: Version, position: Position) -> list[Button]:
    chart = [button(_("Chart"), Show(what="chart"), version.number)] * version.result.has_plan
    return [*_grid_button(turn, version, position), *chart]


def _grid_button(turn: Turn, version: Version, position: Position) -> list[Button]:
    return [button(_("Whole grid"), Show(what="grid", version=version.number))] * bool(version.result.periods)


COMMAND = Command(
    Show,
    _show,
    syntax={
        "show(?: all| everything| the rules| rules)?": lambda said: Show(what="plan"),
        r"(?:show|plan) (?:v ?|version )(\d{1,9})": lambda said: Show(what="plan", version=int(said[1])),
        f"{_SHOW}(help|plan|versions|plans|chart|standing)": lambda said: Show(what=said[1]),
        _GRID: lambda said: Show(
            what="grid", page=said[1] and int(said[1]), version=said[2] and int(said[2])
        ),
        f"{_SHOW}standing rules": lambda said: Show(what="standing"),
        f"{_SHOW}recent plans": lambda said: Show(what="plans"),
        f"{_SHOW}history": lambda said: Show(what="versions"),
    },
    stale=_older_chart,
    help=[
        Example("chart"),
        Example("grid", N_("every line in every period")),
        Example("plans", N_("recent plans, to open or copy"), section="channel"),
    ],
    buttons=_buttons,
    what_if_buttons=_grid_button,
)

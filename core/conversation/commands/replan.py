"""Solving the plan again around what really happened, as a what-if."""

import asyncio
from typing import Literal

from core.conversation import changes
from core.conversation.books import Books, LedgerIntent, open_books
from core.conversation.command import Command, Example
from core.conversation.showing import require_figures
from core.conversation.state import Outcome
from core.conversation.turn import Refusal, Turn, saying, telling
from core.i18n import N_, _
from core.language.edit import apply_edits
from core.ledger.plan import Figures, Plan
from core.ledger.snapshot import snapshot
from core.problem import Problem, Result
from core.problem.edits import SetActuals
from core.report.notices.buttons import button
from core.report.replanning import replan_lead
from core.report.reply import Button, Reply


class Replan(LedgerIntent):
    """a what-if that covers overspending from the least important wish"""

    verb: Literal["replan"] = "replan"

    @property
    def one_word(self) -> str | None:
        return "replan"


def cover_button(books: Books) -> Button:
    return button(_("Cover it"), Replan(plan=books.id), style="primary")


async def _replan(turn: Turn, intent: Replan) -> Outcome:
    books = await open_books(turn, intent.plan)
    require_figures(books.version)
    periods, before = await books.every_period(), books.version.problem
    if not any(each.count for each in periods) and not before.actuals:
        text = N_(
            "Nothing is recorded in the plan’s dates, so there is nothing to replan. Say it like: {example}"
        )
        raise Refusal(_(text, example="spent 86 on groceries"))
    edit = SetActuals(actuals=snapshot(books.plan, periods, books.open, books.settings.carried))
    if edit.actuals == before.actuals:
        return saying(
            _(
                "The plan already takes in every entry, so it is still v{version}.",
                version=books.version.number,
            )
        )
    if not books.live.here:
        return await _from_afar(books, periods, edit)
    draft = await changes.draft_edits(turn, await books.own_version("replan"), [edit])
    outcome = await changes.commit(turn, draft, "what_if")
    (offered,) = outcome.versions
    assert outcome.reply is not None
    lead = _lead(books, periods, offered.problem, offered.result)
    outcome.reply = outcome.reply.model_copy(update={"paragraphs": [*lead, *outcome.reply.paragraphs]})
    return outcome


async def _from_afar(books: Books, periods: list[Figures], edit: SetActuals) -> Outcome:
    """Versions are made only in their own conversation, whose turns are in order."""
    problem = await asyncio.to_thread(apply_edits, books.version.problem, [edit])
    lead = _lead(books, periods, problem, await books.turn.solve(problem))
    advice = _(
        "Nothing was changed. To see it whole and adopt it, say {command} in the plan’s thread.",
        command="replan",
    )
    return telling(Reply(kind="answer", paragraphs=[*lead, advice], sections=books.where))


def _lead(books: Books, periods: list[Figures], problem: Problem, result: Result) -> list[str]:
    return replan_lead(books.wording, periods, books.open, Plan(problem, result, books.currency))


COMMAND = Command(
    Replan,
    _replan,
    syntax={r"re-?plan|cover it|cover the overspend": lambda said: Replan()},
    needs_store=True,
    help=[Example("replan", N_("see which wish pays for an overspend"), section="ledger")],
)

"""New problems and versions: credited, numbered, put under the channel's rules, solved and versioned."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from core.audit import Event, EventKind
from core.conversation import leftovers, numbering, provenance, standing
from core.conversation.memo import Sheet
from core.conversation.records import Ruling, Version, VersionInfo
from core.conversation.showing import show
from core.conversation.state import Outcome
from core.conversation.turn import Turn, event, telling
from core.i18n import _, language
from core.incoming import Person
from core.language.diff import differences
from core.problem import Problem, Result
from core.problem.edits import Edit
from core.problem.intents import Revise
from core.report.changes import change_summary
from core.report.notices import buttons
from core.report.reply import Reply

Kind = Literal["plan", "what_if", "proposal"]

_EVENTS = {
    "optimal": EventKind.PLAN_SOLVED,
    "feasible": EventKind.PLAN_SOLVED,
    "infeasible": EventKind.CONSTRAINTS_INFEASIBLE,
    "unbounded": EventKind.OBJECTIVE_UNBOUNDED,
    "timeout": EventKind.SOLVER_TIMEOUT,
}


@dataclass
class Draft:
    """A problem that is ready to solve."""

    problem: Problem
    edits: list[Edit] = field(default_factory=list)
    """What turns the current version into it. Empty when it replaces the whole problem."""
    notes: list[str] = field(default_factory=list)
    """Paragraphs to show above the plan."""
    asker: Person | None = None
    """Whose change it is, if not this turn's author's."""
    sheet: Sheet | None = None
    rulings: dict[int, Ruling] = field(default_factory=dict)
    """On the versions that it is made from."""


def stamp(turn: Turn, before: Problem | None) -> provenance.Stamp:
    if turn.by_claude:
        return provenance.read_by_claude(provenance.Transcript(turn.said), before)
    return provenance.typed_by(turn.author.name)


def draft_new(turn: Turn, problem: Problem, before: Problem | None, seen: Sequence[str]) -> Draft:
    """A new problem whose records already say who asked for them. It can take a while."""
    problem = numbering.renumbered(standing.disowned(problem, turn.conversation.standing), before, seen)
    if before and before.line_keys:
        problem = problem.model_copy(update={"line_keys": before.line_keys})
    problem, notes = standing.inherit(problem, turn.conversation.standing)
    return Draft(problem, notes=notes)


async def draft_edits(turn: Turn, base: Version, edits: Sequence[Edit], *, replay: bool = False) -> Draft:
    """`replay` is for edits that an earlier turn stored, whose rules already have their ids."""
    seen = await turn.numbering()

    def draft() -> Draft:
        before = numbering.caught_up(base.problem, seen)
        credit = provenance.typed_by(turn.author.name) if replay else stamp(turn, before)
        ready = list(edits) if replay else numbering.pinned(edits, before, standing.reserved_ids(edits))
        ready = [provenance.stamp_edit(edit, credit) for edit in ready]
        standing.guard(ready, before, turn.conversation.standing)
        problem, notes = standing.inherit(numbering.edited(before, ready), turn.conversation.standing, before)
        return Draft(problem, ready, notes, sheet=base.sheet)

    return await asyncio.to_thread(draft)


async def start_from(turn: Turn, problem: Problem, lead: str) -> Outcome:
    """A problem from another conversation. Each rule keeps its author, and the ledger stays behind."""
    problem = problem.model_copy(update={"actuals": [], "line_keys": {}})
    current, seen = await turn.current_or_none(), await turn.numbering()
    draft = await asyncio.to_thread(draft_new, turn, problem, current.problem if current else None, seen)
    draft.notes.insert(0, lead)
    outcome = await commit(turn, draft, kind_of_change(turn))
    turn.memo.sheet = None
    return outcome


async def revise(turn: Turn, intent: Revise, sheet: Sheet | None = None) -> Outcome:
    """`sheet` is the reading that the edits come from, if it is a new one."""
    current = await turn.current()
    base = current if intent.base is None else await turn.version(intent.base)
    typed = turn.reader == "person"
    edits = provenance.beside_others(intent.edits, base.problem, turn.author.name) if typed else intent.edits
    draft = await draft_edits(turn, base, edits, replay=turn.reader == "button")
    if swept := await asyncio.to_thread(leftovers.swept, base.problem, draft.problem, edits):
        draft = await draft_edits(turn, base, [*edits, *swept], replay=turn.reader == "button")
    draft.notes += leftovers.ties(draft.problem, edits)
    draft.sheet = sheet or draft.sheet
    if base is not current:
        draft.edits = []
    if await changes_nothing(draft, current):
        return unchanged(current)
    if intent.mends and turn.is_agreed:
        return await in_place_of(turn, draft, turn.info(intent.mends))
    return await commit(turn, draft, "what_if" if intent.what_if else kind_of_change(turn))


async def in_place_of(turn: Turn, draft: Draft, offered: VersionInfo) -> Outcome:
    """Offer a what-if or a proposal again. Only a keeper or its author takes the old one off the list."""
    if offered.kind == "proposal" and turn.author.id in (offered.author.id, *turn.keepers):
        draft.asker = offered.author
        if offered.number not in turn.position.rulings:
            draft.rulings = {offered.number: Ruling(how="replaced", became=turn.last_number + 1)}
    return await commit(turn, draft, offered.kind)


def kind_of_change(turn: Turn) -> Kind:
    return "proposal" if turn.only_proposes else "plan"


async def changes_nothing(draft: Draft, current: Version) -> bool:
    """Confirming an assumption is a change, and so is asking again after the time limit cut a solve short."""
    before, after = current.problem, draft.problem
    if current.result.status in ("feasible", "timeout") or before.assumptions != after.assumptions:
        return False
    if before.actuals != after.actuals:
        return False
    return _assumed(before) == _assumed(after) and not await asyncio.to_thread(differences, before, after)


def _assumed(problem: Problem) -> int:
    stated = [*problem.budgets, *problem.definitions, *problem.variables, *problem.constraints]
    return sum(each.origin == "assumed" for each in stated)


def unchanged(current: Version) -> Outcome:
    text = _("The plan already says that, so it is still v{version}.", version=current.number)
    outcome = telling(Reply(kind="answer", paragraphs=[text], buttons=[buttons.show_plan()]))
    outcome.shown = current
    return outcome


async def solve_draft(
    turn: Turn,
    draft: Draft,
    kind: Kind,
    base: Version | None,
    number: int,
    made: Literal["change", "sheet"] = "change",
) -> Version:
    result = standing.without_forbidden_fixes(await turn.solve(draft.problem))
    earlier, summary = _earlier(turn, base, draft), ""
    if made == "change":
        before = earlier.problem if earlier else None
        summary = await asyncio.to_thread(change_summary, before, draft.problem, locale=turn.locale)
    return Version(
        number=number,
        parent=_parent(turn, base, result) if base and kind == "plan" else base.number if base else None,
        kind=kind,
        author=draft.asker or turn.author,
        status=result.status,
        made=made,
        against=earlier.number if earlier else None,
        summary=summary,
        language=language(),
        problem=draft.problem,
        result=result,
        edits=draft.edits,
        sheet=draft.sheet and draft.sheet.model_copy(update={"layout": ""}),
    )


def _parent(turn: Turn, base: Version, result: Result) -> int:
    """However many changes in a row leave no plan, the last working one is a single undo away."""
    grandparent = base.parent
    if result.has_plan or base.result.has_plan or grandparent is None:
        return base.number
    works = turn.info(grandparent).status in ("optimal", "feasible")
    return grandparent if works else base.number


def _earlier(turn: Turn, base: Version | None, draft: Draft) -> Version | None:
    """What to list a draft's changes against. The channel's locale is no part of anyone's edits."""
    if base is None or not _related(base.problem, draft):
        return None
    if draft.edits and (locale := turn.channel_setting("locale")):
        return base.model_copy(update={"problem": base.problem.model_copy(update={"locale": locale})})
    return base


def _related(before: Problem, draft: Draft) -> bool:
    """Whether a list of changes would help. Beside an unrelated budget it would only be noise."""
    old, new = ({line.name for line in each.variables} for each in (before, draft.problem))
    return bool(draft.edits) or 2 * len(old & new) > max(len(old), len(new))


async def commit(turn: Turn, draft: Draft, kind: Kind, first: Version | None = None) -> Outcome:
    """Solve a draft and make it the next version. `first` is an unstored version that comes before it."""
    base = first or await turn.current_or_none()
    number = (first.number if first else turn.last_number) + 1
    version = await solve_draft(turn, draft, kind, base, number)
    position = turn.position.model_copy(update={"rulings": turn.position.rulings | draft.rulings})
    if kind == "plan":
        position = position.model_copy(update={"current": number, "redo": []})
    outcome = await show(turn, version, position, _earlier(turn, base, draft), draft.notes)
    outcome.versions = [first, version] if first else [version]
    outcome.events = [solve_event(version)]
    if kind == "plan":
        turn.memo.follow(number, version.sheet)
    else:
        turn.memo.offered = number
    return outcome


def solve_event(version: Version) -> Event:
    """It names rules by number, since an id may be made of people's words."""
    result = version.result
    numbers = version.problem.rule_numbers()
    return event(
        _EVENTS[result.status],
        version=version.number,
        version_kind=version.kind,
        status=result.status,
        lines=len(version.problem.variables),
        kept=len(result.kept),
        dropped=len(result.dropped),
        conflict=[numbers[rule_id] for rule_id in result.conflict],
    )

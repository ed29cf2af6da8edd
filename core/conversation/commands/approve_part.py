"""Approving less than a proposal asks for: a smaller figure, or only some of its lines."""

import asyncio
import re
from fractions import Fraction
from typing import Literal, NamedTuple

from pydantic import Field

from core.conversation import changes, history, proposals
from core.conversation.command import Command, Phrase
from core.conversation.commands.adopt import Adopt, require_keeper
from core.conversation.memo import Question
from core.conversation.records import Version
from core.conversation.state import Outcome
from core.conversation.turn import Refusal, Turn, telling
from core.i18n import _, first_few
from core.language.amounts import read_amount
from core.language.edit import names_in
from core.language.quick.names import key, spellings
from core.language.tree import Comparison, fold
from core.language.unparse import unparse
from core.problem.edits import Edit, Rewrite, SetBudget, SetLine, SetRule
from core.problem.intents import Intent
from core.problem.units import exact_text, minor_unit
from core.report.least import lines_in
from core.report.notices.buttons import button
from core.report.reply import Button, Reply
from core.report.strings import clipped
from core.report.view import ProblemView

_MOST_OFFERED = 4
_FIGURE = re.compile(
    r"(?P<names>.*?)\s*(?<!\S)(?:(?P<how>at|by) )?(?P<figure>half|[^\w\s]?\d\S*(?: ?[^\w\s]| [A-Z]{3})?)"
)


class ApprovePart(Intent):
    """of a proposal; value is which lines, or half, 40%, at 500"""

    verb: Literal["approve_part"] = "approve_part"
    version: int | None = Field(default=None, validation_alias="number")
    part: str = Field(default="", validation_alias="value")


class WhichPart(Question):
    kind: Literal["part"] = "part"
    version: int
    person: str

    async def answer(self, turn: Turn) -> Outcome | None:
        """A figure alone. With a name, the words could as well be a change to the plan."""
        found = _FIGURE.fullmatch(turn.words)
        if turn.author.id != self.person or not found or found["names"]:
            return None
        return await turn.act(ApprovePart(version=self.version, part=turn.words))


class Request(NamedTuple):
    """A rule's figure that a proposal moves."""

    rule: str
    name: str
    old: Fraction
    asked: Fraction
    unit: str
    opening: str
    """The rule's text before its figure."""


class Parts:
    """What can be made of one proposal, on the plan as it is now."""

    def __init__(self, offered: Version, before: ProblemView, after: ProblemView, edits: list[Edit]) -> None:
        self.offered, self.after, self.edits = offered, after, edits
        self.requests = []
        for rule_id, rule in after.checked.rules.items():
            asked, old = _figure_of(after, rule_id), _figure_of(before, rule_id) or Fraction(0)
            if asked is not None and asked != old and isinstance(rule.tree, Comparison):
                subject, how = rule.tree.operands[0], rule.tree.operators[0]
                lines = [line.name for line in lines_in(after.checked, subject)]
                opening = f"{unparse(subject)} {how} " * (rule.source == "constraint")
                # Part of a new cap would be a stricter cap.
                if how[0] != "<" or rule_id in before.checked.rules:
                    self.requests.append(
                        Request(rule_id, min(lines, default="total"), old, asked, rule.unit, opening)
                    )

    def only(self, names: set[str]) -> list[Edit]:
        return [edit for edit in self.edits if self._names(edit) & set(map(fold, names))]

    def _names(self, edit: Edit) -> set[str]:
        match edit:
            case SetLine():
                return {fold(edit.line.name)}
            case SetRule():
                return names_in(edit.rule.expression) - {"total"}
            case SetBudget():
                return {"total"}
            case Rewrite():
                return {fold(each.name) for each in self.requests if each.rule == edit.id}
        return set()

    def at(self, request: Request, figure: Fraction) -> Rewrite:
        return Rewrite(
            id=request.rule, expression=request.opening + exact_text(figure), author=self.offered.author.name
        )

    def share(self, request: Request, share: Fraction) -> Fraction:
        step = minor_unit(request.unit)
        return request.old + int((request.asked - request.old) * share / step) * step

    def offer(self, label: str, edits: list[Edit]) -> Button:
        return button(clipped(label, 72), Adopt(version=self.offered.number, part=edits))

    def offer_at(self, request: Request, figure: Fraction, edits: list[Edit]) -> Button:
        label = _("Approve at {amount}", amount=self.after.amount(figure, request.unit))
        return self.offer(label, [*edits, self.at(request, figure)])


def _figure_of(view: ProblemView, rule_id: str) -> Fraction | None:
    rule = view.checked.rules.get(rule_id)
    if rule is None or not isinstance(rule.tree, Comparison) or rule.tree.operators[1:]:
        return None
    return view.wording.kind(rule.tree.operands[1]).value


async def _check(turn: Turn, intent: ApprovePart) -> None:
    require_keeper(turn)


async def _approve(turn: Turn, intent: ApprovePart) -> Outcome:
    current = await turn.current()
    offered = await turn.version(proposals.meant(turn, intent.version, "approve part of"))
    draft = await history.carried_over(turn, offered, current) if offered.kind != "plan" else None
    if draft is None or not draft.edits:
        raise Refusal(
            _("v{version} is a whole budget, so it has no part to approve.", version=offered.number)
        )
    if await changes.changes_nothing(draft, current):
        return changes.unchanged(current)
    views = await asyncio.to_thread(
        lambda: [ProblemView(each.problem, turn.locale) for each in (current, draft)]
    )
    parts = Parts(offered, views[0], views[1], draft.edits)
    if not parts.requests:
        raise Refusal(_("v{version} moves no figure, so it has no part to approve.", version=offered.number))
    choice = _read(turn, parts, intent.part.strip())
    if isinstance(choice, Outcome):
        return choice
    return await turn.act(Adopt(version=offered.number, part=choice))


def _read(turn: Turn, parts: Parts, words: str) -> list[Edit] | Outcome:
    """The edits that the words mean, or else a question."""
    known = spellings(parts.after.problem) | {key("total"): "total"}
    found = None if key(words) in known else _FIGURE.fullmatch(words)
    said = [each for each in re.split(r",| and ", found["names"] if found else words) if each.strip()]
    names = {known.get(key(each.strip()), "") for each in said}
    requests = [each for each in parts.requests if not names or each.name in names]
    if not words or names - {each.name for each in requests}:
        return _ask(turn, parts)
    edits = parts.only(names) if names else parts.edits
    if not found:
        return edits
    if share := _share(found["figure"]):
        return [*edits, *(parts.at(each, parts.share(each, share)) for each in requests)]
    if requests[1:] or found["figure"].endswith("%"):
        return _ask(turn, parts)
    (request,) = requests
    figures = _readings(request, _amount(parts, request, found["figure"]), found["how"])
    if len(figures) == 1:
        return [*edits, parts.at(request, figures[0])]
    return _ask(turn, parts, [parts.offer_at(request, each, edits) for each in figures])


def _share(figure: str) -> Fraction | None:
    percent = re.fullmatch(r"([1-9]\d?) ?%", figure)
    return Fraction(1, 2) if figure == "half" else Fraction(int(percent[1]), 100) if percent else None


def _amount(parts: Parts, request: Request, figure: str) -> Fraction:
    amount = read_amount(figure, locale=str(parts.after.figures.locale), currency=request.unit)
    if amount.currency not in (None, request.unit):
        raise Refusal(_("That proposal is in {unit}, and I convert nothing.", unit=request.unit))
    return amount.value


def _readings(request: Request, amount: Fraction, how: str | None) -> list[Fraction]:
    """An amount is the new figure or the step towards it, and must fall short of what was asked."""
    step = request.old + (amount if request.asked > request.old else -amount)
    figures = {"at": [amount], "by": [step]}.get(how or "", [amount, step])
    low, high = sorted([request.old, request.asked])
    return sorted({each for each in figures if low < each < high})


def _ask(turn: Turn, parts: Parts, offers: list[Button] | None = None) -> Outcome:
    view, number, (first, *others) = parts.after, parts.offered.number, parts.requests
    asked = first_few([view.text(each.rule) for each in parts.requests], _MOST_OFFERED)
    question = _(
        "How much of v{version} do you approve? It asks for: {changes}.", version=number, changes=asked
    )
    if others:
        advice = _(
            "Name the lines, with a figure if it is less, as in: {example}",
            example=f"approve v{number} {first.name} half",
        )
        offers = offers or [
            parts.offer(_("Only {rule}", rule=view.text(each.rule)), parts.only({each.name}))
            for each in parts.requests[:_MOST_OFFERED]
        ]
    else:
        old, new = (view.amount(each, first.unit) for each in (first.old, first.asked))
        advice = _("Give a figure between {old} and {new}, or a percentage.", old=old, new=new)
        shares = [parts.share(first, Fraction(quarters, 4)) for quarters in (1, 2, 3)]
        offers = offers or [
            parts.offer_at(first, each, parts.edits) for each in dict.fromkeys(shares) if each != first.old
        ]
    outcome = telling(Reply(kind="question", paragraphs=[f"{question} {advice}"], buttons=offers))
    outcome.asks = WhichPart(version=number, person=turn.author.id)
    return outcome


def _of(said: Phrase) -> ApprovePart:
    """`500 of v3` is 500 of what v3 adds."""
    part = "" if said[1] == "part" else said.typed(1)
    return ApprovePart(
        version=int(said[2]), part=f"by {part}" if part[-1:].isdigit() and " " not in part else part
    )


COMMAND = Command(
    ApprovePart,
    _approve,
    syntax={
        "(?:approve|adopt) part(?: of it)?": lambda said: ApprovePart(),
        r"(?:approve|adopt) (?:only )?(.+?) (?:of|from) v(\d{1,9})": _of,
        r"(?:approve|adopt) (?:part (?:of )?)?v(\d{1,9}):? (?:only )?(.+)": lambda said: ApprovePart(
            version=int(said[1]), part=said.typed(2)
        ),
        r"(?:approve|adopt) part v?(\d{1,9})": lambda said: ApprovePart(version=int(said[1])),
    },
    needs_store=True,
    check=_check,
)

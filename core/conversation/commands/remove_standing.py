"""Removing one of a channel's standing rules, and the list that they are removed from."""

from collections.abc import Sequence
from typing import Literal

from core.audit import EventKind
from core.conversation.command import NUMBER, Command, Example
from core.conversation.records import Standing
from core.conversation.state import Outcome
from core.conversation.turn import Refusal, Turn, event, telling
from core.i18n import N_, _, language_name, listed
from core.problem.intents import Intent, Revise
from core.report.notices import buttons
from core.report.notices.buttons import button
from core.report.people import display_name
from core.report.reply import Button, Item, Reply, Section
from core.report.wording import loose_rule_text


class RemoveStanding(Intent):
    """one of the channel's standing rules"""

    verb: Literal["remove_standing"] = "remove_standing"
    number: int


def listing(turn: Turn, rules: Sequence[Standing], *lead: str) -> Reply:
    chosen, defaults = {each.kind: each.value for each in rules}, turn.services.settings
    currency, locale = chosen.get("currency", defaults.currency), chosen.get("locale", defaults.locale)
    items = [
        Item(
            text=worded(each.kind, each.value, currency, locale),
            number=each.number,
            note=display_name(each.author.name),
            buttons=[button(_("Remove"), RemoveStanding(number=each.number))],
        )
        for each in rules
    ]
    section = Section(kind="list", title=_("Standing rules"), items=items, note=_("None") * (not items))
    advice = _(
        "Add one with: {examples}. Only its author or an admin can remove one.",
        examples=listed(["always reserve >= 10%", "channel currency EUR", "channel locale de_DE"], "or"),
    )
    return Reply(kind="answer", paragraphs=list(lead), sections=[section], footnotes=[advice])


def worded(kind: str, value: str, currency: str, locale: str) -> str:
    if kind == "currency":
        return _("Figures with no sign are in {currency}", currency=value)
    if kind == "locale":
        return _("Figures are written as in {locale}", locale=value)
    if kind == "language":
        return _("Replies are in {language}", language=language_name(value))
    if kind == "timezone":
        return _("Dates and times are those of {zone}", zone=value)
    return loose_rule_text(value, currency=currency, locale=locale)


def require_owner(turn: Turn, rule: Standing) -> None:
    if not turn.is_or_outranks(rule.author):
        text = N_("Only {author}, who set standing rule {number}, or an admin can remove or replace it.")
        raise Refusal(_(text, author=rule.author.name, number=rule.number))


def changed(turn: Turn, added: list[Standing], removed: list[Standing], lead: str) -> Outcome:
    reply = listing(turn, [each for each in turn.conversation.standing if each not in removed] + added, lead)
    if turn.position.current and any(each.kind in ("rule", "locale") for each in added + removed):
        update = button(_("Update this plan"), Revise(edits=[]), turn.position.current)
        reply = reply.model_copy(update={"buttons": [update]})
    events = [event(EventKind.STANDING_RULE_REMOVED, number=each.number, what=each.kind) for each in removed]
    events += [event(EventKind.STANDING_RULE_ADDED, number=each.number, what=each.kind) for each in added]
    outcome = telling(reply, *events)
    outcome.add_standing, outcome.remove_standing = added, [each.number for each in removed]
    return outcome


def _rule(turn: Turn, intent: RemoveStanding) -> Standing:
    for rule in turn.conversation.standing:
        if rule.number == intent.number:
            return rule
    text = _("There is no standing rule {number} here.", number=intent.number)
    raise Refusal(text, offer=[buttons.standing_rules()])


async def _check(turn: Turn, intent: RemoveStanding) -> None:
    require_owner(turn, _rule(turn, intent))


def _confirm(turn: Turn, intent: RemoveStanding) -> tuple[str, Button]:
    own = _("Remove this standing rule from all your plans here?")
    text = own if turn.is_direct else _("Remove this standing rule from everyone’s plans in this channel?")
    rule = _rule(turn, intent)
    return f"{text} {worded(rule.kind, rule.value, turn.currency, turn.locale)}", button(
        _("Remove"), intent, style="danger"
    )


async def _remove(turn: Turn, intent: RemoveStanding) -> Outcome:
    lead = _("Removed. Plans that already have it lose it at their next change.")
    return changed(turn, [], [_rule(turn, intent)], lead)


COMMAND = Command(
    RemoveStanding,
    _remove,
    syntax={
        f"(?:drop|remove|delete) standing (?:rule )?{NUMBER}": lambda said: RemoveStanding(
            number=int(said[1])
        )
    },
    needs_store=True,
    check=_check,
    confirm=_confirm,
    help=[Example("standing", N_("list these"), section="channel")],
)

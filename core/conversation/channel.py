"""Adding and removing a channel's standing rules. Claude can only propose either."""

import asyncio
from collections.abc import Sequence

from core.conversation.records import EventKind, Standing
from core.conversation.standing import check_rule
from core.conversation.state import Outcome
from core.conversation.turn import Refusal, Turn, confirming, event, telling
from core.language.check import is_locale
from core.language.parser import parse
from core.language.tree import fold
from core.language.unparse import unparse
from core.problem.intents import AddStanding, RemoveStanding
from core.problem.units import is_currency
from core.report.notices import buttons, confirmations, refusals
from core.report.notices.lists import standing_reply, standing_text
from core.report.reply import Reply

MOST_RULES = 20
LONGEST_RULE = 300


def listing(turn: Turn, standing: Sequence[Standing], lead: str = "") -> Reply:
    settings = {each.kind: each.value for each in standing}
    defaults = turn.services.settings
    currency, locale = settings.get("currency", defaults.currency), settings.get("locale", defaults.locale)
    return standing_reply(standing, currency=currency, locale=locale, lead=lead)


async def add(turn: Turn, intent: AddStanding) -> Outcome:
    kind, standing = intent.kind, turn.conversation.standing
    value = await asyncio.to_thread(_normal, intent, turn.currency)
    peers = [each for each in standing if each.kind == kind]
    if same := next((each for each in peers if fold(each.value) == fold(value)), None):
        raise Refusal(refusals.standing_exists(same.number))
    replaced = [] if kind == "rule" else peers
    for old in replaced:
        _require_owner(turn, old)
    if len(peers) >= MOST_RULES:
        raise Refusal(refusals.too_many_standing(MOST_RULES))
    if turn.by_claude:
        return _confirming(turn, AddStanding(kind=kind, value=value), kind, value)
    new = Standing(
        number=turn.conversation.next_standing, kind=kind, value=value, author=turn.author, quote=turn.words
    )
    return _changed(turn, [new], replaced, confirmations.standing_added(alone=_alone(turn)))


def remove(turn: Turn, intent: RemoveStanding) -> Outcome:
    old = next((each for each in turn.conversation.standing if each.number == intent.number), None)
    if old is None:
        raise Refusal(refusals.no_such_standing(intent.number))
    _require_owner(turn, old)
    if turn.by_claude:
        return _confirming(turn, intent, old.kind, old.value)
    return _changed(turn, [], [old], confirmations.standing_removed())


def _normal(intent: AddStanding, currency: str) -> str:
    """The value as it is stored. Raises ProblemError."""
    value = intent.value.strip()
    if intent.kind == "currency":
        if not is_currency(value.upper()):
            raise refusals.not_a_currency(value)
        return value.upper()
    if intent.kind == "locale":
        if not is_locale(value):
            raise refusals.not_a_locale(value)
        return value.replace("-", "_")
    if len(value) > LONGEST_RULE:
        raise refusals.standing_too_long(LONGEST_RULE)
    check_rule(value, currency)
    return unparse(parse(value))


def _alone(turn: Turn) -> bool:
    return turn.incoming.address.audience == "direct"


def _confirming(turn: Turn, intent: AddStanding | RemoveStanding, kind: str, value: str) -> Outcome:
    rule = standing_text(kind, value, currency=turn.currency, locale=turn.locale)
    return confirming(turn, confirmations.confirm_standing(intent, rule, alone=_alone(turn)))


def _require_owner(turn: Turn, rule: Standing) -> None:
    if turn.author.id != rule.author.id and not turn.is_admin:
        raise Refusal(refusals.standing_is_not_yours(rule.number, rule.author.name))


def _changed(turn: Turn, added: list[Standing], removed: list[Standing], lead: str) -> Outcome:
    reply = listing(turn, [each for each in turn.conversation.standing if each not in removed] + added, lead)
    if turn.position.current and any(each.kind != "currency" for each in added + removed):
        reply = reply.model_copy(update={"buttons": [buttons.apply_standing(turn.position.current)]})
    events = [event(EventKind.STANDING_RULE_REMOVED, number=each.number, what=each.kind) for each in removed]
    events += [event(EventKind.STANDING_RULE_ADDED, number=each.number, what=each.kind) for each in added]
    outcome = telling(reply, *events)
    outcome.add_standing, outcome.remove_standing = added, [each.number for each in removed]
    return outcome

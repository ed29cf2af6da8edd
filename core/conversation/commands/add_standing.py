"""A rule, or a setting, for every plan in a channel. The budget language reads `always …`."""

import asyncio

from core.conversation import speech, standing
from core.conversation.command import Command, Example, Phrase
from core.conversation.commands.remove_standing import changed, require_owner, worded
from core.conversation.records import Standing
from core.conversation.state import Outcome
from core.conversation.turn import Refusal, Turn, mistake
from core.i18n import N_, _, switch_to
from core.language.check import is_locale
from core.language.currencies import currency_of
from core.language.parser import parse
from core.language.quick.source import Mistaken
from core.language.quick.translate import locale_named
from core.language.tree import fold
from core.language.unparse import unparse
from core.problem.intents import AddStanding
from core.problem.units import is_currency
from core.problem.zones import zone_named
from core.report.notices import buttons
from core.report.notices.buttons import button
from core.report.reply import Button

MOST_RULES = 20
LONGEST_RULE = 300
_ZONE = "Europe/Berlin"


def setting(said: Phrase) -> AddStanding:
    value = said.typed(2)
    if said[1] == "locale":
        return AddStanding(kind="locale", value=locale_named(value))
    code = (
        value.upper()
        if is_currency(value.upper())
        else currency_of(value, currency=said.currency, locale=said.locale)
    )
    if code is None:
        raise Mistaken(_("“{text}” is not a currency. Write a code like USD or EUR.", text=value))
    return AddStanding(kind="currency", value=code)


def normal(intent: AddStanding) -> str:
    """The value as it is stored. Raises ProblemError."""
    value = intent.value.strip()
    if intent.kind == "currency":
        if not is_currency(value.upper()):
            raise mistake(
                _("“{text}” is not a currency. Use its three-letter code, such as EUR.", text=value[:30])
            )
        return value.upper()
    if intent.kind == "locale":
        if not is_locale(value):
            raise mistake(_("“{text}” is not a locale. Write one like en_US or de_DE.", text=value[:30]))
        return value.replace("-", "_")
    if intent.kind == "language":
        return speech.spoken(value)
    if intent.kind == "timezone":
        if zone := zone_named(value):
            return zone
        raise mistake(_("“{text}” is not a time zone. Write one like {zone}.", text=value[:30], zone=_ZONE))
    if len(value) > LONGEST_RULE:
        raise mistake(
            _("A standing rule can be {limit} characters long. Split it into several.", limit=LONGEST_RULE)
        )
    return unparse(parse(value))


def _replaced(turn: Turn, intent: AddStanding) -> list[Standing]:
    return [each for each in turn.conversation.standing if each.kind == intent.kind != "rule"]


async def _check(turn: Turn, intent: AddStanding) -> None:
    value, offer = normal(intent), [buttons.standing_rules()]
    if intent.kind == "rule":
        await asyncio.to_thread(standing.check_rule, intent.value.strip(), turn.currency)
    peers = [each for each in turn.conversation.standing if each.kind == intent.kind]
    if same := next((each for each in peers if fold(each.value) == fold(value)), None):
        raise Refusal(_("That is already standing rule {number}.", number=same.number), offer=offer)
    for old in _replaced(turn, intent):
        require_owner(turn, old)
    if len(peers) >= MOST_RULES:
        raise Refusal(
            _("There can be {limit} standing rules. Remove one first.", limit=MOST_RULES), offer=offer
        )


def _confirm(turn: Turn, intent: AddStanding) -> tuple[str, Button]:
    own = _("Make this a standing rule for all your plans here?")
    text = own if turn.is_direct else _("Make this a standing rule for everyone’s plans in this channel?")
    value = normal(intent)
    add = button(_("Add rule"), AddStanding(kind=intent.kind, value=value), style="primary")
    return f"{text} {worded(intent.kind, value, turn.currency, turn.locale)}", add


async def _add(turn: Turn, intent: AddStanding) -> Outcome:
    number = turn.conversation.next_standing
    new = Standing(
        number=number, kind=intent.kind, value=normal(intent), author=turn.author, quote=turn.words
    )
    if new.kind == "language":
        turn.memo.language = None  # Whoever sets the channel's means this thread too.
        switch_to(new.value)
    own = _("Added. It applies to all your plans here: every new plan, revision and what-if inherits it.")
    everyones = _(
        "Added. It applies to everyone’s plans in this channel: "
        "every new plan, revision and what-if inherits it."
    )
    return changed(turn, [new], _replaced(turn, intent), own if turn.is_direct else everyones)


COMMAND = Command(
    AddStanding,
    _add,
    syntax={
        r"(?:channel|always) (currency|locale):? (\S+)": setting,
        r"(?:channel|always) language:? (\D+)": lambda said: AddStanding(
            kind="language", value=said.typed(1)
        ),
        r"(?:channel |always )?time ?zone:? (.+)": lambda said: AddStanding(
            kind="timezone", value=said.typed(1)
        ),
    },
    needs_store=True,
    check=_check,
    confirm=_confirm,
    help=[
        Example("always reserve >= 10%", N_("a rule for every plan here"), section="channel"),
        Example("channel currency EUR", N_("also {locale}"), {"locale": "channel locale de_DE"}, "channel"),
    ],
)

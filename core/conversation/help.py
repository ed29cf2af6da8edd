"""How to use Allot, by the examples that its commands give."""

from collections.abc import Sequence

from core.conversation.command import Commands
from core.conversation.records import PlanSummary
from core.conversation.showing import plan_item
from core.conversation.turn import Turn
from core.i18n import N_, _, ngettext
from core.problem.errors import Mistake
from core.report.notices import buttons
from core.report.notices.help import KEY_SETTING, QUICK_EXAMPLE
from core.report.reply import Item, Reply, Section

_PROSE_EXAMPLE = N_(
    "We have $18,000 for an offsite for 22 people. The venue is 6,000, dinner ideally 85 a head, "
    "and the rest goes on activities."
)
_WHAT_IT_DOES = N_(
    "Give me a total, what must be paid and what you would like, in order. I work out a plan that adds up "
    "to the cent, and say how far short any wish fell and why."
)


def help_reply(commands: Commands, *, has_key: bool) -> Reply:
    prose = [Item(text=_(_PROSE_EXAMPLE), note=_("plain language"))] * has_key
    off = _("Plain language is off until whoever runs Allot sets {setting}.", setting=KEY_SETTING)
    return Reply(
        kind="answer",
        title=_("How to use Allot"),
        paragraphs=[_(_WHAT_IT_DOES)],
        sections=[
            Section(kind="examples", title=_("Start a budget"), items=prose + _examples(commands, "start")),
            Section(kind="examples", title=_("Once there is a plan"), items=_examples(commands, "plan")),
            Section(kind="examples", title=_("As you spend"), items=_examples(commands, "ledger")),
            Section(kind="examples", title=_("For every plan here"), items=_examples(commands, "channel")),
        ],
        footnotes=[] if has_key else [off],
        buttons=[buttons.new_budget(), buttons.recent_plans(), buttons.standing_rules()],
    )


def _examples(commands: Commands, section: str) -> list[Item]:
    chosen = (each for command in commands.all for each in command.help if each.section == section)
    return [Item(text=each.words, note=each.note and _(each.note, **each.names)) for each in chosen]


def home_reply(
    commands: Commands,
    plans: Sequence[PlanSummary],
    *,
    has_key: bool,
    current: Sequence[Item] = (),
    more: int = 0,
) -> Reply:
    """One person's current and recent plans, then help. It is in no conversation, so it has no buttons."""
    how = _(
        "None yet. Say {command} in a plan’s thread, and what is left of it shows here as you record "
        "spending, as in: {example}",
        command="“use this plan”",
        example="/budget spent 86 on groceries",
    )
    rest = ngettext("{count} more plan is not shown.", "{count} more plans are not shown.", more) * bool(more)
    living = Section(
        kind="list", title=_("Current plans"), items=list(current), note=rest if current else how
    )
    none = _("None yet. Mention me in a channel, send me a message, or type {command}.", command="/budget")
    items = [plan_item(plan) for plan in plans]
    recent = Section(kind="list", title=_("Your recent plans"), items=items, note="" if plans else none)
    guide = help_reply(commands, has_key=has_key)
    return guide.model_copy(
        update={"title": "Allot", "sections": [living, recent, *guide.sections], "buttons": []}
    )


def no_key_reply(turn: Turn, doubt: Mistake, *, close: bool) -> Reply:
    """`doubt` is where the message stopped being quick syntax, which helps only if it came `close`."""
    has_plan = bool(turn.position.current)
    advice = _(
        "Plain language needs Claude: whoever runs Allot turns it on by setting {setting}. "
        "Until then, write it like this, or say {command} for more:",
        setting=KEY_SETTING,
        command="help",
    )
    changes = Section(
        kind="examples", title=_("To change the plan"), items=_examples(turn.commands, "plan")[:4]
    )
    return Reply(
        kind="answer",
        title=_("I can only read quick syntax for now"),
        paragraphs=[advice] if has_plan else [advice, QUICK_EXAMPLE],
        sections=[changes] if has_plan else [],
        footnotes=[_("As quick syntax: {reason}", reason=doubt.brief or doubt.message)] if close else [],
        buttons=[] if has_plan else [buttons.new_budget()],
    )

"""How to use Allot, by example."""

from collections.abc import Sequence

from core.i18n import N_, _
from core.problem.errors import Mistake
from core.report.notices import buttons as button
from core.report.notices.lists import Listed, plan_item
from core.report.reply import Item, Reply, Section

KEY_SETTING = "ANTHROPIC_API_KEY"
QUICK_EXAMPLE = (
    "total $5,000; rent 2200; groceries at least 600; want dining >= 400; want savings >= 40%; rest fun"
)
_PROSE_EXAMPLE = N_(
    "We have $18,000 for an offsite for 22 people. The venue is 6,000, dinner ideally 85 a head, "
    "and the rest goes on activities."
)
_WHAT_IT_DOES = N_(
    "Give me a total, what must be paid and what you would like, in order. I work out a plan that adds up "
    "to the cent, and say how far short any wish fell and why."
)
_IN_A_THREAD = [
    ("groceries at least 700", N_("change a rule")),
    ("drop 5", N_("remove rule 5")),
    ("what if total 5500", N_("try it, and leave the plan as it is")),
    ("why 5", N_("what blocks a wish, and what would keep it")),
    ("how high could dining go", ""),
    ("undo", N_("also {redo}, {versions}, {back}")),
    ("agree", N_("later changes become proposals; {unagree} ends that")),
    ("chart", ""),
    ("export", N_("also {csv}, {json}")),
    ("forget", N_("erase this conversation")),
]
_IN_A_CHANNEL = [
    ("plans", N_("recent plans, to open or copy")),
    ("always reserve >= 10%", N_("a rule for every plan here")),
    ("channel currency EUR", N_("also {locale}")),
    ("standing", N_("list these")),
]
_COMMANDS_IN_NOTES = {
    "redo": "redo",
    "versions": "versions",
    "back": "back to v1",
    "unagree": "unagree",
    "csv": "export csv",
    "json": "export json",
    "locale": "channel locale de_DE",
}


def help_reply(*, has_key: bool, buttons: bool = True) -> Reply:
    starts = [Item(text=_(_PROSE_EXAMPLE), note=_("plain language"))] if has_key else []
    starts += [
        Item(text=QUICK_EXAMPLE, note=_("quick syntax")),
        Item(text="fit this into 80%", note=_("with a spreadsheet attached")),
    ]
    off = _("Plain language is off until whoever runs Allot sets {setting}.", setting=KEY_SETTING)
    return Reply(
        kind="answer",
        title=_("How to use Allot"),
        paragraphs=[_(_WHAT_IT_DOES)],
        sections=[
            Section(kind="examples", title=_("Start a budget"), items=starts),
            _examples(_("Once there is a plan"), _IN_A_THREAD),
            _examples(_("For every plan here"), _IN_A_CHANNEL),
        ],
        footnotes=[] if has_key else [off],
        buttons=[button.new_budget(), button.recent_plans(), button.standing_rules()] if buttons else [],
    )


def _examples(title: str, examples: list[tuple[str, str]]) -> Section:
    items = [Item(text=text, note=note and _(note, **_COMMANDS_IN_NOTES)) for text, note in examples]
    return Section(kind="examples", title=title, items=items)


def home_reply(plans: Sequence[Listed], *, has_key: bool) -> Reply:
    """One person's recent plans, then help. It belongs to no conversation, so it has no buttons."""
    none = _("None yet. Mention me in a channel, send me a message, or type {command}.", command="/budget")
    items = [plan_item(plan) for plan in plans]
    recent = Section(kind="list", title=_("Your recent plans"), items=items, note="" if plans else none)
    guide = help_reply(has_key=has_key, buttons=False)
    return guide.model_copy(update={"title": "Allot", "sections": [recent, *guide.sections]})


def no_key_reply(doubt: Mistake, *, has_plan: bool, close: bool) -> Reply:
    """`doubt` is where the message stopped being quick syntax, which helps only if it came `close`."""
    reason = doubt.brief or doubt.message
    advice = _(
        "Plain language needs Claude: whoever runs Allot turns it on by setting {setting}. "
        "Until then, write it like this, or say {command} for more:",
        setting=KEY_SETTING,
        command="help",
    )
    return Reply(
        kind="answer",
        title=_("I can only read quick syntax for now"),
        paragraphs=[advice] if has_plan else [advice, QUICK_EXAMPLE],
        sections=[_examples(_("To change the plan"), _IN_A_THREAD[:4])] if has_plan else [],
        footnotes=[_("As quick syntax: {reason}", reason=reason)] if close else [],
        buttons=[] if has_plan else [button.new_budget()],
    )


def nothing_to_do() -> Reply:
    text = _("I found no budget, change or question in that. Say {command} for examples.", command="help")
    return Reply(kind="answer", paragraphs=[text])

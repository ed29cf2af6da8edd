"""How to use Allot, by example."""

from collections.abc import Sequence

from core.problem.errors import Mistake
from core.report.notices import buttons as button
from core.report.notices.lists import Listed, plan_item
from core.report.reply import Item, Reply, Section

QUICK_EXAMPLE = (
    "total $5,000; rent 2200; groceries at least 600; want dining >= 400; want savings >= 40%; rest fun"
)
_PROSE_EXAMPLE = (
    "We have $18,000 for an offsite for 22 people. The venue is 6,000, dinner ideally 85 a head, "
    "and the rest goes on activities."
)
_WHAT_IT_DOES = (
    "Give me a total, what must be paid and what you would like, in order. I work out a plan that adds up "
    "to the cent, and say how far short any wish fell and why."
)
_IN_A_THREAD = [
    ("groceries at least 700", "change a rule"),
    ("drop 5", "remove rule 5"),
    ("what if total 5500", "try it, and leave the plan as it is"),
    ("why 5", "what blocks a wish, and what would keep it"),
    ("how high could dining go", ""),
    ("undo", "also redo, versions, back to v1"),
    ("agree", "later changes become proposals; unagree ends that"),
    ("chart", ""),
    ("export", "also export csv, export json"),
    ("forget", "erase this conversation"),
]
_IN_A_CHANNEL = [
    ("plans", "recent plans, to open or copy"),
    ("always reserve >= 10%", "a rule for every plan here"),
    ("channel currency EUR", "also channel locale de_DE"),
    ("standing", "list these"),
]


def help_reply(*, has_key: bool, buttons: bool = True) -> Reply:
    starts = [Item(text=_PROSE_EXAMPLE, note="plain language")] if has_key else []
    starts += [
        Item(text=QUICK_EXAMPLE, note="quick syntax"),
        Item(text="fit this into 80%", note="with a spreadsheet attached"),
    ]
    return Reply(
        kind="answer",
        title="How to use Allot",
        paragraphs=[_WHAT_IT_DOES],
        sections=[
            Section(kind="examples", title="Start a budget", items=starts),
            _examples("Once there is a plan", _IN_A_THREAD),
            _examples("For every plan here", _IN_A_CHANNEL),
        ],
        footnotes=[]
        if has_key
        else ["Plain language is off until whoever runs Allot sets ANTHROPIC_API_KEY."],
        buttons=[button.new_budget(), button.recent_plans(), button.standing_rules()] if buttons else [],
    )


def _examples(title: str, examples: list[tuple[str, str]]) -> Section:
    return Section(
        kind="examples", title=title, items=[Item(text=text, note=note) for text, note in examples]
    )


def home_reply(plans: Sequence[Listed], *, has_key: bool) -> Reply:
    """One person's recent plans, then help. It belongs to no conversation, so it has no buttons."""
    recent = Section(
        kind="list",
        title="Your recent plans",
        items=[plan_item(plan) for plan in plans],
        note="" if plans else "None yet. Mention me in a channel, send me a message, or type /budget.",
    )
    guide = help_reply(has_key=has_key, buttons=False)
    return guide.model_copy(update={"title": "Allot", "sections": [recent, *guide.sections]})


def no_key_reply(doubt: Mistake, *, has_plan: bool, close: bool) -> Reply:
    """`doubt` is where the message stopped being quick syntax, which helps only if it came `close`."""
    reason = doubt.brief or doubt.message
    return Reply(
        kind="answer",
        title="I can only read quick syntax for now",
        paragraphs=[
            "Plain language needs Claude: whoever runs Allot turns it on by setting ANTHROPIC_API_KEY. "
            "Until then, write it like this, or say help for more:",
            *([] if has_plan else [QUICK_EXAMPLE]),
        ],
        sections=[_examples("To change the plan", _IN_A_THREAD[:4])] if has_plan else [],
        footnotes=[f"As quick syntax: {reason}"] if close else [],
        buttons=[] if has_plan else [button.new_budget()],
    )


def nothing_to_do() -> Reply:
    return Reply(
        kind="answer",
        paragraphs=["I found no budget, change or question in that. Say help for examples."],
    )

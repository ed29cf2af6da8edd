"""The settings of a whole Slack workspace or Discord server, which its admins can change."""

from typing import Literal

from core.audit import EventKind
from core.conversation.command import Command, Example, Phrase
from core.conversation.commands.add_standing import normal, setting
from core.conversation.commands.remove_standing import worded
from core.conversation.state import Outcome
from core.conversation.turn import Refusal, Turn, event, telling
from core.i18n import N_, _, listed
from core.problem.intents import AddStanding, Intent
from core.report.reply import Item, Reply, Section

_FIELDS = {"currency": "currency", "locale": "locale", "language": "language", "timezone": "time_zone"}
_EXAMPLES = ("currency EUR", "locale de_DE", "language de", "timezone Europe/Berlin")


class WorkspaceSettings(Intent):
    """show them, or change one"""

    verb: Literal["workspace_settings"] = "workspace_settings"
    change: AddStanding | None = None


def _change(said: Phrase) -> WorkspaceSettings:
    if said[1] in ("currency", "locale"):
        return WorkspaceSettings(change=setting(said))
    kind: Literal["language", "timezone"] = "language" if said[1] == "language" else "timezone"
    return WorkspaceSettings(change=AddStanding(kind=kind, value=said.typed(2)))


async def _check(turn: Turn, intent: WorkspaceSettings) -> None:
    if intent.change and turn.author.id not in turn.services.settings.admins:
        text = N_(
            "Only an admin can change the settings of the whole workspace, and whoever runs Allot names the "
            "admins. For this channel alone, write: {command}"
        )
        raise Refusal(_(text, command=f"channel {intent.change.kind} {normal(intent.change)}"))


async def _run(turn: Turn, intent: WorkspaceSettings) -> Outcome:
    changes = {intent.change.kind: normal(intent.change)} if intent.change else {}
    values = {kind: getattr(turn.services.settings, field) for kind, field in _FIELDS.items()} | changes
    items = [Item(text=worded(kind, value, turn.currency, turn.locale)) for kind, value in values.items()]
    lead = _("Changed for every channel that has no setting of its own. Existing plans keep their currency.")
    examples = listed((f"workspace {each}" for each in _EXAMPLES), "or")
    reply = Reply(
        kind="answer",
        paragraphs=[lead] * bool(changes),
        sections=[Section(kind="list", title=_("This workspace's settings"), items=items)],
        footnotes=[_("An admin can change them with: {examples}", examples=examples)],
    )
    outcome = telling(reply, *(event(EventKind.WORKSPACE_CHANGED, what=kind) for kind in changes))
    outcome.workspace_settings = {_FIELDS[kind]: value for kind, value in changes.items()}
    return outcome


COMMAND = Command(
    WorkspaceSettings,
    _run,
    syntax={
        "(?:workspace|server) settings": lambda said: WorkspaceSettings(),
        r"(?:workspace|server) (currency|locale):? (\S+)": _change,
        r"(?:workspace|server) (language):? (\D+)": _change,
        r"(?:workspace|server) (time ?zone):? (.+)": _change,
    },
    tool=None,
    needs_store=True,
    check=_check,
    help=[Example("workspace settings", N_("the defaults for every channel"), section="channel")],
)

"""What a person in a chat is told when something fails on the way in or out."""

from core.i18n import N_, _, listed
from core.incoming import Trouble
from core.report.notices import slack
from core.report.reply import Action, Reply

_TROUBLES = {
    "too_large": N_(
        "“{file}” is larger than the limit of {megabytes} MB. Send only the sheet with the budget."
    ),
    "outside_slack": N_("“{file}” is kept outside Slack. Download it as XLSX or CSV, and upload that."),
    "gone_from_slack": N_("“{file}” is no longer in Slack. Please upload it again."),
    "slack_sign_in": N_("Slack sent a sign-in page in place of “{file}”."),
    "slack_unshared": N_(
        "I could not read “{file}”: Slack shows me only the files of conversations that I am in. "
        "Add Allot to this one and try again, or send me the file in a direct message."
    ),
    "slack_refused": N_("Slack did not let Allot fetch your file."),
    "slack_failed": N_("Slack did not let Allot fetch your file. Please send it again."),
    "discord_withheld": N_("Discord wouldn't give me {file}. Please attach it again."),
    "discord_hid": N_(
        "I can't read that message: Discord shows me only those that mention @Allot, or use Reply on one of "
        "mine with the ping on. If it was for me, send it again in one of those ways. Whoever runs Allot can "
        "lift this by turning on Message Content Intent in Discord's Developer Portal."
    ),
    "discord_hid_role": N_(
        "That mentioned Allot's role, so Discord hid the text from me. Send it again and pick the @Allot "
        "marked APP. Whoever runs Allot can lift this by turning on Message Content Intent in Discord's "
        "Developer Portal."
    ),
}


def notice(*paragraphs: str) -> Reply:
    return Reply(kind="error", paragraphs=list(paragraphs))


def not_stored() -> str:
    return _("I could not save that, so I have not acted on it. Please send it again in a few minutes.")


def form_not_opened() -> str:
    return _(
        "I could not open the form. Please try again, or type it: {command} shows how.",
        command="/budget help",
    )


def nothing_to_budget() -> str:
    return _(
        "That message has nothing for me to budget. Choose one where a person gives figures, "
        "or one with a spreadsheet."
    )


def trouble_text(trouble: Trouble) -> str:
    values = trouble.values
    text = values["text"] if trouble.kind == "worded" else _(_TROUBLES[trouble.kind], **values)
    return f"{text} {slack.refusal(values['code'], values['scope'])}" if "code" in values else text


def without_buttons(reply: Reply, *, can_type: bool) -> Reply:
    """For where no button can be drawn: it says what to type in their place."""
    if not (offered := reply.all_buttons):
        return reply
    words = [_("“{label}”", label=word) for button in offered if (word := _typed(button.action))]
    if not can_type:
        advice = _("To go on, mention Allot in a channel or send it a direct message.")
    elif words:
        advice = _("Type what you want instead, such as {examples}.", examples=listed(words, "or"))
    else:
        advice = _("Type what you want instead.")
    note = " ".join([_("The buttons could not be shown."), advice])
    return reply.with_buttons(lambda buttons: []).model_copy(update={"footnotes": [*reply.footnotes, note]})


def _typed(action: Action) -> str | None:
    """The quick syntax that does what a button does, where that is one word or a suggested answer."""
    return action.intent.one_word if action.intent else action.says

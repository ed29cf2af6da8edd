"""What Slack and Discord both have to say when something fails on the way in or out."""

from core.i18n import listed
from core.report.reply import Button, Reply

NOT_STORED = "I could not save that, so I have not acted on it. Please send it again in a few minutes."
FORM_NOT_OPENED = "I could not open the form. Please try again, or type it: /budget help shows how."
_CAN_BE_TYPED = frozenset({"Undo", "Redo", "Agree", "Adopt", "Chart", "Export"})


def notice(*paragraphs: str) -> Reply:
    return Reply(kind="error", paragraphs=list(paragraphs))


def file_too_large(name: str, limit: int) -> str:
    return f"“{name}” is larger than the limit of {limit // 2**20} MB. Send only the sheet with the budget."


def without_buttons(reply: Reply, *, can_type: bool) -> Reply:
    """For where no button can be drawn: it says what to type in their place."""
    offered = [button for section in reply.sections for item in section.items for button in item.buttons]
    if not (offered or reply.buttons):
        return reply
    words = [f"“{word}”" for word in map(_typed, [*offered, *reply.buttons]) if word]
    if not can_type:
        advice = "To go on, mention Allot in a channel or send it a direct message."
    elif words:
        advice = f"Type what you want instead, such as {listed(words, 'or')}."
    else:
        advice = "Type what you want instead."
    sections = [
        section.model_copy(update={"items": [i.model_copy(update={"buttons": []}) for i in section.items]})
        for section in reply.sections
    ]
    footnotes = [*reply.footnotes, f"The buttons could not be shown. {advice}"]
    return reply.model_copy(update={"sections": sections, "footnotes": footnotes, "buttons": []})


def _typed(button: Button) -> str | None:
    return button.action.says or (button.label.lower() if button.label in _CAN_BE_TYPED else None)

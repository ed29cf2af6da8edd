"""What is said to a message whose conversation was erased while it waited."""

from core.i18n import _
from core.report.reply import Reply


def overtaken() -> Reply:
    text = _("That was erased before I could answer, so nothing was changed.")
    return Reply(kind="error", paragraphs=[text])

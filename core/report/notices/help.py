"""The pointers to help that several replies share."""

from core.i18n import _
from core.report.reply import Reply

KEY_SETTING = "ANTHROPIC_API_KEY"
QUICK_EXAMPLE = (
    "total $5,000; rent 2200; groceries at least 600; want dining >= 400; want savings >= 40%; rest fun"
)


def nothing_to_do() -> Reply:
    text = _("I found no budget, change or question in that. Say {command} for examples.", command="help")
    return Reply(kind="answer", paragraphs=[text])

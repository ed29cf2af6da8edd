"""What people are told when a click or a post comes to nothing."""

from core.i18n import _
from core.report.notices.platforms import notice
from core.report.reply import Reply


def used_reply() -> Reply:
    return notice(
        _("That button has been used already. The latest reply in this conversation has the current ones.")
    )


def not_posted_reply(reason: str) -> Reply:
    return notice(_("I could not start a thread in this channel."), reason)


def not_allowed_reply() -> Reply:
    return notice(_("Allot is not switched on here. Whoever runs it can add this place to its allowed list."))

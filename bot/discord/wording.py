"""What Allot says about Discord itself. Everything about a budget is worded in `core.report`."""

from typing import NamedTuple

from core.i18n import N_, _

HOW_TO_CONTINUE = N_(
    "To carry on, mention @Allot or use Reply on this message: I can't read other messages here."
)
ALREADY_ON_IT = N_("I'm already working on that.")
FORM_TOO_LONG = N_(
    "This is too long for a Discord form, which holds 4,000 characters a field. "
    "Type the change instead, such as: {example}"
)
NOTHING_TO_ADD = N_("Nothing changed. For examples, run {command}")
LATE = N_("Your {command} answer came too late to show in the channel, so here it is in private.")
CANNOT_SHARE = N_(
    "I can't share from here: a shared plan needs a thread that the whole channel can see. "
    "Run {command} in a text channel, or mention @Allot right here."
)
LOCKED = N_("That thread is locked, so I can't post in it. A moderator can unlock it.")
TOO_MANY_THREADS = N_(
    "This server has as many open threads as Discord allows. Close one, then mention me again."
)
NEEDS_TAG = N_("Posts in this forum need a tag, which I can't choose. Start a post and mention @Allot in it.")
GONE = N_("The message or channel that this answers has been deleted.")
FILES_LEFT_OUT = N_("Discord didn't take {files}.")


class Purpose(NamedTuple):
    """What to say when something that Allot tried lacks a permission, and when it is refused otherwise."""

    needs: str
    refused: str


TO_START = Purpose(
    N_("To start a thread, Allot needs Create Public Threads and Read Message History."),
    N_("Discord wouldn't let me start a thread (error {code})."),
)
TO_POST = Purpose(
    N_("To post in that channel, Allot needs View Channel and Send Messages."),
    N_("Discord wouldn't let me post in that channel (error {code})."),
)
TO_ANSWER = Purpose(
    N_("To answer in a thread, Allot needs View Channel and Send Messages in Threads."),
    N_("Discord wouldn't let me answer in a thread (error {code})."),
)
TO_ATTACH = N_("To attach a file, Allot needs Attach Files.")


def missing_permission(needs: str) -> str:
    return " ".join([_(needs), _("An admin can allow that in the channel's permissions.")])

"""What Allot says about Discord itself. Everything about a budget is worded in `core.report`."""

HOW_TO_CONTINUE = (
    "To carry on, mention @Allot or use Reply on this message: I can't read other messages here."
)
CANNOT_READ = (
    "I can't read that message: Discord shows me only those that mention @Allot, or use Reply on one of "
    "mine with the ping on. If it was for me, send it again in one of those ways. Whoever runs Allot can "
    "lift this by turning on Message Content Intent in Discord's Developer Portal."
)
CANNOT_READ_ROLE = (
    "That mentioned Allot's role, so Discord hid the text from me. Send it again and pick the @Allot "
    "marked APP. Whoever runs Allot can lift this by turning on Message Content Intent in Discord's "
    "Developer Portal."
)
ALREADY_ON_IT = "I'm already working on that."
FORM_TOO_LONG = (
    "This is too long for a Discord form, which holds 4,000 characters a field. "
    "Type the change instead, such as: rent 1600"
)
NOTHING_TO_ADD = "Nothing changed. For examples, run /budget help"
LATE = "Your /budget answer came too late to show in the channel, so here it is in private."
CANNOT_SHARE = (
    "I can't share from here: a shared plan needs a thread that the whole channel can see. "
    "Run /budget in a text channel, or mention @Allot right here."
)
LOCKED = "That thread is locked, so I can't post in it. A moderator can unlock it."
TOO_MANY_THREADS = "This server has as many open threads as Discord allows. Close one, then mention me again."
NEEDS_TAG = "Posts in this forum need a tag, which I can't choose. Start a post and mention @Allot in it."
GONE = "The message or channel that this answers has been deleted."


def missing_permission(names: str, purpose: str) -> str:
    return f"To {purpose}, Allot needs {names}. An admin can allow that in the channel's permissions."


def refused(code: int, purpose: str) -> str:
    return f"Discord wouldn't let me {purpose} (error {code})."


def file_unavailable(name: str) -> str:
    return f"Discord wouldn't give me {name}. Please attach it again."


def files_left_out(names: list[str]) -> str:
    return f"Discord didn't take {', '.join(names)}."

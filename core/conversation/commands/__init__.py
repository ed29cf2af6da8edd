"""Everything that can be asked of Allot, one file each. Another needs its file and a line in this list."""

from core.conversation.command import Commands
from core.conversation.commands import (
    add_standing,
    adopt,
    agree,
    ask,
    compare,
    copy_plan,
    create,
    export,
    forget,
    map_sheet,
    probe,
    remove_standing,
    restore,
    revise,
    share,
    show,
    stay_silent,
    why,
)

COMMANDS = Commands(
    create.COMMAND,
    map_sheet.COMMAND,
    share.COMMAND,
    revise.COMMAND,
    why.COMMAND,
    probe.COMMAND,
    compare.COMMAND,
    restore.COMMAND,
    adopt.COMMAND,
    agree.COMMAND,
    show.COMMAND,
    export.COMMAND,
    forget.COMMAND,
    copy_plan.COMMAND,
    add_standing.COMMAND,
    remove_standing.COMMAND,
    ask.COMMAND,
    stay_silent.COMMAND,
)

"""`python3 -m bot [ARGUMENTS]` is `allot` in a checkout; with no command, it opens the web chat."""

import sys

from bot.launcher import CHECKOUT, launch

if __name__ == "__main__":
    if not (CHECKOUT / "requirements.lock").exists():
        sys.exit("This is for a checkout. Allot is installed here, so run: allot")
    arguments = sys.argv[1:]
    if not arguments or arguments[0].startswith(("--port", "--host")):
        arguments = ["serve", "--open", *arguments]
    launch(["-c", "from bot.cli import main; main()", *arguments])

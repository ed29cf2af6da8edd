"""`python3 -m bot [ARGUMENTS]` is `allot ARGUMENTS` in a checkout; with none, it opens the web chat."""

import sys

from bot.launcher import CHECKOUT, launch

if __name__ == "__main__":
    if not (CHECKOUT / "requirements.lock").exists():
        sys.exit("This is for a checkout. Allot is installed here, so run: allot")
    launch(["-c", "from bot.cli import main; main()", *(sys.argv[1:] or ["serve", "--open"])])

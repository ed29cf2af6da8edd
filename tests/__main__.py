"""`python3 -m tests [PYTEST ARGUMENTS]` sets up what the tests need, and runs them."""

import sys

from bot.launcher import launch

if __name__ == "__main__":
    launch(["-m", "pytest", "-q", "--numprocesses=auto", "--maxprocesses=4", *sys.argv[1:]], extra="test")

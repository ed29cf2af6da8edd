"""Run a checkout on a machine that has only Python: set up `.venv` on first use, then hand over to it.

This module needs the standard library alone, and must parse on a Python that is too old, to say so.
"""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

CHECKOUT = Path(__file__).resolve().parents[1]
_VENV = CHECKOUT / ".venv"
_PYTHON = _VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
_LOCK = CHECKOUT / "requirements.lock"
_OLDEST, _NEWEST = (3, 11), (3, 14)  # OR-Tools has no wheel for a later one.


def launch(arguments: "list[str]", extra: str = "") -> NoReturn:
    """Become `python ARGUMENTS` in an environment that has Allot and this extra."""
    if not _OLDEST <= sys.version_info[:2] <= _NEWEST:
        sys.exit(f"Allot needs Python 3.11 to 3.14, and this is {sys.version.split()[0]}.")
    wanted = _LOCK.read_bytes() + (CHECKOUT / "pyproject.toml").read_bytes() + os.fsencode(CHECKOUT)
    stamp = _VENV / f"installed-{extra}-{hashlib.sha256(wanted).hexdigest()[:16]}"
    if not (_PYTHON.exists() and stamp.exists()):
        _install(extra)
        stamp.touch()
    # Compiling is left to the first import, which is quicker as long as Python may keep the result.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    command = [str(_PYTHON), *arguments]
    if os.name == "nt":  # Windows has no exec that keeps the console.
        sys.exit(subprocess.call(command))
    os.execv(_PYTHON, command)


def _install(extra: str) -> None:
    print(f"Setting up {_VENV}. This happens once, and takes about a minute.", file=sys.stderr, flush=True)
    if not _PYTHON.exists() and subprocess.call([sys.executable, "-m", "venv", _VENV], stdout=2):
        shutil.rmtree(_PYTHON.parent, ignore_errors=True)
        sys.exit("Python could not make an environment. On Debian or Ubuntu, install python3-venv.")
    pip = [str(_PYTHON), "-m", "pip", "install", "-qq", "--no-compile", "--disable-pip-version-check"]
    target = f".[{extra}]" if extra else "."
    if subprocess.call(
        [*pip, "-c", _LOCK.name, "-e", target], cwd=CHECKOUT, stdin=subprocess.DEVNULL, stdout=2
    ):
        sys.exit("pip could not install Allot's libraries. Mend what it says above, and run this again.")

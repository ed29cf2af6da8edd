"""The `allot` command as a real process, in a folder of its own and with only the settings that it is given.

with Allot(tmp_path, "serve", env=slack.env | claude.env) as allot:
    ...  # allot.url, allot.output, allot.logs, allot.kill(), allot.stop()
"""

import json
import os
import re
import signal
import subprocess
import sys
import threading
import time
import urllib.request
from pathlib import Path

import psutil

CHECKOUT = Path(__file__).resolve().parents[2]
SETTING_PREFIXES = ("ALLOT_", "ANTHROPIC_", "SLACK_", "DISCORD_")
_COMMAND = (sys.executable, "-c", "from bot.cli import main; main()")


def sqlite_url(folder):
    return f"sqlite:///{folder}/allot.sqlite"


def fetch(url):
    with urllib.request.urlopen(url) as response:
        return response.read().decode()


def wait_for(condition, timeout=120, account=lambda: ""):
    """Block until `condition()` is truthy, and return it."""
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Waited in vain. {account()}"
        time.sleep(0.02)
    return value


def _environment(folder, env, command):
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(SETTING_PREFIXES)}
    inherited["PYTHONPATH"] = str(CHECKOUT) if command is _COMMAND else ""
    return inherited | {"ALLOT_DATABASE_URL": sqlite_url(folder), "ALLOT_PORT": "0"} | (env or {})


def run_allot(folder, *arguments, env=None, stdin="", command=_COMMAND):
    """Run it to its end."""
    return subprocess.run(
        [*command, *map(str, arguments)],
        cwd=folder,
        env=_environment(folder, env, command),
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        timeout=300,
    )


class Allot:
    """`serve` or `worker`. It starts when it is made, and entering it waits until it is ready."""

    def __init__(self, folder, *arguments, env=None, command=_COMMAND, **options):
        self._lines = []
        self._process = subprocess.Popen(
            [*command, *map(str, arguments)],
            cwd=folder,
            env=_environment(folder, env, command),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            **options,
        )
        self.pid = self._process.pid
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def __enter__(self):
        try:
            self.wait(lambda: "Allot is ready" in self.output)
        except BaseException:
            self.kill()
            raise
        return self

    def __exit__(self, *_):
        self.kill()

    @property
    def output(self):
        return "".join(self._lines)

    @property
    def logs(self):
        return [json.loads(line) for line in list(self._lines) if line.startswith("{")]

    @property
    def url(self):
        """With no slash at its end."""
        return re.search(r"ready at (\S+)/", self.output)[1]

    @property
    def children(self):
        return psutil.Process(self.pid).children(recursive=True)

    def wait(self, condition, timeout=120):
        """Like `wait_for`, but it fails at once, with the output, if the process ends."""

        def met():
            value = condition()
            assert value or self._process.poll() is None, f"Allot ended:\n{self.output}"
            return value

        return wait_for(met, timeout, lambda: self.output)

    def send(self, number):
        self._process.send_signal(number)

    def kill(self):
        """kill -9, of this process alone."""
        self._process.kill()
        self._process.wait()

    def stop(self, number=signal.SIGTERM):
        """Ask it to stop, and return its exit code."""
        self.send(number)
        code = self._process.wait(60)
        self._reader.join(30)
        return code

    def _read(self):
        with self._process.stdout as stream:
            for line in stream:
                self._lines.append(line)

"""A throwaway PostgreSQL on loopback."""

import itertools
import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import psycopg

ABSENT = "PostgreSQL is not installed (on Debian: apt-get install postgresql)"
# The server refuses to run as root.
_USER = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None


def programs():
    """The folder that holds the server's programs, if there is one."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"), reverse=True)
    found = shutil.which("pg_ctl") or next(iter(debian), None)
    return found and Path(found).parent


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Postgres:
    def __init__(self, durable=False):
        self._options = "" if durable else "-c fsync=off"
        self._names = itertools.count(1)
        self.port = free_port()

    def __enter__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="allot-postgres-"))
        if _USER:
            shutil.chown(self._folder, _USER)
        self._run("initdb", "-U", "allot", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_):
        if (self._folder / "data" / "postmaster.pid").exists():
            self.stop()
        shutil.rmtree(self._folder)

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k '' {self._options}"
        self._run("pg_ctl", "start", "--wait", "-l", "log", "-o", options)

    def stop(self):
        """As a crash would."""
        self._run("pg_ctl", "stop", "--wait", "-m", "immediate")

    def new_database(self):
        name = f"allot{next(self._names)}"
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self._url(name)

    def _url(self, name):
        return f"postgresql://allot@127.0.0.1:{self.port}/{name}"

    def _run(self, program, *arguments):
        command = [programs() / program, *arguments, "-D", "data"]
        done = subprocess.run(command, cwd=self._folder, user=_USER, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr

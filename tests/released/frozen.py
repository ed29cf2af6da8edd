"""Version 1's data, put back where a running Allot finds it."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from tests.released.clients import SLACK_URL
from tests.support.process import sqlite_url
from tests.support.slack_api import Upload

V1 = Path(__file__).with_name("v1")


def text(name):
    return (V1 / name).read_text("utf-8")


def restore_sqlite(folder, slack):
    with closing(sqlite3.connect(folder / "allot.sqlite")) as db:
        db.executescript(text("sqlite.sql").replace(SLACK_URL, slack.url))
    return sqlite_url(folder)


def restore_postgres(url, slack):
    import psycopg

    with psycopg.connect(url) as db:
        db.execute(text("postgres.sql").replace(SLACK_URL, slack.url))
    return url


def restore_slack(kind, slack):
    """Returns the threads, by name."""
    held = json.loads(text(f"{kind}-slack.json"))
    for message in held["messages"]:
        slack.add(**message)
    for key, (name, data) in held["files"].items():
        slack.uploads[key] = Upload(key, name, data.encode(), len(data))
    return held["threads"]

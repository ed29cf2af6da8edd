"""Structured logs that carry the turn's id, no secrets and, unless asked for, nobody's words."""

import json
import logging
import re
import sys
import traceback
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any

from bot.settings import Settings
from core.runtime.tracing import TURN

_STANDARD = {*vars(logging.makeLogRecord({})), "message", "color_message"}
_HIDDEN = "[hidden]"
_CREDENTIALS = (
    r"(?<=://)[^/\s@]+(?=@)",  # A user and a password.
    r"(?<=[?&]ticket=)[\w-]+",  # Slack's WebSocket.
    r"\bxox[a-z][-.][\w.-]+",  # Each Slack workspace's tokens, which are in no setting.
    r"(?<=hooks\.slack\.com/)[\w/-]+",  # Slack's response URLs.
)


class Formatter(logging.Formatter):
    def __init__(self, *, as_json: bool, with_text: bool, secrets: list[str]) -> None:
        super().__init__()
        self._as_json = as_json
        self._with_text = with_text
        self._secrets = re.compile("|".join([*map(re.escape, secrets), *_CREDENTIALS]))

    def format(self, record: logging.LogRecord) -> str:
        entry = {
            name: self._secrets.sub(_HIDDEN, value) if isinstance(value, str) and name != "time" else value
            for name, value in self._entry(record).items()
        }
        return json.dumps(entry, default=str) if self._as_json else _line(entry)

    def _entry(self, record: logging.LogRecord) -> dict[str, Any]:
        errors = list(_chain(record.exc_info[1] if record.exc_info else None))
        entry: dict[str, Any] = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage(),
            "turn": TURN.get(),
            **{name: value for name, value in vars(record).items() if name not in _STANDARD},
            "traceback": "\n".join(map(self._described, reversed(errors))) or None,
        }
        if not self._with_text:
            entry["text"] = None
            # An exception's own text can quote what it choked on, and libraries copy it into their messages.
            for quoted in filter(None, (show(error) for error in errors for show in (repr, str))):
                entry["message"] = entry["message"].replace(quoted, _HIDDEN)
        return {name: value for name, value in entry.items() if value is not None}

    def _described(self, error: BaseException) -> str:
        frames = "".join(traceback.format_tb(error.__traceback__))
        return f"{frames}{type(error).__name__}{f': {error}' if self._with_text else ''}"


def configure(settings: Settings, *, quiet: bool = False) -> None:
    """Log to standard error. `quiet` is for a command whose own output is what a person came for."""
    as_json = settings.log_format == "json" or (settings.log_format == "auto" and not sys.stderr.isatty())
    handler = logging.StreamHandler()
    handler.setFormatter(Formatter(as_json=as_json, with_text=settings.log_text, secrets=settings.secrets()))
    silenced = quiet and "log_level" not in settings.model_fields_set
    level = logging.CRITICAL if silenced else logging.getLevelNamesMapping()[settings.log_level.upper()]
    handler.setLevel(level)
    # Below WARNING the platforms' libraries log whole payloads.
    logging.basicConfig(handlers=[handler], level=max(level, logging.WARNING), force=True)
    logging.captureWarnings(True)
    for package in ("bot", "core"):
        logging.getLogger(package).setLevel(level)


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    while error is not None:
        yield error
        error = error.__cause__


def _line(entry: dict[str, Any]) -> str:
    time, level, _, message = (entry.pop(name) for name in ("time", "level", "logger", "message"))
    frames = entry.pop("traceback", None)
    facts = "".join(f" {name}={json.dumps(value, default=str)}" for name, value in entry.items())
    return "\n".join(filter(None, [f"{time[11:19]} {level:<7} {message}{facts}", frames]))

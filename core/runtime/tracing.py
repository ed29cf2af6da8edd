"""Which turn the running code works for, so that every log line can say."""

from contextvars import ContextVar

TURN: ContextVar[int | None] = ContextVar("turn", default=None)

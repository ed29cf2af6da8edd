"""An expected failure as a reply, and as its entry in the audit trail."""

import logging

from core.audit import Event, EventKind
from core.conversation.state import Outcome
from core.conversation.turn import Refusal, event, telling
from core.problem.errors import AllowanceError, ModelError, ProblemError, SolverError
from core.report.errors import error_reply

log = logging.getLogger(__name__)

FAILURES = (Refusal, ProblemError, SolverError, ModelError, AllowanceError)
_ANSWERED = ("refusal", "truncated", "unusable", "too_large")
"""Claude was there, and made nothing of this one message."""


def failed(error: Exception) -> Outcome:
    reply = error.reply if isinstance(error, Refusal) else error_reply(error)
    return telling(reply, _event(error))


def _event(error: Exception) -> Event:
    match error:
        case ModelError():
            log.warning(
                "Claude gave no usable answer", extra={"reason": error.reason, "detail": error.detail}
            )
            kind = EventKind.NO_PROBLEM_FOUND if error.reason in _ANSWERED else EventKind.MODEL_UNAVAILABLE
            return event(kind, reason=error.reason)
        case AllowanceError():
            details = {"scope": error.scope, "dimension": error.dimension, "limit": error.limit}
            return event(EventKind.ALLOWANCE_EXHAUSTED, **details)
        case SolverError():
            log.error("The solver failed", exc_info=error)
            return event(EventKind.SOLVER_FAILED)
    return event(EventKind.INPUT_REFUSED)

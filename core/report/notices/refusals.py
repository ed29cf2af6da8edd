"""Why something was not done, and what would work."""

from collections.abc import Sequence

from core.i18n import _
from core.problem.errors import Mistake, ProblemError
from core.report.notices import buttons
from core.report.reply import Button, Reply


def _no(*paragraphs: str, offer: Sequence[Button] = ()) -> Reply:
    return Reply(kind="error", paragraphs=list(paragraphs), buttons=list(offer))


def _mistake(message: str, place: str = "") -> ProblemError:
    return ProblemError([Mistake(message, place)])


def failed_reply() -> Reply:
    return _no(_("Something went wrong on my side. Nothing was changed or lost. Please try again."))


def gone_reply() -> Reply:
    return _no(
        _(
            "That button no longer works: its conversation was erased, or it belongs to another one. "
            "Nothing was changed."
        )
    )


def not_yours_reply() -> Reply:
    return _no(_("That button belongs to another conversation, or to someone else. Nothing was changed."))


def stale(offered: int, current: int | None) -> Reply:
    old = _("That button is from an older version, v{version}.", version=offered)
    now = _("The plan is now v{version}, so I changed nothing.", version=current)
    text = " ".join([old if offered else _("That button is older than the plan."), now])
    return _no(text, offer=[buttons.show_plan()])


def form_needs(label: str, advice: str) -> ProblemError:
    return _mistake(advice, _("“{label}”", label=label))

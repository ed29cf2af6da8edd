"""Typed errors as replies: what went wrong, who can mend it, and what still works."""

from decimal import Decimal, InvalidOperation

from core.problem.errors import AllowanceError, Mistake, ModelError, ModelFailure, ProblemError, SolverError
from core.report.number_format import NumberFormat
from core.report.phrases import counted, one_line
from core.report.reply import Item, Reply, Section

_MOST_MISTAKES = 20
_NOTHING_LOST = "Nothing was changed or lost."
_QUICK = "Quick syntax works without Claude: total $5,000; rent 2200; want savings >= 40%; rest fun"
_ADMIN = "Whoever runs Allot"

_MODEL: dict[ModelFailure, tuple[str, str]] = {
    "unreachable": ("I could not reach Claude", "Send your message again in a minute."),
    "timeout": ("Claude took too long", "Send your message again, or in smaller parts."),
    "overloaded": ("Claude is overloaded", "Send your message again in a minute."),
    "rate_limited": ("Claude has had too many requests", "Send your message again in a minute."),
    "bad_key": ("Claude did not accept the API key", f"{_ADMIN} needs to check ANTHROPIC_API_KEY."),
    "billing": (
        "The Anthropic account cannot pay for this",
        f"{_ADMIN} needs to check its credit and its spending limit.",
    ),
    "forbidden": (
        "The API key may not use Claude",
        f"{_ADMIN} needs to check what ANTHROPIC_API_KEY is allowed to do.",
    ),
    "unknown_model": ("That Claude model was not found", f"{_ADMIN} needs to check ALLOT_MODEL."),
    "too_large": ("That is too long for Claude", "Send it in smaller parts, or attach it as a spreadsheet."),
    "rejected": (
        "Claude turned my request down as invalid",
        f"It is not your doing. {_ADMIN} can find the cause with allot doctor.",
    ),
    "refusal": ("Claude declined to read that", "Say it another way, with only the figures and the rules."),
    "truncated": (
        "Claude ran out of tokens before it finished",
        "Send it in smaller parts, or attach long lists as a spreadsheet.",
    ),
    "unusable": (
        "Claude could not turn that into a budget",
        "Say it another way: the total, what must be paid, and what you would like.",
    ),
}
_UNITS = {"tokens": "token", "api_calls": "call", "seconds": "second", "solves": "solve"}


def error_reply(error: Exception) -> Reply:
    """Only a ProblemError's own words are shown: any other exception's text is for the log."""
    match error:
        case ProblemError():
            return _mistakes(error.mistakes)
        case SolverError():
            return _error(
                "The solver could not finish",
                "It stopped without a plan that passed every check, which does not mean that the budget "
                f"is impossible. {_NOTHING_LOST}",
                "Try again. If it happens again, try fewer lines or rules.",
            )
        case ModelError():
            title, advice = _MODEL[error.reason]
            return _error(title, f"{advice} {_NOTHING_LOST}", _QUICK)
        case AllowanceError():
            return _allowance(error)
    return _error("Something went wrong on my side", f"{_NOTHING_LOST} Please try again.")


def _error(title: str, *paragraphs: str) -> Reply:
    return Reply(kind="error", title=title, paragraphs=list(paragraphs))


def _mistakes(mistakes: tuple[Mistake, ...]) -> Reply:
    title = "I could not use that"
    if len(mistakes) == 1:
        return _error(title, mistakes[0].message, *_where(mistakes[0]))
    items = [Item(text=mistake.message, details=_where(mistake)) for mistake in mistakes[:_MOST_MISTAKES]]
    more = f"and {len(mistakes) - len(items):,} more" if len(mistakes) > len(items) else ""
    section = Section(kind="list", title=f"{len(mistakes):,} things to mend", items=items, note=more)
    return Reply(kind="error", title=title, sections=[section])


def _where(mistake: Mistake) -> list[str]:
    """A mark inside the text, since a caret under it would drift in a proportional font."""
    near = ""
    if mistake.source.strip():
        text, offset = mistake.excerpt()
        near = one_line(text if mistake.position is None else f"{text[:offset]}▸{text[offset:]}")
    where = ": ".join(filter(None, [mistake.place, near]))
    return [f"{'At' if mistake.place else 'Here:'} {where}"] if where else []


def _allowance(error: AllowanceError) -> Reply:
    title = "Today’s allowance for Claude is used up"
    if error.scope == "turn":
        title = "That message needed more than its allowance"
    return _error(title, f"{allowance_spent(error)} {_NOTHING_LOST}", _QUICK)


def allowance_spent(error: AllowanceError) -> str:
    """Which limit ran out, and when it resets."""
    limit = _limit(error)
    if error.scope == "turn":
        return (
            f"The limit of {limit} for one message ran out. It resets with your next message, so try a "
            "shorter or simpler one, or ask whoever runs Allot to raise it."
        )
    whose = "Your" if error.scope == "person" else "This workspace’s"
    return f"{whose} daily limit of {limit} ran out. It resets at midnight UTC."


def _limit(error: AllowanceError) -> str:
    try:
        limit = Decimal(error.limit)
    except InvalidOperation:
        return f"{error.limit} {error.dimension}"
    if error.dimension == "usd":
        return NumberFormat().amount(limit, "USD", exact=True)
    if error.dimension in _UNITS and limit == int(limit):
        text = counted(int(limit), _UNITS[error.dimension])
        return f"{text} to Claude" if error.dimension == "api_calls" else text
    return NumberFormat().amount(limit, error.dimension)

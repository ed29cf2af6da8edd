"""Typed errors as replies: what went wrong, who can mend it, and what still works."""

from decimal import Decimal, InvalidOperation

from core.i18n import N_, Nn_, _, ngettext
from core.problem.errors import AllowanceError, Mistake, ModelError, ModelFailure, ProblemError, SolverError
from core.report.number_format import NumberFormat
from core.report.reply import Item, Reply, Section
from core.report.strings import one_line

_MOST_MISTAKES = 20
_EXAMPLE = "total $5,000; rent 2200; want savings >= 40%; rest fun"

_MODEL: dict[ModelFailure, tuple[str, str]] = {
    "unreachable": (N_("I could not reach Claude"), N_("Send your message again in a minute.")),
    "timeout": (N_("Claude took too long"), N_("Send your message again, or in smaller parts.")),
    "overloaded": (N_("Claude is overloaded"), N_("Send your message again in a minute.")),
    "rate_limited": (N_("Claude has had too many requests"), N_("Send your message again in a minute.")),
    "bad_key": (
        N_("Claude did not accept the API key"),
        N_("Whoever runs Allot needs to check ANTHROPIC_API_KEY."),
    ),
    "no_workspace": (
        N_("The API key needs the id of a workspace"),
        N_("Whoever runs Allot needs to check ANTHROPIC_WORKSPACE_ID."),
    ),
    "billing": (
        N_("The Anthropic account cannot pay for this"),
        N_("Whoever runs Allot needs to check its credit and its spending limit."),
    ),
    "forbidden": (
        N_("The API key may not use Claude"),
        N_("Whoever runs Allot needs to check what ANTHROPIC_API_KEY is allowed to do."),
    ),
    "unknown_model": (
        N_("That Claude model was not found"),
        N_("Whoever runs Allot needs to check ALLOT_MODEL."),
    ),
    "too_large": (
        N_("That is too long for Claude"),
        N_("Send it in smaller parts, or attach it as a spreadsheet."),
    ),
    "rejected": (
        N_("Claude turned my request down as invalid"),
        N_("It is not your doing. Whoever runs Allot can find the cause with allot doctor."),
    ),
    "refusal": (
        N_("Claude declined to read that"),
        N_("Say it another way, with only the figures and the rules."),
    ),
    "truncated": (
        N_("Claude ran out of tokens before it finished"),
        N_("Send it in smaller parts, or attach long lists as a spreadsheet."),
    ),
    "unusable": (
        N_("Claude could not turn that into a budget"),
        N_("Say it another way: the total, what must be paid, and what you would like."),
    ),
}
_UNITS = {
    "tokens": Nn_("{figure} token", "{figure} tokens"),
    "api_calls": Nn_("{figure} call to Claude", "{figure} calls to Claude"),
    "seconds": Nn_("{figure} second", "{figure} seconds"),
    "solves": Nn_("{figure} solve", "{figure} solves"),
}
_ALLOWANCE = {
    "turn": N_(
        "The limit of {limit} for one message ran out. It resets with your next message, so try a "
        "shorter or simpler one, or ask whoever runs Allot to raise it."
    ),
    "person": N_("Your daily limit of {limit} ran out. It resets at midnight UTC."),
    "workspace": N_("This workspace’s daily limit of {limit} ran out. It resets at midnight UTC."),
}


def error_reply(error: Exception) -> Reply:
    """Only a ProblemError's own words are shown: any other exception's text is for the log."""
    safe = _("Nothing was changed or lost.")
    match error:
        case ProblemError():
            return _mistakes(error.mistakes)
        case SolverError():
            cause = _(
                "It stopped without a plan that passed every check, which does not mean that the budget "
                "is impossible."
            )
            advice = _("Try again. If it happens again, try fewer lines or rules.")
            return _error(_("The solver could not finish"), f"{cause} {safe}", advice)
        case ModelError():
            title, advice = map(_, _MODEL[error.reason])
        case AllowanceError():
            title, advice = _("Today’s allowance for Claude is used up"), allowance_spent(error)
            if error.scope == "turn":
                title = _("That message needed more than its allowance")
        case _:
            return _error(_("Something went wrong on my side"), safe + " " + _("Please try again."))
    quick = _("Quick syntax works without Claude: {example}", example=_EXAMPLE)
    return _error(title, f"{advice} {safe}", quick)


def _error(title: str, *paragraphs: str) -> Reply:
    return Reply(kind="error", title=title, paragraphs=list(paragraphs))


def _mistakes(mistakes: tuple[Mistake, ...]) -> Reply:
    title = _("I could not use that")
    if len(mistakes) == 1:
        return _error(title, mistakes[0].message, *_where(mistakes[0]))
    items = [Item(text=mistake.message, details=_where(mistake)) for mistake in mistakes[:_MOST_MISTAKES]]
    more = len(mistakes) - len(items)
    note = ngettext("and {count} more", "and {count} more", more) if more else ""
    count = ngettext("{count} thing to mend", "{count} things to mend", len(mistakes))
    section = Section(kind="list", title=count, items=items, note=note)
    return Reply(kind="error", title=title, sections=[section])


def _where(mistake: Mistake) -> list[str]:
    """A mark inside the text, since a caret under it would drift in a proportional font."""
    near = ""
    if mistake.source.strip():
        text, offset = mistake.excerpt()
        near = one_line(text if mistake.position is None else f"{text[:offset]}▸{text[offset:]}")
    where = ": ".join(filter(None, [mistake.place, near]))
    return [_("At {place}", place=where) if mistake.place else _("Here: {text}", text=where)] if where else []


def allowance_spent(error: AllowanceError) -> str:
    """Which limit ran out, and when it resets."""
    return _(_ALLOWANCE[error.scope], limit=_limit(error))


def _limit(error: AllowanceError) -> str:
    try:
        limit = Decimal(error.limit)
    except InvalidOperation:
        return f"{error.limit} {error.dimension}"
    if error.dimension == "usd":
        return NumberFormat().amount(limit, "USD", exact=True)
    if error.dimension in _UNITS:
        count = int(limit) if limit % 1 == 0 else 2
        return ngettext(*_UNITS[error.dimension], count, figure=NumberFormat().amount(limit, ""))
    return NumberFormat().amount(limit, error.dimension)

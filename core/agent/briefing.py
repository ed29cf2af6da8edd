"""A thread as the first message of a fresh model conversation, whose size does not grow with the thread."""

import re

from core.agent.contract import Briefing, Remark
from core.agent.data import clipped, row, section
from core.agent.summary import summarise
from core.problem import ProblemError
from core.problem.errors import Mistake

MAX_MESSAGE = 20_000
"""Characters in a new message. A longer one is refused, never cut."""
_HISTORY = 24_000
"""Characters of earlier messages: enough for the longest message and the questions about it."""
_MESSAGES_WITH_PLAN = 12
_MESSAGES_WITHOUT_PLAN = 40
"""Until there is a plan, the messages are all that is known."""
_VERSIONS = 8


def render(briefing: Briefing) -> str:
    """Raises ProblemError for a message that is too long to send whole."""
    text = briefing.message.text
    if len(text) > MAX_MESSAGE:
        message = (
            f"This message has {len(text):,} characters, and I can read {MAX_MESSAGE:,}. "
            "Send it in parts, or attach the figures as a spreadsheet."
        )
        raise ProblemError([Mistake(message)])
    new = {"from": _name(briefing.message), "addressed_to_allot": briefing.addressed, "text": text}
    today = {"today": f"{briefing.today:%A %Y-%m-%d}", "time_zone": briefing.zone} if briefing.today else {}
    settings = {"currency": briefing.currency, "locale": briefing.locale, "language": briefing.language}
    sections = [
        section("settings", [row(settings | today)]),
        section("standing_rules", (row(clipped(rule, 300)) for rule in briefing.standing)),
        section("spreadsheet", [briefing.sheet or ""]),
        section("earlier_messages", _history(briefing)),
        section("versions", _versions(briefing)),
        *_plan(briefing),
        section("ledger", map(row, briefing.ledger)),
        section("new_message", [row(new)]),
    ]
    return "\n\n".join(filter(None, sections))


def _name(remark: Remark) -> str | None:
    return remark.author and remark.author[:80]


def _history(briefing: Briefing) -> list[str]:
    count = _MESSAGES_WITH_PLAN if briefing.problem else _MESSAGES_WITHOUT_PLAN
    room, rows = _HISTORY, []
    for remark in reversed(briefing.history[-count:]):
        if room <= 0:
            break
        rows.append(row({"from": _name(remark), "text": clipped(remark.text, room)}))
        room -= len(remark.text)
    if older := len(briefing.history) - len(rows):
        rows.append(row({"older_messages_not_shown": older}))
    return rows[::-1]


def _versions(briefing: Briefing) -> list[str]:
    """The first, the latest, and those whose number is in the message."""
    count = len(briefing.versions)
    numbers = [int(digits) for digits in re.findall(r"(?<!\d)\d{1,4}(?!\d)", briefing.message.text)]
    named = [number for number in numbers if number <= count][:_VERSIONS]
    shown = sorted({1, *named, *range(count - _VERSIONS + 1, count + 1)} & set(range(1, count + 1)))
    rows = [row(clipped(briefing.versions[number - 1], 200)) for number in shown]
    return rows + [row({"versions_not_shown": count - len(shown)})] * (len(shown) < count)


def _plan(briefing: Briefing) -> list[str]:
    if briefing.problem is None:
        return [section("problem", ["There is no problem yet."])]
    # An answer to a question is about whatever the message before that question named.
    earlier = [remark.text for remark in briefing.history[-3:] if remark.author is not None]
    problem, result = summarise(briefing.problem, briefing.result, [briefing.message.text, *earlier[::-1]])
    return [section("problem", [row({"version": briefing.version}), *problem]), section("result", result)]

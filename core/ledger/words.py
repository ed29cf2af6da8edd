"""Entries as people type them: `we spent $86 on groceries at Aldi yesterday`."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, timedelta
from difflib import SequenceMatcher
from typing import Literal

from babel.dates import get_day_names
from pydantic import ConfigDict, Field

from core.i18n import _
from core.language.amounts import read_amount
from core.language.dates import DateError, days
from core.language.quick.days import MONTH, MONTHS
from core.language.quick.names import key
from core.language.quick.source import statements
from core.ledger.plan import Plan, PlanLine
from core.ledger.settling import person_named
from core.problem import ProblemError
from core.problem.model import Record

_WEEKDAYS = {name.lower(): number for number, name in get_day_names(locale="en").items()}
_OF_MONTH = r"\d{1,2}(?:st|nd|rd|th)?"
DAY = (
    rf"(?:today|tonight|this (?:morning|afternoon|evening)|yesterday|last night|\d{{1,3}} days? ago"
    rf"|\d{{4}}-\d\d?-\d\d?|(?:last )?(?:{'|'.join(_WEEKDAYS)})"
    rf"|(?:(?:the )?{_OF_MONTH} (?:of )?{MONTH}|{MONTH} {_OF_MONTH})(?: \d{{4}})?"
    r"|the \d\d?(?:st|nd|rd|th)|\d\d?/\d\d?(?:/\d{2,4})?)"
)
_VERBS = {
    "spending": "spent|paid",
    "refund": "refund(?:ed| of)?|got an? refund of|got back",
    "income": "received|got paid",
}
_WHO = r"(?:(?:i|we)(?:'ve| have)? )?(?:just |also )?"
OPENING = rf"(?:{DAY},? )?{_WHO}(?:{'|'.join(_VERBS.values())}):? (?:\S{{1,4}} ?)?[\d.]"
"""How a message of entries begins, in lower case."""

LINE_FIRST = (
    rf"{_WHO}(?:(spent|paid|refund|bought) (?:on |for )?)?([^\d;\n]{{1,60}}?):? (?:for )?"
    rf"([^\s\d]?\d[\d.,]*(?: [a-z]{{3}})??)(?: (?:on )?({DAY}))?"
)
"""`paid rent 1500`, `groceries 45 yesterday`: a verb, a line, an amount and a day."""

ME = ("me", "i", "myself")
PAYING = (
    rf"(?!(?:i|we|got|just|also|and|{DAY})\b)([^\d\W][^\d;\n]{{0,59}}?|@\S+) (?:just |also )?"
    r"(?=paid [^\d;\n]{0,60}\d|(?:spent|got back|got an? refund of) \S?\d)"
)
"""How an entry that names its payer begins."""
_PAYER = re.compile(rf"{PAYING}|(?:i) (?:just )?(?=paid [^\d;\n]{{2,60}} \S?\d)", re.I)
_PAID_BACK = re.compile(r"(?:back )?([^\d]+?)(?: back)? (\S*\d.*?)|(\S*\d.*?) (?:back )?to ([^\d]+)", re.I)
_SPLIT = re.compile(r",? split (?:(?:between|among|by) |(with) )?([^\d]+?)\.?$", re.I)
_CHARGED = re.compile(r",? \(?charged ([^\s\d]*\d(?:[\d.,]*\d)?(?: [A-Z]{3})?)\)?", re.I)
_VERB = re.compile(_WHO + "(?:" + "|".join(f"(?P<{k}>{v})" for k, v in _VERBS.items()) + "):? ", re.I)
_DATED = re.compile(rf"(?:^| )(?:on )?({DAY})(?= |$)", re.I)
_AND = re.compile(rf" (?:and|plus|&) (?=[^\w\s]?\d|{_WHO}(?:{'|'.join(_VERBS.values())}) )", re.I)
_ON = re.compile(r"(?:on|for|to|in|towards?) ", re.I)
_NOTE = re.compile(r"(.*?)(?: ?: (.+)| \((.+)\))")
_PAYEE = re.compile(r"(?:(.*?) )?(?:at|from) (.+?)(?: (?:on|for) (.+))?", re.I)
_LONGEST_AMOUNT = 4
"""In words."""


class Item(Record):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    kind: Literal["spending", "refund", "income", "transfer"] = "spending"
    amount: str
    line: str | None = None
    date: str | None = None
    payee: str = ""
    note: str = ""
    paid_by: str | None = None
    """If not the writer."""
    split: list[str] = Field(default_factory=list)
    """Who shares it, if not everyone. For a transfer, who was paid back."""
    charged: str | None = None
    """What a foreign amount really cost."""


def names_in(words: str) -> list[str]:
    return [name for part in re.split(r",? (?:and|&) |,", words) if (name := part.strip(" ."))] or [words]


def read_items(text: str, plan: Plan, people: Sequence[str] = ()) -> list[Item] | None:
    """Null unless all of it is entries. Their amounts, dates and lines are still words."""
    if (found := re.fullmatch(LINE_FIRST, text, re.I)) and line_named(plan, found[2]):
        verb = "refund" if (found[1] or "").lower() == "refund" else "spent"
        text = f"{verb} {found[3]} on {found[2]} {found[4] or ''}"
    parts = [part.strip() for part in re.split(r"[;\n]", text) if part.strip()]
    if not any(_PAYER.match(part) or _SPLIT.search(part) or _CHARGED.search(part) for part in parts):
        return _paid_back(text, None, people) or _items(text, plan)
    read = [_with_people(part, plan, people) for part in parts]
    return [item for some in read for item in some or []] if all(read) else None


def _with_people(words: str, plan: Plan, people: Sequence[str]) -> list[Item] | None:
    """`Ana paid 90 EUR for boat, charged 98.10, split Ana and Cy`."""
    said: dict[str, object] = {}
    if charged := _CHARGED.search(words):
        words, said["charged"] = words.replace(charged[0], ""), charged[1]
    payer = _PAYER.match(words)
    if split := _SPLIT.search(words):
        also = [payer[1] if payer and payer[1] else ME[0]] * bool(split[1])
        words, said["split"] = words[: split.start()], [*also, *names_in(split[2])]
    if payer:
        words, said["paid_by"] = words[payer.end() :], payer[1]
    items = _paid_back(words, payer and payer[1], people) or _items(words, plan)
    return None if not items or (charged and items[1:]) else [item.model_copy(update=said) for item in items]


def _paid_back(words: str, payer: str | None, people: Sequence[str]) -> list[Item] | None:
    """`paid Ana 50` or `paid 50 to Ana`, where she is one of the people."""
    verb = re.match(rf"{_WHO}paid ", words, re.I)
    found = verb and _PAID_BACK.fullmatch(words[verb.end() :].strip(" ."))
    if not found:
        return None
    name, amount = found[1] or found[4], found[2] or found[3]
    if is_amount(amount) and (name.lower() in ME or person_named(people, name)):
        return [Item(kind="transfer", amount=amount, paid_by=payer, split=[name])]
    return None


def _items(text: str, plan: Plan) -> list[Item] | None:
    items: list[Item] = []
    kind, verbs, dates = "spending", 0, []
    for piece in (part for source in statements(text) for part in _AND.split(" ".join(source.text.split()))):
        words, day = _without_day(re.sub(r"(?i)^and ", "", piece), plan)
        dates += [day] if day else []
        if verb := _VERB.match(words):
            kind, verbs, words = str(verb.lastgroup), verbs + 1, words[verb.end() :]
        if day and not words:
            continue
        if (item := _item(words, kind, plan)) is None:
            return None
        items.append(item.model_copy(update={"date": day}))
    if len(dates) == verbs == 1:  # One sentence with one date.
        return [item.model_copy(update={"date": dates[0]}) for item in items]
    return items if len(dates) == sum(bool(item.date) for item in items) else None


def _without_day(words: str, plan: Plan) -> tuple[str, str | None]:
    """A day that is part of a line's name, as in `Sunday lunch`, is no date."""
    names = [key(name) for line in plan.lines.values() for name in (line.name, line.label)]
    for found in _DATED.finditer(words):
        if not any(key(found[1]) in name and name in key(words) for name in names):
            return (words[: found.start()] + words[found.end() :]).strip(), found[1]
    return words, None


def _item(words: str, kind: str, plan: Plan) -> Item | None:
    parts = words.split()
    length = next((n for n in range(_LONGEST_AMOUNT, 0, -1) if is_amount(" ".join(parts[:n]))), 0)
    if not length:
        return None
    rest = parts[length:]
    rest = rest[1:] if rest and key(rest[0]) == key(plan.currency) else rest
    return Item.model_validate(
        {"kind": kind, "amount": " ".join(parts[:length]), **_particulars(" ".join(rest), plan)}
    )


def _particulars(words: str, plan: Plan) -> dict[str, str | None]:
    words = words[on.end() :] if (on := _ON.match(words)) else words
    note = payee = ""
    if not line_named(plan, words) and (noted := _NOTE.fullmatch(words)):
        words, note = noted[1], noted[2] or noted[3]
    if not line_named(plan, words) and (paid := _PAYEE.fullmatch(words)):
        words, payee = paid[1] or paid[3] or "", paid[2]
        note = note or (paid[1] and paid[3]) or ""
    return {"line": words or None, "payee": payee, "note": note}


def is_amount(words: str) -> bool:
    with suppress(ProblemError):
        return not read_amount(words).percent
    return False


def read_day(words: str, today: date) -> date:
    """A weekday is the latest one, and a date with no year the nearest. Raises DateError."""
    words = words.lower().strip()
    if "/" in words:  # Which of its numbers is the month depends on the writer.
        raise DateError(_("An entry needs a day, such as {example}.", example=today.isoformat()))
    if not re.fullmatch(DAY, words) or "-" in words:
        span = days(words)
        if span.start != span.end:
            raise DateError(_("An entry needs a day, such as {example}.", example=today.isoformat()))
        return span.start
    first, last = words.split()[0], words.split()[-1]
    if last in _WEEKDAYS:
        return today - timedelta((today.weekday() - _WEEKDAYS[last]) % 7 or 7 * (first == "last"))
    if month := next((MONTHS[word] for word in words.split() if word in MONTHS), None):
        day, *year = map(int, re.findall(r"\d+", words))
        near = today.year + (month - today.month < -9) - (month - today.month > 2)
        return days(f"{year[0] if year else near:04}-{month:02}-{day:02}").start
    if first == "the":
        end = today if int(last[:-2]) <= today.day else today.replace(day=1) - timedelta(1)
        return days(f"{end:%Y-%m}-{int(last[:-2]):02}").start
    return today - timedelta(int(first) if last == "ago" else int(words in ("yesterday", "last night")))


def read_month(words: str, today: date, plan: Plan) -> str:
    """`march` or `March 2027` as `2027-03`, by default the latest that is in the plan. Other words stay."""
    found = re.fullmatch(rf"({MONTH})(?: (\d{{4}}))?", words.lower())
    if found is None:
        return words
    month = MONTHS[found[1]]
    year = today.year - (month > today.month)
    year += (year, month) < (plan.periods[0].first.year, plan.periods[0].first.month)
    return f"{found[2] or year}-{month:02}"


def line_named(plan: Plan, words: str) -> PlanLine | None:
    """By its name or label, or else by the singular or plural of just one line's."""
    said = key(words.strip(' ".!'))
    for form in (str, _bare):
        for name in ("name", "label"):
            found = [line for line in plan.lines.values() if form(key(getattr(line, name))) == form(said)]
            if len(found) == 1:
                return found[0]
    return None


def _bare(name: str) -> str:
    return re.sub(r"^(?:the|my|our|a|some) |(?:ies|y|s)$", "", name)


def likeliest(plan: Plan, words: str) -> list[PlanLine]:
    """Every line, with those that the words resemble first."""

    def likeness(line: PlanLine) -> float:
        said, name = key(words), key(line.label)
        ratio = 1.0 if said and (said in name or name in said) else SequenceMatcher(None, said, name).ratio()
        return ratio if ratio > 0.6 else 0

    return sorted(plan.lines.values(), key=likeness, reverse=True)

"""A budget that is typed as a list, under a title and under headings such as Income and Expenses."""

import re
from datetime import date

from core.i18n import _
from core.language.quick.calendars import is_timed
from core.language.quick.days import MONTH
from core.language.quick.source import Choice, Source, statements

_HEADINGS = {
    "income": r"(?:monthly |my |our )?(?:incomes?|incomings?|earnings|revenues?|money in|coming in)"
    r"|einnahmen|revenus|recettes|ingresos",
    "spending": r"(?:(?:monthly|my|our|fixed|variable|other) )*(?:expenses|expenditures?|bills|spending|costs"
    r"|outgoings?)|money out|fixed|variable|needs|musts|essentials|ausgaben|dépenses|gastos",
    "wishes": r"wants|wishes|wish ?list|nice[- ]to[- ]haves?",
}
_LINE = re.compile(r"(?P<name>[^\W\d][^\d:=]*?)(?:[:=]| -| is)? (?P<figure>\W? ?\d.*)")
_SAYS_ITSELF = re.compile(r"(?:sub[- ]?)?total\b|income\b|want\b|rest\b|keep\b|let\b", re.IGNORECASE)
_YEAR = re.compile(r"(?P<name>[^\W\d][^\d:=<>\"]*?) (?P<year>20\d\d)")
_MONTH = re.compile(rf"\b(?:{MONTH})\b", re.IGNORECASE)
_BUDGET = re.compile(r"\bbudget\b", re.IGNORECASE)
_TOTAL = re.compile(r"(?:total|income|budget)\b(?! (?:bills|expenses))", re.IGNORECASE)
_NO_TITLE = re.compile(r"(?:title|total|income|want|add|let|new|start|rename|what)\b", re.IGNORECASE)
_YEARS_AHEAD = 2


def _kind(source: Source) -> str | None:
    words = source.text.strip(" :#*_")
    return next((kind for kind, each in _HEADINGS.items() if re.fullmatch(each, words, re.IGNORECASE)), None)


def unfolded(text: str) -> str:
    """Without headings, and with each line saying what it is, so that it can be held or corrected alone."""
    sources = statements(text)
    kinds = [_kind(each) for each in sources]
    if not any(kinds[:-1]) or not any(map(str.isdigit, text)):
        return text
    # Where nothing marks the bills, nothing shows where the incomes end.
    if {*kinds} == {"income", None} and kinds[0] == "income":
        return text
    lines: list[str] = []
    under = None
    for source, kind in zip(sources, kinds, strict=True):
        if kind or not any(map(str.isdigit, source.text)):
            under = kind
        if not kind:
            lines.append(_said(source, under))
    return "\n".join(lines)


def _said(source: Source, under: str | None) -> str:
    if under in (None, "spending") or _SAYS_ITSELF.match(source.text):
        return source.quote
    if under == "wishes":
        return f"want {source.quote}"
    line = _LINE.fullmatch(" ".join(source.text.split()))
    return f"income from {line['name']}: {line['figure']}" if line else f"income from {source.quote}"


def titled(sources: list[Source], today: date) -> list[Source]:
    """With a first line such as `March 2027` as the title, and no bill of 2,027. Raises Unclear."""
    first, *others = sources
    if not others or _NO_TITLE.match(first.text) or is_timed([first], None):
        return sources
    title = Source(f"title: {first.quote}", f"title: {first.text}", first.place, first.words)
    has_total = any(_TOTAL.match(each.text) for each in others)
    if re.fullmatch(r"[^\d:=<>]+", first.text) and _BUDGET.search(first.text) and has_total:
        return [title, *others]
    dated = _YEAR.fullmatch(first.text)
    if not dated or not 0 <= int(dated["year"]) - today.year <= _YEARS_AHEAD:
        return sources
    if _BUDGET.search(first.text):
        return [title, *others] if has_total or " " in dated["name"] else sources
    if _MONTH.search(first.text) and not any(_MONTH.match(each.text) for each in others):
        return [title, *others]
    question = _("Is “{words}” the budget's title, or money to spend?", words=first.words)
    raise first.unclear(
        question,
        Choice(label=_("It is the title"), words=title.quote),
        Choice(label=_("It is spending"), words=f"{dated['name']}: {dated['year']}"),
    )

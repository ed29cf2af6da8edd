"""Sentences as gettext templates, in the language of whoever is being answered.

A template is a whole sentence, or a whole label, with named arguments: `_("Rule {number} goes.", number=3)`.
It must be a literal, so that Babel can extract it. Arguments are never translated or read as templates.
"""

import gettext
import io
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Literal

from babel import Locale
from babel.lists import format_list
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.numbers import format_decimal

CATALOGS = Path(__file__).with_name("locale")
_language = ContextVar("language", default="en")


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Word everything inside this block, and in the tasks and threads that it starts, in that language."""
    token = _language.set(code)
    try:
        yield
    finally:
        _language.reset(token)


def switch_to(code: str) -> None:
    """Change the language for the rest of the enclosing `speaking` block."""
    _language.set(code)


def language() -> str:
    return _language.get()


def languages() -> list[str]:
    """The present language, then every other that Allot speaks."""
    return list(dict.fromkeys([language(), "en", *_translated()]))


@cache
def _translated() -> list[str]:
    return sorted(each.stem for each in CATALOGS.glob("*.po"))


def language_name(code: str) -> str:
    """As the present language has it."""
    return str(Locale(language()).languages.get(code, code))


def language_named(text: str) -> str | None:
    """The code for `de`, `de_AT`, `German` or `Deutsch`, whether or not Allot speaks that language."""
    name = text.strip().casefold()
    return _language_codes().get(name) or _language_codes().get(name.replace("-", "_").split("_")[0])


@cache
def _language_codes() -> dict[str, str]:
    names = (each for spoken in ("en", *_translated()) for each in Locale(spoken).languages.items())
    return {key: code for code, name in names if len(code) == 2 for key in (code, name.casefold())}


@cache
def catalog(code: str) -> gettext.NullTranslations:
    """Compiled on first use, so that no built file can fall behind its source."""
    if code not in _translated():
        return gettext.NullTranslations()
    compiled = io.BytesIO()
    with (CATALOGS / f"{code}.po").open("rb") as source:
        write_mo(compiled, read_po(source))
    compiled.seek(0)
    return gettext.GNUTranslations(compiled)


class _Filler(Formatter):
    """`{limit:,}` groups digits as the language does: in German, 10,000 would be ten."""

    def format_field(self, value: object, format_spec: str) -> str:
        if format_spec == "," and isinstance(value, int):
            return format_decimal(value, locale=language())
        return format(value, format_spec)


_fill = _Filler().format


def _(template: str, /, **values: object) -> str:
    return _fill(catalog(language()).gettext(template), **values)


def ngettext(one: str, many: str, count: int, /, **values: object) -> str:
    """The form that the language takes for `count`, which the templates may show as `{count}`."""
    template = catalog(language()).ngettext(one, many, count)
    return _fill(template, count=format_decimal(count, locale=language()), **values)


def N_(template: str, /) -> str:
    """Mark a template in a constant or a table, for `_` to word when it is said."""
    return template


def Nn_(one: str, many: str, /) -> tuple[str, str]:
    """As `N_`, for `ngettext`. Babel extracts these with `-k Nn_:1,2`."""
    return one, many


def listed(parts: Iterable[str], style: Literal["standard", "or"] = "standard") -> str:
    """`a, b and c`, or `a, b or c`."""
    # International English has no comma before the last part.
    return format_list(list(parts), style, "en_001" if language() == "en" else language())


def first_few(parts: Sequence[str], most: int) -> str:
    """`a, b and 12 more`, when there are more than `most`."""
    if len(parts) <= most:
        return listed(parts)
    return listed([*parts[: most - 1], ngettext("{count} more", "{count} more", len(parts) - most + 1)])

"""Sentences as gettext templates, in the language of whoever is being answered.

A template is a whole sentence, or a whole label, with named arguments: `_("Rule {number} goes.", number=3)`.
It must be a literal, so that Babel can extract it. Arguments are never translated or read as templates.
"""

import gettext
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import Literal

from babel.lists import format_list
from babel.numbers import format_decimal

_LOCALE = Path(__file__).with_name("locale")
_language = ContextVar("language", default="en")


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Word everything inside this block, and in the tasks and threads that it starts, in that language."""
    token = _language.set(code)
    try:
        yield
    finally:
        _language.reset(token)


def language() -> str:
    return _language.get()


def languages() -> list[str]:
    """The present language, then every other that Allot speaks."""
    return list(
        dict.fromkeys([language(), "en", *sorted(each.parent.name for each in _LOCALE.glob("*/LC_MESSAGES"))])
    )


@cache
def catalog(code: str) -> gettext.NullTranslations:
    return gettext.translation("allot", _LOCALE, [code], fallback=True)


def _(template: str, /, **values: object) -> str:
    return catalog(language()).gettext(template).format(**values)


def ngettext(one: str, many: str, count: int, /, **values: object) -> str:
    """The form that the language takes for `count`, which the templates may show as `{count}`."""
    template = catalog(language()).ngettext(one, many, count)
    return template.format(count=format_decimal(count, locale=language()), **values)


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

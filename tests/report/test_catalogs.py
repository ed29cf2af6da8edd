"""Every catalog has every sentence of the source, with its placeholders."""

import re
from string import Formatter

import pytest
from babel.messages.catalog import Catalog

from core.i18n import CATALOGS, _, ngettext, speaking
from tests.support.catalogs import extracted, forms, read

CODES = sorted(path.stem for path in CATALOGS.glob("*.po"))


def placeholders(text):
    return {field[1:] for field in Formatter().parse(text) if field[1] is not None}


def faults(catalog, source):
    """A singular may show or leave out the count, since languages differ on which counts take it."""
    yield from (("unused", each.id) for each in catalog if each.id and each.id not in source)
    for wanted in filter(lambda each: each.id, source):
        found = catalog.get(wanted.id)
        if found is None or found.fuzzy or found.id != wanted.id or not all(forms(found.string)):
            yield "missing", wanted.id
            continue
        given, asked = [list(map(placeholders, forms(each))) for each in (found.string, wanted.id)]
        least = asked[0] - {("count", "", None)} if wanted.pluralizable else asked[0]
        if given[-1] != asked[-1] or not least <= given[0] <= asked[0] | asked[-1]:
            yield "placeholders", wanted.id


def test_the_languages():
    assert {"de", "es", "fr"} <= set(CODES)


@pytest.mark.parametrize("code", CODES)
def test_a_catalog_is_whole(code):
    assert list(faults(read(code), extracted())) == [], "See docs/languages.md."


@pytest.mark.parametrize(
    ("message", "translation", "fault"),
    [
        ("Rule {n}", "", "missing"),
        ("Rule {n}", "Regel", "placeholders"),
        ("Rule {n}", "Regel {m}", "placeholders"),
        ("Rule {n}", "Regel {n} {n.__class__}", "placeholders"),
        (("A rule", "{count} rules"), ("Eine Regel", ""), "missing"),
        (("A rule", "{count} rules"), ("Eine Regel", "Regeln"), "placeholders"),
        (("A rule", "{count} rules"), ("{n} Regel", "{count} Regeln"), "placeholders"),
    ],
)
def test_each_kind_of_fault_is_found(message, translation, fault):
    source, catalog = Catalog(), Catalog()
    source.add(message)
    assert list(faults(catalog, source)) == [("missing", message)]
    catalog.add(message, translation)
    assert list(faults(catalog, source)) == [(fault, message)]
    assert list(faults(catalog, Catalog())) == [("unused", message)]


def test_the_catalogs_are_the_ones_spoken():
    with speaking("fr"):
        assert _("Cancel") == "Annuler"
        plurals = [ngettext("{count} wish dropped", "{count} wishes dropped", count) for count in (1, 2)]
    assert [bool(re.search(r"souhaits\b", each)) for each in plurals] == [False, True]

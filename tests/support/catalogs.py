"""`python -m tests.support.catalogs [LANGUAGE …]` updates the catalogs from the source, or starts one."""

import sys
from functools import cache

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

from core.i18n import CATALOGS
from tests.support.pseudo_language import KEYWORDS, sources


@cache
def extracted():
    """Every message in the source, with its notes for translators."""
    found = Catalog()
    for path in sources():
        for _line, message, notes, _context in extract_from_file("python", path, KEYWORDS, ["Translators"]):
            if all(message if isinstance(message, tuple) else [message]):
                found.add(message, auto_comments=notes)
    return found


def read(code):
    path = CATALOGS / f"{code}.po"
    if not path.exists():
        return Catalog(code, project="Allot", version="", fuzzy=False, header_comment="# Model-written.")
    with path.open("rb") as file:
        return read_po(file)


def write(code, catalog):
    with (CATALOGS / f"{code}.po").open("wb") as file:
        write_po(file, catalog, width=0, sort_output=True, ignore_obsolete=True)


def update(code):
    catalog = read(code)
    catalog.update(extracted(), no_fuzzy_matching=True, update_creation_date=False)
    write(code, catalog)
    print(f"{code}: {sum(not all(forms(each.string)) for each in catalog if each.id)} to translate")


def forms(text):
    return list(text) if isinstance(text, tuple | list) else [text]


if __name__ == "__main__":
    for each in sys.argv[1:] or sorted(path.stem for path in CATALOGS.glob("*.po")):
        update(each)

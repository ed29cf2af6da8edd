"""Whatever the sheet reader says comes from the catalog."""

import gettext
import re

import pytest

from core import i18n
from core.problem import ProblemError
from core.sheets import describe, open_workbook
from tests.support.sheets import as_xlsx, notes, read


class Wordless(gettext.NullTranslations):
    def gettext(self, message):
        return "¶" + " ".join(re.findall(r"(?<!\{)\{\w+\}", message))

    def ngettext(self, one, many, count):
        return self.gettext(many)


@pytest.fixture(autouse=True)
def wordless(monkeypatch):
    monkeypatch.setattr(
        i18n, "catalog", lambda code: Wordless() if code == "ru" else gettext.NullTranslations()
    )
    with i18n.speaking("ru"):
        yield


def words(text):
    return set(re.findall("[a-z]{2,}", text.lower()))


@pytest.mark.parametrize(
    "cells",
    [
        "name,amount,notes|Rent,10,x|Rent,25,y|Total,36",
        "name,jan,feb|Rent,10,11|Food,25,26|Total,35,37",
        "name,amount (000s)|Rent,-10|Food,-25",
        "name,amount|Rent,-10|Food,-25|Gift,5",
        "name,amount|Rent,10|Food,lots",
        "name,amount|Rent,10|,25",
        "name,amount|Rent,10|Food,25|Total,35|Gym,4|Car,5",
        "name,amount|Rent (monthly),10|Tax (yearly),25",
        "name,amount|Rent,€10|Food,£25",
        "name,amount,cost|Rent,10,11|Food,25,26",
        "name,cost,qty|Rent,10,1|Food,25,2",
        "name,min,minimum|Rent,10,11|Food,25,26",
        "name,cost|Rent,10|Food,25",
        "date,description,amount|2024-01-02,Rent,10|2024-01-03,Food,25",
        "name,notes|Rent,high|Food,low",
    ],
)
def test_only_the_sheets_own_words_and_syntax_stay_english(cells):
    try:
        said, syntax = notes(read(cells.replace("|", "\n"))), ""
    except ProblemError as error:
        said, syntax = str(error), " ".join(answer.words for answer in getattr(error, "answers", []))
    assert "¶" in said
    assert words(said) <= words(f"{cells} {syntax} total budget.csv EUR GBP names amounts as calendar")


def test_a_sheet_among_several_is_named_in_the_language():
    book = as_xlsx(May=[["name", "amount"], ["Rent", 10], ["Food", 25]], June=[["later"]])
    assert words(notes(read(book, name="b.xlsx"))) == {"may", "june", "xlsx"}


def test_claude_is_told_in_english():
    told = describe(open_workbook("a.csv", b"name,amount\nRent,10\nFood,25"))
    assert "Read 2 rows from a.csv" in told and "¶" not in told

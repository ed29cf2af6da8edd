"""The page's fixed words all come from one table."""

import gettext
import re
from pathlib import Path

from bot.web import words

STATIC = Path(words.__file__).with_name("static")
PAGE = (STATIC / "index.html").read_text("utf-8")


class Hidden(gettext.NullTranslations):
    def gettext(self, message):
        return '<"' + "".join(re.findall(r"\{\w+\}", message))


def test_the_page_and_its_scripts_use_every_word_and_no_other():
    scripts = "".join(path.read_text("utf-8") for path in STATIC.glob("*.js"))
    used = {*re.findall(r"\{(\w+)\}", PAGE), *re.findall(r'\b_\("(\w+)"', scripts)}
    assert used == {"language", *words.WORDS}


def test_a_translation_leaves_no_english_on_the_page_and_is_never_markup(monkeypatch):
    monkeypatch.setattr(words, "catalog", lambda code: Hidden())
    page = re.sub(r"<code>.*?</code>", "", words.worded_page(PAGE, "de"), flags=re.DOTALL)
    shown = re.findall(r">([^<]+)<", page) + re.findall(r'(?:aria-label|title|placeholder)="([^"]*)"', page)
    assert {text.strip() for text in shown} == {"", "&lt;&quot;", "Allot", "API"}
    assert "Cancel" not in words.words_script()

import pytest

from core.report.shorten import shorten
from core.report.text import as_text
from tests.support.replies import big_reply


def within(characters):
    return lambda reply: len(as_text(reply)) <= characters


def test_a_reply_that_fits_is_left_alone():
    reply = big_reply(lines=3, rules=3)
    assert shorten(reply, within(2000)) is reply


@pytest.mark.parametrize("room", [1000, 4000])
def test_a_long_reply_keeps_its_three_sections_and_counts_what_is_only_in_the_file(room):
    whole = big_reply(lines=200, rules=300)
    short = shorten(whole, within(room))
    rules = sum(len(section.items) for section in short.sections)
    assert 0.8 * room < len(as_text(short)) <= room
    assert [section.kind for section in short.sections if section.items] == ["hard", "kept", "dropped"]
    assert f"{200 - len(short.rows)} more rows and {300 - rules} more rules" in short.paragraphs[-1]
    assert short.files[0].data.decode() == as_text(whole) + "\n"


def test_with_almost_no_room_the_file_still_goes():
    short = shorten(big_reply(), within(50))
    assert as_text(short) == f"The reply is in {short.files[0].name}."

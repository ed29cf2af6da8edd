import pytest
from hypothesis import example, given, settings

from bot.discord.markup import as_typed, clip, escape, length
from tests.support import discord_rules as rules
from tests.support.replies import hostile_text

ALLOT, ANA = 10**17, 10**17 + 1


@settings(deadline=None, max_examples=150)
@given(hostile_text())
@example("discord.gg/abc <t:1700000000:R> <ana@example.invalid> </budget:1>")
@example("1. one\n - two\n-# small\n>>> all the rest")
def test_escaped_text_shows_as_typed_and_does_nothing(text):
    drawn = {"content": escape(text)}
    assert rules.live(drawn) == []
    assert rules.formatting(drawn["content"]) == []
    printable = "".join(c for c in text if c in "\t\n" or not (c < " " or c in "\x7f\u200b"))
    assert rules.visible(drawn) == printable


def test_the_check_for_live_text_finds_each_kind():
    for text in ("@everyone", f"\\<@{ANA}>", "https://example.invalid", "[a](b)", ":tada:", "<t:1>"):
        assert rules.live({"content": text}), text


def test_ordinary_figures_need_no_escapes():
    text = "$135 × 52 / 12 = $585.50, at least 20% (priority 2): kept."
    assert escape(text) == text


@pytest.mark.parametrize(
    ("content", "typed"),
    [
        (f"<@{ALLOT}> total 100; a >= b & c", "total 100; a >= b & c"),
        (f"<@!{ALLOT}>, ask <@{ANA}>", "ask @Ana"),
        (f"<@&{ALLOT}> “car loan” isn’t 410", '"car loan" isn\'t 410'),
        ("ask <@5> in <#6>", "ask @unknown in #unknown"),
        ("cake <a:party:12> <:coin:13>", "cake :party: :coin:"),
        ("by <t:1767225600:D>", "by 2026-01-01 00:00 UTC"),
        ("by <t:99999999999999999999>", "by <t:99999999999999999999>"),
        ("try </budget:14>", "try /budget"),
        ("```text\ntotal 100\nrent 2 * 30\n```", "total 100\nrent 2 * 30"),
        ("```total 100; rent 30```", "total 100; rent 30"),
        ("`rent 30`; car\\_loan = 2 \\* 30", "rent 30; car_loan = 2 * 30"),
        ("total **$5,000**; __rent 2200__", "total $5,000; rent 2200"),
        ("a = 2**b + 3**c; x__y__z 1", "a = 2**b + 3**c; x__y__z 1"),
        ("a = 2*b + 3*c", "a = 2*b + 3*c"),
        (f"<@{ALLOT}>\n\tJan\tFeb\nrent\t1\t2", "\tJan\tFeb\nrent\t1\t2"),
    ],
)
def test_a_message_is_read_as_it_was_typed(content, typed):
    assert as_typed(content, {ALLOT: "", ANA: "@Ana"}) == typed


def test_clipping_never_splits_a_character():
    assert clip("😀" * 50, 80) == "😀" * 39 + "…"
    assert length("😀" * 39 + "…") == 79

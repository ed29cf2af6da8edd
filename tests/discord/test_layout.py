import asyncio
import json
from functools import partial

import pytest
from discord.http import handle_message_parameters
from hypothesis import HealthCheck, Phase, given, settings

from bot.discord import forms, layout
from core.report.reply import Action, Button, File, Form, FormField, Item, PlanRow, Reply, Section
from core.report.text import as_text
from tests.support import discord_rules as rules
from tests.support.replies import big_reply, hostile_text, replies

MARK = layout.Mark("key")
CHART = File(name="chart.png", media_type="image/png", data=b"png", alt_text="Rent is the longest bar.")


def request(draft):
    """The body and the files that the library would send."""
    with handle_message_parameters(**draft) as body:
        files = {file.filename: file.fp.read() for file in body.files}
        return body.payload or json.loads(body.multipart[0]["value"]), files


def letters(text):
    return "".join(filter(str.isalnum, text))


@pytest.mark.parametrize(
    ("examples", "size"),
    [
        (5, 10**5),
        pytest.param(20, 10**5, marks=pytest.mark.slow),
        pytest.param(120, 10**6, marks=pytest.mark.slow),
    ],
)
def test_any_reply_is_within_the_limits_pings_nobody_and_is_never_cut_in_silence(examples, size):
    # Shrinking a reply of megabytes takes many minutes.
    @settings(max_examples=examples, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
    @given(replies().filter(lambda reply: len(reply.model_dump_json()) < size))
    def check(reply):
        whole = f"{as_text(reply)}\n".encode()
        for draw in (layout.rich, layout.plain, partial(layout.bare, why="No files.")):
            payload, files = request(draw(reply, MARK))
            shown = rules.visible(payload)
            assert rules.message_faults(payload, files) == []
            assert rules.live(payload) == []
            if files:
                assert files == {"allot-reply.txt": whole} and "allot-reply.txt" in shown
            elif "didn't take allot-reply.txt" not in shown:
                texts = [*reply.paragraphs, *reply.footnotes, *(row.label for row in reply.rows)]
                texts += [item.text for section in reply.sections for item in section.items]
                assert [text for text in set(texts) if letters(text) not in letters(shown)] == []

    check()


def test_a_reply_that_no_file_can_hold_says_so():
    payload, files = request(layout.rich(Reply(kind="answer", paragraphs=["x" * rules.MAX_FILE]), MARK))
    assert files == {} and "too long to post" in rules.visible(payload)


@settings(max_examples=30)
@given(hostile_text())
def test_any_form_that_fits_is_within_the_limits(text):
    async def drawn(form):
        return forms.modal(form).to_dict()

    field = FormField(name="rules", label=text, hint=text, value=text, multiline=True)
    form = Form(title=text[:24], submit="Save", fields=[field], token="t" * 40)
    if forms.fits(form):
        modal = asyncio.run(drawn(form))
        assert rules.modal_faults(modal) == []
        assert rules.of_type(modal, rules.INPUT)[0].get("value", "") == text
    else:
        assert len(text) > 2000


def test_the_plan_comes_first_and_the_three_sections_are_apart():
    fix = Button(label="Raise total by $200", action=Action(says="raise"), token="a")
    dropped = Item(
        number=5, text="Savings at least $2,000", note="$200 short", details=["Used up."], buttons=[fix]
    )
    reply = Reply(
        kind="plan",
        title="Monthly budget · v2",
        summary="$5,000 allocated of $5,000",
        rows=[PlanRow(label="Rent", figure="$2,200", share="44%", bar=0.6, note="was $2,000")],
        sections=[
            Section(kind="hard", title="Hard constraints", items=[Item(number=2, text="Rent is $2,200")]),
            Section(kind="kept", title="Kept soft constraints", note="None"),
            Section(kind="dropped", title="Dropped soft constraints", items=[dropped]),
        ],
        footnotes=["Assumed: monthly."],
        buttons=[Button(label="Edit", action=Action(form="edit"), token="b")],
    )
    container, last_row = request(layout.rich(reply, MARK))[0]["components"]

    def outline(part):
        return part.get("content") or [button["label"] for button in part.get("components", [])] or "---"

    assert [outline(part) for part in container["components"]] == [
        "## Monthly budget · v2\n**$5,000 allocated of $5,000**\n\n"
        "`███░░` Rent **$2,200** · 44%\n-# was $2,000",
        "---",
        "### Hard constraints\n`2` Rent is $2,200",
        "---",
        "### Kept soft constraints\nNone",
        "---",
        "### Dropped soft constraints\n`5` Savings at least $2,000\n-# $200 short\n> Used up.",
        ["Raise total by $200"],
        "---",
        "-# Assumed: monthly.",
    ]
    assert outline(last_row) == ["Edit"]


def test_200_lines_and_300_rules_post_as_a_head_and_a_file():
    payload, files = request(layout.rich(big_reply(), MARK))
    text = rules.visible(payload)
    assert rules.message_faults(payload, files) == []
    assert text.index("Line 1 $2,500") < text.index("Hard") < text.index("Kept") < text.index("Dropped")
    assert "only in the attached allot-reply.txt" in text
    assert b"Line 300 at least $300" in files["allot-reply.txt"]
    assert rules.of_type(payload, rules.BUTTON)[-1]["label"] == "Edit"


def test_a_chart_is_part_of_its_message_and_has_alt_text():
    payload, files = request(layout.rich(Reply(kind="answer", title="Chart", files=[CHART]), MARK))
    [gallery] = rules.of_type(payload, rules.GALLERY)
    assert files == {"chart.png": b"png"}
    assert gallery["items"][0]["description"] == payload["attachments"][0]["description"] == CHART.alt_text


@pytest.mark.parametrize(
    ("names", "sent"),
    [(["Büro plan.xlsx"], ["B_ro_plan.xlsx"]), (["予算.csv", "食費.csv"], ["allot.csv", "2-allot.csv"])],
)
def test_file_names_are_made_fit_for_components(names, sent):
    reply = Reply(kind="answer", files=[File(name=name, media_type="text/csv", data=b"1") for name in names])
    payload, files = request(layout.rich(reply, MARK))
    assert list(files) == sent
    assert rules.message_faults(payload, files) == []


def test_a_file_past_the_limit_is_named_and_left_out():
    huge = File(name="plan.xlsx", media_type="application/zip", data=bytes(rules.MAX_FILE + 1))
    payload, files = request(layout.rich(Reply(kind="answer", files=[huge, CHART]), MARK))
    assert list(files) == ["chart.png"]
    assert "didn't take plan.xlsx" in rules.visible(payload)


def test_only_a_threads_own_link_is_live():
    item = Item(text="[Offsite](https://example.invalid)", link="https://discord.com/channels/1/2")
    reply = Reply(kind="answer", sections=[Section(kind="list", title="Recent plans", items=[item])])
    assert rules.live(request(layout.rich(reply, MARK))[0]) == ["[Open](https://discord.com/channels/1/2)"]

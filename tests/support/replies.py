"""Replies of any size and with hostile text, for checking what an adapter draws."""

from hypothesis import strategies as st

from core.report.reply import Action, Button, Item, PlanRow, Reply, Section

HOSTILE = [
    "@everyone",
    "@here",
    "<!channel>",
    "<@U0ANA>",
    "<@&123456789012345678>",
    "<https://example.invalid|click>",
    "[click](https://example.invalid)",
    "https://example.invalid/pay",
    "*bold* _italic_ ~gone~ `code`",
    "**bold** __under__ ||spoiler||",
    "```",
    "> quote",
    "# heading",
    "R&D &amp; <b>",
    ":tada:",
    "\\",
    "a\nb",
    " ",
    "食費",
    "إيجار",
    "👩‍👩‍👧‍👦",
]


def hostile_text():
    """Short mixtures, and now and then one piece repeated past every limit."""
    piece = st.sampled_from(HOSTILE) | st.text(st.characters(codec="utf-8"), max_size=12)
    short = st.lists(piece, max_size=3).map(" ".join)
    long = st.builds(lambda text, times: text * times, piece, st.sampled_from([20, 200, 3001]))
    return st.one_of(short, short, short, long)


def _many(element, *sizes):
    """Lists of these sizes, made by repeating a few drawn elements so that large ones stay cheap."""
    return st.builds(
        lambda few, size: [few[i % len(few)] for i in range(size)],
        st.lists(element, min_size=1, max_size=3),
        st.sampled_from(sizes),
    )


def _with_tokens(reply):
    """A stored reply's buttons each have a token of their own."""
    tokens = (f"t{n:039}" for n in range(10**6))

    def stamped(holder):
        buttons = [button.model_copy(update={"token": next(tokens)}) for button in holder.buttons]
        return holder.model_copy(update={"buttons": buttons})

    sections = [s.model_copy(update={"items": [stamped(item) for item in s.items]}) for s in reply.sections]
    return stamped(reply).model_copy(update={"sections": sections})


def replies():
    text = hostile_text()
    button = st.builds(
        Button,
        label=text,
        action=st.just(Action(says="yes")),
        style=st.sampled_from(["plain", "primary", "danger"]),
    )
    row = st.builds(
        PlanRow,
        label=text,
        figure=st.sampled_from(["$0", "$1,250.50", "Rp 1.000.000.000.000"]) | text,
        share=st.sampled_from(["", "44%"]),
        bar=st.floats(0, 1),
        note=text,
        role=st.sampled_from(["line", "group", "member", "unallocated"]),
    )
    item = st.builds(
        Item,
        text=text,
        number=st.none() | st.integers(1, 10_000),
        note=text,
        details=st.lists(text, max_size=2),
        link=st.none(),
        buttons=st.lists(button, max_size=2),
    )
    section = st.builds(
        Section,
        kind=st.sampled_from(["changes", "hard", "kept", "dropped", "conflict", "fixes", "list", "examples"]),
        title=text,
        items=_many(item, 0, 1, 3, 30, 150),
        note=text,
    )
    return st.builds(
        Reply,
        kind=st.sampled_from(["plan", "no_plan", "question", "answer", "error"]),
        title=text,
        summary=text,
        paragraphs=_many(text, 0, 1, 3, 60),
        rows=_many(row, 0, 1, 5, 60, 250),
        sections=st.lists(section, max_size=4),
        footnotes=_many(text, 0, 1, 15),
        buttons=_many(button, 0, 1, 5, 30),
        files=st.just([]),
    ).map(_with_tokens)


def big_reply(lines=200, rules=300):
    """A plan whose rules are shared among the three sections; each dropped wish has a fix."""
    fix = Button(label="Raise total by $200", action=Action(says="yes"))

    def section(kind, title, first, **more):
        numbers = range(first + 1, rules + 1, 3)
        items = [Item(number=n, text=f"Line {n} at least ${n:,}", **more) for n in numbers]
        return Section(kind=kind, title=title, items=items, note="" if items else "None")

    why = ["The total is used up by 2, 3 and 4. $200 more would keep it."]
    return _with_tokens(
        Reply(
            kind="plan",
            title="Department budget · v1",
            summary="$500,000 allocated of $500,000",
            rows=[PlanRow(label=f"Line {n}", figure="$2,500", share="1%") for n in range(1, lines + 1)],
            sections=[
                section("hard", "Hard constraints", 0),
                section("kept", "Kept soft constraints", 1, note="priority 1 · Ana"),
                section(
                    "dropped", "Dropped soft constraints", 2, note="priority 2", details=why, buttons=[fix]
                ),
            ],
            buttons=[Button(label="Edit", action=Action(form="edit"))],
        )
    )

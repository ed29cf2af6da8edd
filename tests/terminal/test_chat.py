"""`allot chat` on a real backend, with no key."""

import io
import re

from rich.console import Console

from bot.terminal import chat
from tests.support.backend import running_backend


async def talk(backend, *lines):
    """What was printed after each prompt."""
    console = Console(file=io.StringIO(), width=100)
    await chat.run(backend, stream=io.BytesIO("\n".join(lines).encode()), console=console)
    return [" ".join(turn.split()) for turn in console.file.getvalue().split("\n> ")[1:]]


async def test_a_conversation_with_buttons_forms_and_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "my costs.csv").write_text("name,amount\nVenue,600\nBand,400\n")
    async with running_backend(tmp_path) as backend:
        plan, fixed, edited, _, exported, absent, _, sheet, _ = await talk(
            backend,
            *("total 1000; rent 800\\", "want savings >= 300"),
            "/1",
            *("/2", "2", "rent 700", "", "", ""),
            "export csv",
            "export csv",
            "/file gone.csv",
            "/new",
            '/file "my costs.csv" fit this into 80%',
            *("/quit", "rent 1"),
        )
    assert "[/1] Raise total by $100" in plan
    assert "$1,100 allocated of $1,100" in fixed
    assert "Rent is $700" in edited
    saved = sorted(path.name for path in tmp_path.glob("*.csv") if path.name != "my costs.csv")
    assert len(saved) == 2
    assert f"Saved {saved[0]}" in exported
    assert "There is no file called “gone.csv”" in absent
    assert "Venue $480" in sheet


async def test_the_only_person_is_addressed_as_you_and_is_in_no_channel(tmp_path):
    said = ["total 1000; rent 800; rest fun", "always gym >= 5", "rent 700", "drop 3", "agree", "agree"]
    said += ["rent 600", "unagree", "always gym >= 5", "remove standing 9", "copy 1"]
    async with running_backend(tmp_path) as backend:
        text = " ".join(await talk(backend, *said))
    for words in (
        "applies to all your plans here",
        "asked by you",
        "added · your standing rule",
        "You can lift it",
        "Your own changes still take effect at once",
        "You have already marked",
        "You copied this",
    ):
        assert words in text
    assert not re.search(r"(by|until|Only) You|channel rule|(the|this|whole) channel", text)

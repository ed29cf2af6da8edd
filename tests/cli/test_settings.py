import re
from decimal import Decimal
from pathlib import Path

import pytest

from bot import wiring
from bot.errors import SetupError
from bot.settings import NAMES, load, misspelt, revealed
from core.agent.contract import Allowance, DailyCaps
from core.conversation.state import ConversationSettings
from core.runtime.settings import RuntimeSettings
from tests.support.process import CHECKOUT


@pytest.fixture(autouse=True)
def env_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Path(".env")


def test_the_defaults_are_the_cores_own():
    settings = load()
    assert (wiring.conversation_settings(settings), wiring.runtime_settings(settings)) == (
        ConversationSettings(),
        RuntimeSettings(),
    )
    assert re.fullmatch(r"sqlite:///.+allot.allot\.sqlite", revealed(settings.database_url))


@pytest.mark.parametrize(
    "saved",
    [
        b"ALLOT_CURRENCY=EUR\nANTHROPIC_API_KEY=sk-1\n",
        b"\xef\xbb\xbfALLOT_CURRENCY=EUR\r\nANTHROPIC_API_KEY=sk-1\r\n",
        b"# Mine\nexport ALLOT_CURRENCY = 'eur'\nanthropic_api_key=\" sk-1 \" # New\nDISCORD_TOKEN=\nOTHER=1",
    ],
)
def test_a_file_as_people_save_it_gives_the_same_settings(env_file, saved):
    env_file.write_bytes(saved)
    settings = load()
    assert (settings.currency, revealed(settings.anthropic_api_key)) == ("EUR", "sk-1")
    assert settings.discord_token is None


def test_a_file_in_another_encoding_is_named(env_file):
    env_file.write_text("ALLOT_CURRENCY=EUR", encoding="utf-16")
    with pytest.raises(SetupError, match="Save it again as UTF-8"):
        load()


def test_the_environment_wins_over_the_file(env_file, monkeypatch):
    env_file.write_text("ALLOT_PORT=1")
    monkeypatch.setenv("ALLOT_PORT", "2")
    assert load().port == 2


def test_limits_and_lists_reach_the_turns(env_file):
    env_file.write_text(
        "ALLOT_TURN_COSTS=tokens=5000, usd=0.10,carbon=3\nALLOT_TURN_SECONDS=20\nALLOT_TURN_SOLVES=2\n"
        "ALLOT_TURN_WEIGHTS=speed=0.7\nALLOT_DAILY_PERSON_TOKENS=1\nALLOT_DAILY_PERSON_USD=2\n"
        "ALLOT_DAILY_WORKSPACE_TOKENS=3\nALLOT_DAILY_WORKSPACE_USD=4\nALLOT_ADMINS=U1, 80351110224678912\n"
        "ALLOT_ALLOWED_WORKSPACES=T1\nALLOT_ALLOWED_CHANNELS=C1 C2\nALLOT_RETENTION_DAYS=30\n"
        "ALLOT_LOCALE=de-DE"
    )
    preferences, policy = wiring.conversation_settings(load()), wiring.runtime_settings(load())
    costs = {"tokens": 5000, "usd": Decimal("0.10"), "carbon": 3}
    assert preferences.allowance == Allowance(costs, 20, 2, {"speed": Decimal("0.7")})
    assert preferences.daily == DailyCaps(1, 2, 3, 4)
    assert (preferences.admins, preferences.locale) == ({"U1", "80351110224678912"}, "de_DE")
    assert (policy.workspaces, policy.channels, policy.retention.days) == ({"T1"}, {"C1", "C2"}, 30)


def test_every_wrong_setting_is_named_at_once_and_no_value_is_repeated(monkeypatch):
    wrong = {
        "ALLOT_PORT": "eighty",
        "ALLOT_LOCALE": "klingon",
        "ALLOT_CURRENCY": "doubloons",
        "ALLOT_TURN_COSTS": "12345",
        "ALLOT_TURN_WEIGHTS": "speed=fast",
        "ALLOT_SOLVER_SECONDS": "nan",
        "ALLOT_RETENTION_DAYS": "-7",
        "ALLOT_LOG_LEVEL": "loud",
        "SLACK_BOT_TOKEN": "xoxb-secret…",
        "SLACK_API_URL": "slack.example/api",
    }
    for name, value in wrong.items():
        monkeypatch.setenv(name, value)
    with pytest.raises(SetupError) as caught:
        load()
    assert {line.split()[0] for line in str(caught.value).splitlines()} == set(wrong)
    assert not [value for value in wrong.values() if value in str(caught.value)]


@pytest.mark.parametrize(
    ("name", "right", "wrong", "where"),
    [
        ("ALLOT_ADMINS", "U0ANA WABCDEFGH", ["@ana", "ana", "@me", "C0123"], "Copy member ID"),
        ("ALLOT_ALLOWED_WORKSPACES", "T0123,@me", ["Example", "TEAM", "t0123", "42"], "Copy Server ID"),
        ("ALLOT_ALLOWED_CHANNELS", "C0123 D0123 G0123", ["#budget", "GENERAL", "T0123"], "Copy Channel ID"),
    ],
)
def test_a_list_takes_only_ids_and_says_where_to_find_them(monkeypatch, name, right, wrong, where):
    monkeypatch.setenv(name, f"{right} 80351110224678912")
    load()
    for value in wrong:
        monkeypatch.setenv(name, f"{right} {value}")
        with pytest.raises(SetupError, match=f"{name} cannot be used: give ids.*{where}"):
            load()


def test_a_misspelt_setting_is_pointed_out(env_file):
    env_file.write_text("ALLOT_ALLOWED_CHANELS=C1\nALLOT_PORT=1")
    [sentence] = misspelt()
    assert "ALLOT_ALLOWED_CHANELS is not" in sentence
    assert "ALLOT_ALLOWED_CHANNELS" in sentence


def test_the_manual_lists_exactly_the_settings_that_exist():
    manual = (CHECKOUT / "docs" / "settings.md").read_text(encoding="utf-8")
    assert set(re.findall(r"^\| `([A-Z_]+)`", manual, re.MULTILINE)) == set(NAMES.values())

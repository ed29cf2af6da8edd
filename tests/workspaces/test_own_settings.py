"""A workspace's own settings, from its admins and from the operator."""

import json
from datetime import UTC, datetime
from decimal import Decimal

import pytest

from bot import wiring, workspaces
from bot.errors import SetupError
from bot.settings import load
from core.agent.contract import DailyCaps
from core.app.workspaces import settings_of
from core.conversation.state import ConversationSettings
from core.store import messages
from core.store.database import open_database
from core.store.workspaces import Workspace, choose
from tests.conversation.room import Room, person

SERVER = "123456789012345678"


@pytest.fixture
def room():
    return Room(settings=ConversationSettings(admins=frozenset({person("Ana").id})))


async def test_an_admin_sets_the_defaults_and_a_channel_can_still_differ(room):
    talk = room.thread()
    assert "channel currency EUR" in (await talk.say("workspace currency €", "Ben")).text
    assert "not a time zone" in (await talk.say("workspace timezone Atlantis")).text
    assert "USD" in (await talk.say("workspace settings", "Ben")).text
    for words in ("workspace currency €", "server locale de-de", "workspace language German"):
        await talk.say(words)

    assert "1.100 €" in (await room.start("total 1.500; rent 400; rest fun"))[1].text.replace("\xa0", " ")
    assert await room.backend.language(room.thread().address) == "de"
    assert await room.backend.language(talk.address.model_copy(update={"workspace": "other"})) == "en"
    await talk.say("channel currency GBP")
    assert "£" in (await room.start("total 100; rest fun"))[1].text


async def test_a_line_may_be_called_workspace_or_server(room):
    _, plan = await room.start("total 900; workspace 300; server 200; rest fun")
    assert "$400" in plan.text


async def test_the_zone_dates_entries_and_moves_reminders_that_exist(room, monkeypatch):
    monkeypatch.setattr(messages, "now", lambda: datetime(2027, 3, 10, 20, tzinfo=UTC))
    talk, _ = await room.start("total 100; rest fun")
    await talk.say("spent 1 on fun")
    await talk.say("remind every day 9:00")
    room.database.run(lambda db: db.exec_driver_sql("UPDATE reminders SET look_at = '2999-01-01 00:00:00'"))

    room.database.run(choose, Workspace("chat", "w"), {"time_zone": "Pacific/Auckland"})
    await talk.say("spent 2 on fun")

    def column(query):
        return room.database.run(lambda db: db.exec_driver_sql(query).scalars().all())

    assert column("SELECT day FROM ledger_entries ORDER BY serial") == ["2027-03-10", "2027-03-11"]
    assert column("SELECT look_at < '2999-01-01' FROM reminders") == [1]


async def test_the_operator_sets_lifts_and_restores(site, capsys):
    site.set(ALLOT_ADMINS="U0ROOT", ALLOT_DAILY_PERSON_USD="1", ALLOT_DAILY_WORKSPACE_USD="5")
    words = ["currency=eur", "ALLOT_LOCALE=de-de", "timezone=europe/berlin", "language=en"]
    await site.choose(SERVER, *words, f"admins={SERVER}1, {SERVER}2", "daily-person-usd=None")
    assert "has not used Allot yet" in capsys.readouterr().out
    await site.choose(SERVER, "daily_workspace_usd=0.50", "daily_person_tokens=0", "locale=")

    async with open_database(load().database_url.get_secret_value()) as database:
        own = await database.read(
            settings_of, Workspace("discord", SERVER), wiring.conversation_settings(load())
        )
    assert (own.currency, own.locale, own.time_zone) == ("EUR", "en_US", "Europe/Berlin")
    assert own.admins == {"U0ROOT", f"{SERVER}1", f"{SERVER}2"}
    assert own.daily == DailyCaps(person_tokens=0, workspace_usd=Decimal("0.5"))

    for workspace, word, why in [
        ("acme", "currency=EUR", "give ids, not names"),
        ("T0A1,T0B2", "currency=EUR", "one workspace"),
        (SERVER, "currency=euro", "currency code"),
        (SERVER, "colour=red", "The names are currency"),
        (SERVER, "currency", "NAME=VALUE"),
        (SERVER, "admins=@ana", "give ids"),
        (SERVER, "daily_person_usd=-1", "greater than or equal to 0"),
        (SERVER, "daily_person_usd=nan", "finite"),
    ]:
        with pytest.raises(SetupError, match=why):
            await site.choose(workspace, "time_zone=UTC", word)
    capsys.readouterr()
    await workspaces.show(load(), as_json=True)
    assert json.loads(capsys.readouterr().out)["settings"]["time_zone"] == "Europe/Berlin"

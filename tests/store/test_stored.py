import json
from typing import Annotated

import pytest
from pydantic import ValidationError

from core.problem import stored
from core.problem.model import Record
from core.problem.stored import FORMAT, NewerFormat, dump, load, or_reset, upgrades
from core.report.reply import File


def renamed(old, new):
    return lambda data: {new if key == old else key: value for key, value in data.items()}


class Pet(Record):
    name: str = "Rex"

    _upgrades = upgrades({3: renamed("called", "name"), 2: renamed("nick", "called")})


class Note(Record):
    words: str = ""

    _upgrades = upgrades({2: lambda data: {"words": data["text"]}})


class Home(Record):
    pets: list[Pet]
    note: Annotated[Note, or_reset(Note)] = Note()


@pytest.fixture
def third_format(monkeypatch):
    monkeypatch.setattr(stored, "FORMAT", 3)


def test_a_dump_has_its_version_and_every_default():
    assert json.loads(dump([Pet()])) == {"format": FORMAT, "data": [{"name": "Rex"}]}


def test_bytes_come_back():
    file = File(name="a", media_type="b", data=bytes(range(256)))
    assert load(File, dump(file)) == file


@pytest.mark.parametrize(
    "text",
    [
        '{"pets": [{"nick": "Bo"}]}',
        '{"format": 2, "data": {"pets": [{"called": "Bo"}]}}',
        '{"format": 3, "data": {"pets": [{"name": "Bo"}]}}',
    ],
)
def test_a_nested_model_takes_the_steps_after_its_version_in_order(third_format, text):
    assert load(Home, text) == Home(pets=[Pet(name="Bo")])


def test_only_what_was_stored_earlier_is_upgraded(third_format):
    with pytest.raises(ValidationError):
        Pet.model_validate({"called": "Bo"})
    with pytest.raises(ValidationError):
        load(Pet, '{"format": 3, "data": {"called": "Bo"}}')


def test_a_newer_version_is_refused_by_name():
    with pytest.raises(NewerFormat, match=f"newer Allot stored this, in format {FORMAT + 1}"):
        load(Pet, json.dumps({"format": FORMAT + 1, "data": {}}))


@pytest.mark.parametrize("note", [{"text": ["secret"]}, {"other": "secret"}, "secret"])
def test_working_state_that_cannot_be_read_is_reset_and_logged(caplog, note):
    assert load(Home, json.dumps({"pets": [], "note": note})) == Home(pets=[])
    (record,) = caplog.records
    assert (record.field, record.exc_info) == ("note", None)
    assert "was reset" in caplog.text and "secret" not in caplog.text

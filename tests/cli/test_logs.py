import json
import logging

import pytest

from bot.logs import Formatter
from core.runtime.tracing import TURN


def line(message, *, error=None, as_json=True, with_text=False, **extra):
    facts = {
        "name": "core",
        "msg": message,
        "levelname": "INFO",
        "exc_info": error and (type(error), error, error.__traceback__),
    }
    formatter = Formatter(as_json=as_json, with_text=with_text, secrets=["xoxb-1.2"])
    return formatter.format(logging.makeLogRecord(facts | extra))


def test_a_line_is_json_with_its_turn_and_its_facts():
    with_turn = TURN.set(7)
    entry = json.loads(line("Turn ended", platform="slack"))
    TURN.reset(with_turn)
    assert (entry["message"], entry["turn"], entry["platform"]) == ("Turn ended", 7, "slack")


@pytest.mark.parametrize("as_json", [True, False])
@pytest.mark.parametrize("with_text", [True, False])
def test_peoples_words_show_only_when_asked_for_and_secrets_never(as_json, with_text):
    salary = "Ana earns " + "90k"
    try:
        raise ValueError(salary)
    except ValueError as error:
        message = f"Failed: {error} with xoxb-1.2 at postgresql://allot:hunter2@db/allot"
        written = line(message, error=error, text=salary, as_json=as_json, with_text=with_text)
    assert written.count(salary) == (3 if with_text else 0)
    assert "ValueError" in written
    assert "xoxb" not in written
    assert "hunter2" not in written

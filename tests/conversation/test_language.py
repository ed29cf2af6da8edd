"""Whose choice decides the language of a reply."""

import pytest

from core.conversation.state import ConversationSettings
from core.i18n import _, speaking
from tests.conversation.room import HOME, Room
from tests.support.claude import prompt_of, tool

HARD = {
    "Hard constraints": "en",
    "Feste Regeln": "de",
    "Reglas obligatorias": "es",
    "Règles strictes": "fr",
}


def language(seen):
    return next(HARD[section.title] for section in seen.reply.sections if section.kind == "hard")


def household(locale):
    return tool(
        "create_constraint_problem",
        budgets=[{"dimension": "EUR", "limit": "3000"}],
        variables=[{"name": "Miete"}, {"name": "Essen"}],
        constraints=[{"expression": "Miete == 2200"}],
        locale=locale,
    )


async def test_the_threads_outranks_the_channels_which_outranks_the_operators():
    room = Room(settings=ConversationSettings(language="fr"))
    first, plan = await room.start()
    assert language(plan) == "fr"

    await first.say("channel language Spanish")
    second, plan = await room.start()
    assert language(plan) == "es"

    assert "Deutsch" in (await second.say("Sprache: Deutsch")).text
    assert [language(await each.say("plan")) for each in (first, second)] == ["es", "de"]
    await second.say("undo")
    assert language(await second.say("rent 2000")) == "de"


async def test_a_language_that_allot_lacks_is_named_and_changes_nothing(room):
    talk, _plan = await room.start()
    for words in ("language Japanese", "channel language ja"):
        assert "German (de), English (en), Spanish (es) and French (fr)" in (await talk.say(words)).text
    assert language(await talk.say("plan")) == "en"


async def test_a_line_may_be_called_language(room):
    _talk, plan = await room.start("total 500; language 120; rest fun")
    assert plan.figures["language"] == "$120"


async def test_a_german_budget_is_answered_in_german_from_then_on(keyed, claude):
    claude.script(household("de_DE"), tool("ask_question", question="Wie viel?"))
    talk, plan = await keyed.start("Wir haben 3.000 €, die Miete ist 2.200")
    assert language(plan) == "de" and "2.200\xa0€" in plan.text and " is " not in plan.text

    await talk.say("Und etwas für Urlaub")
    assert '"language":"de"' in prompt_of(claude.requests[1]).replace(" ", "")
    assert language(await talk.say("plan")) == "de"


@pytest.mark.parametrize(
    ("before", "locale"), [("language en", "de_DE"), ("help", "it_IT"), ("help", "en_DE")]
)
async def test_claude_overrules_no_choice_and_brings_no_language_that_allot_lacks(
    keyed, claude, before, locale
):
    claude.script(household(locale))
    talk, _seen = await keyed.start(before)
    assert language(await talk.say("Wir haben 3.000 €, die Miete ist 2.200")) == "en"


async def test_a_shared_plan_keeps_its_language(room):
    private = room.thread(audience="asker")
    await private.command("language fr")
    await private.click(await private.command(HOME), _in("fr", "Share to channel"))
    assert language(await room.talks[-1].say("plan")) == "fr"


def _in(code, template):
    with speaking(code):
        return _(template)


@pytest.mark.parametrize("code", ["de", "es", "fr"])
@pytest.mark.parametrize("kind", ["csv", "xlsx"])
@pytest.mark.parametrize(
    "budget", [HOME, "3 months from jan 2027; opening 50; income 900; rent 700; rest fun"]
)
async def test_an_export_reads_back_in_another_language(room, code, kind, budget):
    talk, plan = await room.start(budget)
    await talk.say(f"language {code}")
    (file,) = (await talk.say(f"export {kind}")).reply.files

    again = await room.thread().say("", files={file.name: file.data})

    assert sorted(again.outcome.shown.result.values.values()) == sorted(
        plan.outcome.shown.result.values.values()
    )

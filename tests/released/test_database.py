"""`allot serve` on version 1's database: its conversations go on. freeze.py shows how each began."""

import base64
import json
from types import SimpleNamespace

import pytest
import sqlalchemy as sa

from core.store.database import parse_url
from tests.released import frozen
from tests.released.clients import Page, api, buttons, figures
from tests.support import numbered
from tests.support.claude import ClaudeServer
from tests.support.process import Allot, run_allot
from tests.support.slack import ANA, BEN, Slack

pytestmark = pytest.mark.slow
SMALL = {"hall": "$600", "band": "$300"}
STALE_MEMO = '{"current": 1, "memo": {"sheet": {"gone": 1}, "awaited": 7}}'


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def site(request, tmp_path_factory):
    """One process, with a key, finishes the turns that were cut short. Another, with none, stays."""
    folder = tmp_path_factory.mktemp("released")
    with Slack() as slack, ClaudeServer() as claude:
        if request.param == "sqlite":
            url = frozen.restore_sqlite(folder, slack)
        else:
            url = frozen.restore_postgres(request.getfixturevalue("postgres").new_database(), slack)
        threads = frozen.restore_slack(request.param, slack)
        engine = sa.create_engine(parse_url(url), poolclass=sa.NullPool)

        def sql(statement, **values):
            with engine.begin() as db:
                done = db.execute(sa.text(statement), values)
                return done.scalar() if done.returns_rows else None

        sql("UPDATE conversations SET position = :stale WHERE channel = 'stale'", stale=STALE_MEMO)
        claude.respond_with(numbered.plan)
        env = {"ALLOT_DATABASE_URL": url, "ALLOT_SOLVER_WORKERS": "1", "ALLOT_TAKEOVER_SECONDS": "2"}
        with Allot(folder, "serve", env=env | slack.env | claude.env) as first:
            first.wait(lambda: not sql("SELECT count(*) FROM messages WHERE state != 'done'"))
            first.stop()
        with Allot(folder, "serve", env=env | slack.env) as allot:
            yield SimpleNamespace(
                allot=allot, slack=slack, claude=claude, threads=threads, sql=sql, env=env, folder=folder
            )


def press(page, label, exchange=-1):
    """A button as version 1 offered it."""
    offered = buttons(page.history()[exchange]["reply"])
    return page.press(next(button["token"] for button in offered if button["label"] == label))


def answer(slack, act):
    """The next plan that is posted."""
    before = len(slack.messages)
    act()
    return slack.wait(lambda: [m for m in slack.messages[before:] if "allocated of" in m.text])[0]


def test_decided_turns_are_posted_and_waiting_ones_answered_in_order(site):
    def totals(name):
        return [numbered.total_in(message.text) for message in site.slack.replies(site.threads[name])]

    assert (totals("decided"), totals("waiting")) == ([100, 200, 2400], [300])
    assert [numbered.number_in(each) for each in site.claude.requests] == [200], "the others were paid for"


def test_a_decided_copy_gets_its_thread(site):
    copy = next(message for message in site.slack.posted() if not message.thread)
    assert "$750" in answer(site.slack, lambda: site.slack.say("@Allot hall 150", thread=copy.ts)).text


def test_an_agreed_plan_is_still_agreed(site):
    slack, thread = site.slack, site.threads["agreed"]
    proposal = slack.replies(thread)[-1]
    slack.click(proposal, "Adopt", BEN)
    assert "Ana" in slack.wait(lambda: slack.replies(thread)[3:])[0].text
    assert "$300" in answer(slack, lambda: slack.say("@Allot plan", thread=thread)).text
    answer(slack, lambda: slack.click(proposal, "Adopt", ANA))
    assert "$700" in answer(slack, lambda: slack.say("@Allot plan", thread=thread)).text


def test_standing_rules_still_hold(site):
    plan = answer(
        site.slack, lambda: site.slack.say("@Allot total 900; hall 600; rest band", channel="C0RULES")
    )
    assert "€90" in plan.text and "€210" in plan.text and "Ben" in plan.text


def test_a_private_plan_can_be_shared(site):
    private = next(message for message in site.slack.ephemeral() if message.buttons)
    shared = answer(site.slack, lambda: site.slack.click(private, "Share to channel"))
    assert "$600" in shared.text and shared.only_for is None


def test_a_dropped_wish_is_shown_explained_and_fixed(site):
    page = Page(site.allot, "wish")
    (file,) = page.history()[3]["reply"]["files"]
    assert b"Savings,,2800.00" in base64.b64decode(file["data"])
    assert "$200" in json.dumps(page.say("why"))
    assert figures(press(page, "Raise total by $200", 0)) == {"rent": "$2,200", "savings": "$3,000"}


def test_every_version_is_shown_and_undo_and_redo_go_on(site):
    page = Page(site.allot, "edits")
    assert figures(press(page, "Redo", -2)) == {"hall": "$500", "band": "$500", "cake": "$0"}
    bands = [figures(page.whole(page.say("undo")))["band"] for _ in range(9)]
    assert bands == ["$400", "$400", "$390", "$390", "$290", "$300", "$400", "$400", "$300"]
    (listed,) = page.say("versions")["sections"]
    assert len(listed["items"]) == 10 and "$1,000" in json.dumps(listed["items"][-2])


def test_a_plan_with_every_kind_of_line_is_shown_and_its_buttons_work(site):
    page = Page(site.allot, "offsite")
    before = page.history()[0]["reply"]
    edit = next(button for button in buttons(before) if button["opens_form"])
    assert page.form(edit["token"])["fields"]
    assert [press(page, label, 0)["files"][0]["name"][-4:] for label in ("Chart", "Export")] == [
        ".png",
        "xlsx",
    ]
    assert figures(page.say("plan")) == figures(before)
    assert figures(page.say("let people = 19"))["rooms"] == "$4,800.00"


def test_an_impossible_plan_is_shown_and_fixed(site):
    page = Page(site.allot, "impossible")
    assert page.say("plan")["kind"] == "no_plan"
    assert figures(press(page, "Raise total by $100", 1)) == {"hall": "$600", "band": "$0", "lights": "$400"}


@pytest.mark.parametrize(
    "name, words, expected",
    [
        ("what-if", "adopt", {"hall": "$600", "band": "$900"}),
        ("no-total", "total 800", {"hall": "$600", "band": "$200"}),
        ("sheet", "fit this into 50%", {"rent": "$1,000", "travel": "$500"}),
        ("sheet-question", "column C", {"rent": "$600", "food": "$400"}),
    ],
)
def test_a_thread_remembers_what_it_was_waiting_for(site, name, words, expected):
    page = Page(site.allot, name)
    page.say(words)
    assert figures(page.say("plan")) == expected


def test_a_suggested_answer_can_be_pressed(site):
    assert figures(press(Page(site.allot, "suggested"), "total 900; hall 600; rest band")) == SMALL


def test_a_yes_confirms_what_was_asked(site):
    Page(site.allot, "confirming").say("yes")
    assert Page(site.allot, "confirming").history() == []
    page = Page(site.allot, "confirming-rule")
    page.say("yes")
    assert figures(page.say("total 900; hall 600; rest band"))["reserve"] == "$90"


def test_a_memo_that_cannot_be_read_blocks_nothing(site):
    page = Page(site.allot, "stale")
    for words, kind in [("plan", "plan"), ("help", "answer"), ("forget confirm", "answer")]:
        site.sql("UPDATE conversations SET position = :stale WHERE channel = 'stale'", stale=STALE_MEMO)
        assert page.say(words)["kind"] == kind
    assert page.history() == [] and "was reset" in site.allot.output


def test_a_conversation_of_the_api_goes_on(site):
    assert api(site.allot, "api", "total 1000")["content"]["values"] == {"hall": "450.00", "band": "550.00"}


def test_every_verb_and_edit_is_obeyed(site):
    page = Page(site.allot, "verbs")

    def verb(name):
        return page.press(f"verb-{name}")

    party = {"hall": "$600", "band": "$500", "cake": "$100"}
    assert figures(verb("map_sheet")) == {"rent": "$1,800", "travel": "$600"}
    assert figures(verb("create")) == {"hall": "$600", "band": "$400"}
    assert figures(verb("revise")) == figures(verb("adopt")) == party
    assert verb("why")["kind"] == "answer"
    assert "$600" in verb("probe")["summary"]
    assert "$3,000" in json.dumps(verb("compare"))
    assert figures(verb("restore")) == figures(verb("show")) == {"hall": "$600", "band": "$400"}
    assert verb("export")["files"][0]["name"].endswith(".csv")
    assert [button["label"] for button in buttons(verb("ask"))] == ["Ten"]
    assert verb("stay_silent")["kind"] == "answer"
    rules = "SELECT count(rule) FROM standing_rules WHERE channel = 'verbs'"
    assert [verb(name) and site.sql(rules) for name in ("add_standing", "remove_standing")] == [1, 0]
    verb("agree")
    assert "already marked" in json.dumps(page.say("agree"))
    assert "channel" in json.dumps(verb("share")), "the web has none to share to"
    assert figures(page.whole(verb("copy_plan"))) == {"hall": "$600", "band": "$400"}
    copy = site.sql("SELECT max(id) FROM conversations WHERE channel = 'verbs'")
    site.sql("UPDATE buttons SET conversation_id = :copy WHERE token = 'verb-forget'", copy=copy)
    verb("forget")
    assert page.history() == []


def test_the_audit_trail_and_usage_are_read(site):
    def report(*arguments):
        printed = run_allot(site.folder, *arguments, "--json", env=site.env).stdout
        return [json.loads(line) for line in printed.splitlines()]

    assert report("events", "--kind", "STANDING_RULE_REMOVED")[0]["place"] == "slack/T0TEAM/C0RULES"
    assert sum(row["calls"] for row in report("usage", "--days", 36500)) == 5

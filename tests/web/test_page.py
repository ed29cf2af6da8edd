"""Chromium on the page, against `allot serve`."""

import json
import re
import shutil
import threading

import openpyxl
import pytest
from playwright.sync_api import expect, sync_playwright

from tests.report.dated import PLANS
from tests.support.claude import ClaudeServer, reply, tool
from tests.support.process import Allot

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed: apt-get install chromium"),
]
expect.set_options(timeout=60_000)

MONTH = "total $5,000; rent 2200; want savings >= 3000"
MARKUP = "<img src=x onerror=alert(1)> <b>R&amp;D</b>"


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture(scope="module")
def keyless(tmp_path_factory):
    with Allot(tmp_path_factory.mktemp("keyless"), "serve") as allot:
        yield allot.url


@pytest.fixture
def tab(browser):
    """A new browser's page. It may throw no error, break no policy and ask no other host."""
    faults = []
    with browser.new_context() as context:
        context.set_default_timeout(60_000)
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda said: "Content Security Policy" in said.text and faults.append(said.text))
        page.on("request", lambda asked: "//127.0.0.1:" in asked.url or faults.append(asked.url))
        yield page
    assert faults == []


@pytest.fixture
def page(tab, keyless):
    visit(tab, keyless)
    return tab


def visit(page, url):
    page.goto(url)
    expect(page.get_by_role("list", name="Examples to try")).to_be_visible()


def box(page):
    return page.get_by_role("textbox", name="Message", exact=True)


def button(within, name):
    return within.get_by_role("button", name=name)


def answer_to(page, act):
    """Do something, and return the reply that it brings."""
    replies = page.get_by_role("article")
    before = replies.count()
    act()
    expect(replies).to_have_count(before + 1)
    return replies.nth(before)


def say(page, text):
    box(page).fill(text)
    return answer_to(page, lambda: box(page).press("Enter"))


def figures(plan):
    rows = plan.get_by_role("table", name="Plan").locator("tbody tr").all()
    return {
        row.get_by_role("rowheader").inner_text(): row.get_by_role("cell").first.inner_text() for row in rows
    }


def test_question_answer_plan_fix_undo_and_reload(tab, tmp_path):
    month = tool(
        "create_constraint_problem",
        budgets=[{"dimension": "USD", "limit": "5000"}],
        variables=[{"name": "rent"}, {"name": "savings"}],
        constraints=[
            {"expression": "rent == 2200"},
            {"expression": "savings >= 3000", "constraint_type": "soft"},
        ],
    )
    thinking = threading.Event()
    with ClaudeServer() as claude, Allot(tmp_path, "serve", env=claude.env) as allot:
        claude.script(
            tool("ask_question", question="What comes in each month?", suggestions=["$4,000", "$5,000"]),
            reply(month, gate=thinking),
        )
        visit(tab, allot.url)
        question = say(tab, "My rent is 2200 and I would like to save 3000")
        expect(question).to_contain_text("What comes in each month?")

        button(question, "$5,000").click()
        expect(tab.locator("#working")).to_be_visible()
        claude.wait_for(2)
        tab.reload()
        expect(tab.get_by_role("status")).to_have_text("Working it out…")
        plan = answer_to(tab, thinking.set)
        expect(tab.locator("#working")).to_be_hidden()
        assert figures(plan) == {"Rent": "$2,200", "Savings": "$2,800"}
        sections = ["Hard constraints", "Kept soft constraints", "Dropped soft constraints"]
        expect(plan.get_by_role("heading", level=3)).to_have_text(sections)
        rent, savings = (bar.bounding_box()["width"] for bar in plan.locator(".bar i").all())
        assert rent / savings == pytest.approx(2200 / 2800, abs=0.01)

        fixed = answer_to(tab, button(plan, "Raise total by $200").click)
        assert figures(fixed) == {"Rent": "$2,200", "Savings": "$3,000"}
        expect(fixed.get_by_role("heading", name="What changed")).to_be_visible()
        expect(fixed).to_contain_text("was $2,800")

        assert figures(answer_to(tab, button(fixed, "Undo").click)) == figures(plan)

        conversation = tab.get_by_role("region", name="Conversation")
        before = conversation.aria_snapshot()
        tab.reload()
        expect(tab.get_by_role("article")).to_have_count(4)
        assert conversation.aria_snapshot() == before
        assert figures(answer_to(tab, button(tab, "Redo").click)) == figures(fixed)


def test_every_example_works_with_no_key_and_stays_in_the_list(page):
    examples = page.get_by_role("list", name="Examples to try").get_by_role("button")
    kinds = []
    for index in range(examples.count()):
        kinds.append(answer_to(page, examples.nth(index).click).get_attribute("class").split()[1])
        page.get_by_role("link", name="New conversation").click()
        expect(examples.first).to_be_visible()
    assert kinds == ["plan", "plan", "no_plan", "plan"]
    page.get_by_role("list", name="Recent").get_by_role("link").last.click()
    expect(page.get_by_role("rowheader", name="Groceries")).to_be_visible()


def test_forms_work_by_keyboard_alone_and_keep_what_was_typed(page):
    def tab_to(target):
        for _ in range(30):
            page.keyboard.press("Tab")
            if target.evaluate("element => element === document.activeElement"):
                return
        pytest.fail("The keyboard never got there")

    def press(target):
        tab_to(target)
        page.keyboard.press("Enter")

    press(button(page, "Fill in a form"))
    expect(page.get_by_label("Total")).to_be_focused()
    page.keyboard.type("900")
    tab_to(page.get_by_label("Musts"))
    page.keyboard.type("hall 600\nrest band")
    plan = answer_to(page, lambda: press(button(page, "Solve")))
    expect(plan).to_be_focused()
    expect(page.get_by_role("status")).to_contain_text("$900 allocated of $900")

    press(button(plan, "Edit"))
    expect(page.get_by_role("combobox", name="Rule")).to_be_focused()
    page.keyboard.press("Escape")
    expect(button(plan, "Edit")).to_be_focused()
    page.keyboard.press("Enter")
    page.get_by_role("combobox", name="Rule").press("2")
    tab_to(page.get_by_label("Change it to"))
    page.keyboard.type("hall <= <= 450")
    mistake = answer_to(page, lambda: page.keyboard.press("Enter"))
    expect(mistake).to_be_focused()
    press(button(mistake, "Back to what I typed"))
    expect(page.get_by_label("Change it to")).to_have_value("hall <= <= 450")
    page.get_by_label("Change it to").fill("hall 450")
    assert figures(answer_to(page, lambda: page.keyboard.press("Enter"))) == {"Hall": "$450", "Band": "$450"}


def test_a_sheet_goes_in_and_a_chart_and_a_workbook_come_out(page, tmp_path):
    sheet = tmp_path / "team.csv"
    sheet.write_text("name;amount\nCafé;1000\nTravel;500\n", encoding="utf-8-sig")
    with page.expect_file_chooser() as chooser:
        button(page, "Attach a spreadsheet").click()
    chooser.value.set_files(sheet)
    expect(page.get_by_role("status")).to_have_text("Attached team.csv.")
    plan = say(page, "fit this into 80%")
    assert figures(plan) == {"Café": "$800", "Travel": "$400"}

    chart = answer_to(page, button(plan, "Chart").click).get_by_role("img", name="$800")
    assert chart.evaluate("image => image.decode().then(() => image.naturalWidth)") > 500

    with page.expect_download() as download:
        answer_to(page, button(plan, "Export").click).get_by_role("link", name="Download").click()
    download.value.save_as(saved := tmp_path / download.value.suggested_filename)
    assert any("Café" in row and 800 in row for row in openpyxl.load_workbook(saved).active.values)


def test_a_file_can_be_dropped_and_taken_off_again(page):
    files = page.evaluate_handle("""() => {
        const files = new DataTransfer();
        files.items.add(new File(["name,amount\\nTea,5\\n"], "tea.csv"));
        return files;
    }""")
    page.dispatch_event("main", "drop", {"dataTransfer": files})
    button(page, "Remove the file").click()
    expect(page.get_by_role("form").get_by_text("tea.csv")).to_be_hidden()
    page.dispatch_event("main", "drop", {"dataTransfer": files})
    expect(button(page, "Remove the file")).to_be_visible()
    assert figures(answer_to(page, button(page, "Send").click)) == {"Tea": "$5"}


def test_a_file_past_the_limit_is_refused_before_it_is_sent(page):
    huge = {"name": "huge.csv", "mimeType": "text/csv", "buffer": b"0" * (10 * 2**20 + 1)}
    page.locator("#file").set_input_files(huge)
    expect(page.get_by_role("alert")).to_have_text("huge.csv is larger than the limit of 10 MB.")


def test_peoples_words_stay_text_and_fit_a_phone(page):
    page.set_viewport_size({"width": 360, "height": 740})
    names = [MARKUP, "W" * 120, "إيجار المكتب", *(f"Line {n}" for n in range(97))]
    plan = say(page, "name\tamount\n" + "".join(f"{name}\t12345678901.25\n" for name in names))
    expect(plan.get_by_role("rowheader")).to_have_count(40)
    button(plan, "Show 60 more").click()
    expect(plan.get_by_role("rowheader")).to_have_count(100)
    expect(plan.get_by_role("rowheader").first).to_contain_text(MARKUP)
    expect(page.locator("#log, #recent").locator("img, b")).to_have_count(0)
    assert page.locator("#scroller").evaluate("element => element.scrollWidth") == 360

    button(page, "Your budgets").click()
    expect(page.get_by_role("list", name="Recent")).to_contain_text(MARKUP)


def test_a_message_whose_answer_is_lost_comes_back_and_is_not_acted_on_twice(page):
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    page.route("**/chat/send", lose_the_answer, times=1)
    box(page).fill(MONTH)
    box(page).press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    expect(box(page)).to_have_value(MONTH)
    answer_to(page, button(page, "Send").click)

    box(page).fill("half a thou")
    page.reload()
    expect(page.get_by_role("article")).to_have_count(1)
    expect(box(page)).to_have_value("half a thou")


def test_forgetting_clears_the_page_and_the_list(page):
    say(page, MONTH)
    button(say(page, "forget"), "Erase it").click()
    expect(page.get_by_role("article")).to_have_text([re.compile("erased")])
    expect(page.get_by_role("navigation").get_by_role("listitem")).to_have_count(0)


def test_the_theme_follows_the_system_until_it_is_switched(page):
    def background():
        return page.evaluate("getComputedStyle(document.body).backgroundColor")

    light = background()
    page.emulate_media(color_scheme="dark")
    assert background() != light
    button(page, "Switch theme").click()
    page.reload()
    assert background() == light


def test_the_page_and_the_reference_ask_for_the_token_once(tab, tmp_path):
    with Allot(tmp_path, "serve", env={"ALLOT_API_TOKEN": "a-long-and-random-token"}) as allot:
        tab.goto(allot.url)
        for typed in ("guéss", "a-long-and-random-token"):
            tab.get_by_label("Token", exact=True).fill(typed)
            button(tab, "Continue").click()
            expect(tab.get_by_text("That is not the token.")).to_be_visible(visible=typed == "guéss")
        expect(tab.get_by_role("list", name="Examples to try")).to_be_visible()
        assert figures(say(tab, MONTH))["Savings"] == "$2,800"

        tab.get_by_role("link", name="API").click()
        button(tab, "Try it on /api/solve").click()
        expect(tab.get_by_text('"savings": "1800.00"')).to_be_visible()


def listed(page):
    return page.get_by_role("list", name="Recent").get_by_role("listitem")


def start_another(page):
    page.get_by_role("link", name="New conversation").click()
    expect(page.get_by_role("article")).to_have_count(0)


def test_namesakes_are_told_apart_renamed_and_opened(page):
    say(page, MONTH)
    start_another(page)
    say(page, MONTH.replace("5,000", "6,000"))
    expect(listed(page)).to_have_text([re.compile(r"\$6,000 · \d"), re.compile(r"\$5,000 · \d")])

    button(listed(page).last, "Rename").click()
    page.get_by_label("Name", exact=True).fill("March; rent 1")
    button(page, "Save").click()
    expect(listed(page).first).to_contain_text("March; rent 1")
    assert figures(say(page, "plan"))["Rent"] == "$2,200"

    say(page, "plans").get_by_role("listitem").filter(has_text="$6,000").get_by_role(
        "link", name="Open"
    ).click()
    expect(page.get_by_role("article")).to_have_text([re.compile(r"of \$6,000")])


def test_a_copy_is_a_conversation_of_its_own(page):
    say(page, f"title: March; {MONTH}")
    button(say(page, "plans"), "Copy").click()
    expect(listed(page)).to_have_count(2)
    expect(page.get_by_role("article")).to_have_text([re.compile("March · v1")])
    listed(page).last.get_by_role("link").click()
    expect(page.get_by_role("article").last).to_contain_text("Recent plans")


def test_the_erase_question_names_the_budget_and_can_be_declined(page):
    say(page, f"title: March; {MONTH}")
    for decline in (lambda: button(page, "Cancel").last.click(), lambda: say(page, "no")):
        question = answer_to(page, button(listed(page), "Erase March").click)
        expect(question).to_contain_text("March")
        decline()
        expect(page.get_by_role("article").last).to_contain_text("Nothing was changed")
        expect(button(question, "Erase it")).to_be_disabled()
    page.reload()
    expect(button(page, "Erase it").last).to_be_disabled()


def test_an_erased_budget_leaves_the_lists_the_other_tabs_and_the_database(tab, tmp_path):
    with Allot(tmp_path, "serve") as allot:
        visit(tab, allot.url)
        say(tab, f"title: Divorce; {MONTH}")
        same, lister = tab.context.new_page(), tab.context.new_page()
        same.goto(tab.url)
        expect(same.get_by_role("article")).to_contain_text("Divorce")
        visit(lister, allot.url)
        expect(say(lister, "plans")).to_contain_text("Divorce")

        button(say(tab, "forget"), "Erase it").click()
        for each in (tab, same, lister):
            expect(each.locator("body")).not_to_contain_text("Divorce")
            assert "Divorce" not in each.evaluate("JSON.stringify([localStorage, sessionStorage])")
    assert not any(b"Divorce" in file.read_bytes() for file in tmp_path.rglob("*.sqlite*"))


def test_a_draft_and_its_file_stay_with_their_budget_through_a_reload(page):
    say(page, MONTH)
    box(page).fill("half a thou")
    page.locator("#file").set_input_files({"name": "tea.csv", "mimeType": "text/csv", "buffer": b"Tea,5"})
    expect(button(page, "Remove the file")).to_be_visible()
    start_another(page)
    expect(box(page)).to_have_value("")
    expect(button(page, "Remove the file")).to_be_hidden()
    listed(page).get_by_role("link").click()
    page.reload()
    expect(box(page)).to_have_value("half a thou")
    expect(page.get_by_role("form").get_by_text("tea.csv")).to_be_visible()


def test_a_refused_message_and_an_escaped_form_keep_what_was_typed(page):
    button(page, "Fill in a form").click()
    page.get_by_label("Musts").fill("hall 600")
    page.keyboard.press("Escape")
    button(page, "Fill in a form").click()
    expect(page.get_by_label("Musts")).to_have_value("hall 600")
    page.keyboard.press("Escape")

    say(page, MONTH)
    say(page, "drop 99")
    expect(box(page)).to_have_value("drop 99")


def test_a_failed_send_lists_nothing(page):
    page.route("**/chat/send", lambda route: route.abort())
    box(page).fill(MONTH)
    box(page).press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    expect(listed(page)).to_have_count(0)


def test_an_edit_is_logged_in_words(page):
    button(say(page, MONTH), "Edit").click()
    page.get_by_role("combobox", name="Rule").select_option("2")
    page.get_by_label("Hard, soft or remove").select_option("remove")
    answer_to(page, button(page, "Apply").click)
    page.reload()
    expect(page.locator(".said").last).to_contain_text(
        "Rule: 2. Rent is $2,200 Hard, soft or remove: Remove it"
    )


def test_a_slow_model_call_can_be_stopped(tab, tmp_path):
    thinking = threading.Event()
    with ClaudeServer() as claude, Allot(tmp_path, "serve", env=claude.env) as allot:
        claude.script(reply(tool("ask_question", question="How much?"), gate=thinking))
        visit(tab, allot.url)
        box(tab).fill("plan my month")
        box(tab).press("Enter")
        claude.wait_for(1)
        expect(answer_to(tab, button(tab, "Stop").click)).to_contain_text("Stopped")
        expect(box(tab)).to_have_value("plan my month")
        expect(say(tab, "help")).to_contain_text("total")
        thinking.set()


def test_on_a_phone_enter_adds_a_line_and_the_page_says_so(browser, keyless):
    with browser.new_context(viewport={"width": 360, "height": 740}, has_touch=True, is_mobile=True) as phone:
        visit(page := phone.new_page(), keyless)
        expect(page.get_by_text("Enter adds a line, and the arrow sends.")).to_be_visible()
        box(page).click()
        page.keyboard.type("total 900\nhall 600\nrest band")
        assert figures(answer_to(page, button(page, "Send").click)) == {"Hall": "$600", "Band": "$300"}


def test_the_picker_offers_no_kind_of_file_that_is_refused(page):
    for suffix in page.locator("#file").get_attribute("accept").split(","):
        page.locator("#file").set_input_files(
            {"name": f"a{suffix}", "mimeType": "", "buffer": b"Tea,5\nJam,4"}
        )
        expect(button(page, "Remove the file")).to_be_visible()
        expect(say(page, "")).not_to_contain_text(re.compile("I did not read|not a kind|can read"))


def test_history_returns_after_the_token_is_first_withheld_and_dialogs_never_stack(tab, tmp_path):
    def give_token():
        tab.get_by_label("Token", exact=True).fill("a-long-and-random-token")
        button(tab, "Continue").click()

    with Allot(tmp_path, "serve", env={"ALLOT_API_TOKEN": "a-long-and-random-token"}) as allot:
        tab.goto(allot.url)
        give_token()
        expect(tab.get_by_role("list", name="Examples to try")).to_be_visible()
        say(tab, MONTH)
        tab.evaluate("sessionStorage.clear()")
        tab.reload()
        button(tab, "Cancel").click()
        box(tab).fill("plan")
        box(tab).press("Enter")
        give_token()
        expect(tab.get_by_role("article")).to_have_count(2)

        tab.evaluate("sessionStorage.clear()")
        tab.get_by_role("link", name="API").click()
        trial = button(tab, "Try it on /api/solve")
        trial.evaluate("button => { button.click(); button.click(); }")
        give_token()
        expect(tab.get_by_text('"savings": "1800.00"')).to_be_visible()
        expect(tab.locator("dialog")).to_have_count(0)
        tab.route("**/api/solve", lambda route: route.abort())
        trial.click()
        expect(tab.get_by_text("cannot be reached")).to_be_visible()
        expect(tab.get_by_text('"savings": "1800.00"')).to_have_count(0)


def test_a_direction_control_in_a_name_leaves_its_figure_readable(page):
    plan = say(page, 'total 500; "a\u202eb" 100; rest fun')
    expect(plan).to_contain_text("is $100")
    assert "\u202e" not in plan.inner_text()


def test_a_plan_offers_why_what_if_and_compare(page):
    say(page, MONTH)
    say(page, "rent 2300")
    changed = say(page, "rent 2400")
    expect(answer_to(page, button(changed, "Why").click)).to_contain_text("$400")
    expect(answer_to(page, button(changed, "Compare with v1").click)).to_contain_text("$2,200")
    button(changed, "What if").click()
    page.get_by_role("dialog").get_by_role("textbox").fill("rent 2000")
    tried = answer_to(page, page.get_by_role("dialog").get_by_role("button").last.click)
    assert figures(tried) == {"Rent": "$2,000", "Savings": "$3,000"}


def test_the_page_turns_to_the_conversations_language_once_and_keeps_its_turns(page):
    loads = []
    page.on("load", lambda _: loads.append(page.url))
    say(page, MONTH)
    box(page).fill("language de")
    box(page).press("Enter")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    expect(page.get_by_role("article")).to_have_count(2)
    expect(page.get_by_role("article").first).to_contain_text("$2,800")

    german = page.get_by_role("textbox", name="Nachricht", exact=True)
    german.fill("rent 2300")
    expect(answer_to(page, lambda: german.press("Enter"))).to_contain_text("vorher $2,800")
    assert len(loads) == 1


def test_a_pasted_cell_with_a_line_break_is_one_name(page):
    plan = say(page, 'Item\tAmount\n"Rent and\nService charge"\t900\nTea\t50')
    assert figures(plan) == {"Rent and Service charge": "$900", "Tea": "$50"}


def test_a_grid_is_whole_on_a_desk_and_folded_on_a_phone(page):
    saved = {
        "name": "plan.json",
        "mimeType": "application/json",
        "buffer": json.dumps(PLANS["home"]).encode(),
    }
    page.locator("input[type=file]").set_input_files(saved)
    plan = answer_to(page, lambda: box(page).press("Enter"))
    label = plan.get_by_role("rowheader", name="Visa interest")
    assert label.bounding_box()["height"] < 40  # The figures do not squeeze it into a column of letters.
    page.set_viewport_size({"width": 375, "height": 700})
    expect(label).to_have_count(0)
    expect(plan.get_by_role("row", name="Rent Jan–Jun $1,950 each")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 375

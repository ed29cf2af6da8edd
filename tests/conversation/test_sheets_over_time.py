"""Sheets that give a plan with a calendar, in a thread."""

from tests.support.claude import tool

MONTHS = {"home.csv": b"name,Jan,Feb,Mar\nIncome,900,900,900\nRent,600,600,650\nFood,200,200,200\n"}
YEARS = {"town.csv": b"Service,2027,2028\nRoads,400,500\nParks,100,250\n"}
DEBTS = {"debts.csv": b"Debt,Balance,APR,Minimum payment\nStore card,240,24%,60\nCar loan,700,6%,210\n"}


def first(talk):
    return talk.current.result.periods[0]


async def test_a_button_reads_months_as_a_calendar_and_a_bare_year_starts_it(room):
    talk = room.thread()
    summed = await talk.say("", files=MONTHS)

    assert "When does it start?" in (await talk.click(summed, "Read as a calendar")).text
    await talk.say("2031")
    assert (first(talk).start, first(talk).left) == ("2031-01-01", {"USD": "100.00"})
    await talk.say("opening 50")
    assert first(talk).left == {"USD": "150.00"}
    await talk.say("income 1000 from march 2031")
    assert [each.income["USD"] for each in talk.current.result.periods] == ["900.00", "900.00", "1000.00"]
    await talk.say("add them up")
    assert (
        talk.current.result.values == {"Rent": "1850.00", "Food": "600.00"}
        and not talk.current.problem.calendar
    )


async def test_the_calendar_is_one_of_the_numbered_readings(room):
    talk = room.thread()

    assert "4. A calendar of 2 periods" in (await talk.say("fit this into 80%", files=YEARS)).text
    await talk.say("4")
    assert first(talk).values == {"Roads": "320.00", "Parks": "80.00"}


async def test_claude_can_choose_the_calendar(keyed, claude):
    claude.script(tool("map_sheet", calendar=True, start="2027-01"))
    talk = keyed.thread()

    await talk.say("plan next year with this, one month at a time", files=MONTHS)

    assert first(talk).income == {"USD": "900.00"}


async def test_debts_ask_for_the_monthly_money_and_take_another_sum_later(room):
    talk = room.thread()

    assert "The minimum payments come to $270." in (await talk.say("", files=DEBTS)).text
    await talk.say("300")
    assert first(talk).values == {"Store card": "90.00", "Car loan": "210.00"}
    await talk.say("400 a month")
    assert first(talk).values["Store card"] == "190.00"


async def test_words_about_time_do_not_steer_a_sheet_that_has_none(room):
    talk = room.thread()
    await talk.say("", files={"a.csv": b"name,amount\nRent,600\nFood,200\n"})

    assert "A calendar needs" not in (await talk.say("from january 2027")).text

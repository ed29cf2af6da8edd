"""A household, a grant and a hiring plan, in the words that people use. Figures are worked out by hand."""

from fractions import Fraction

import pytest

from core.report.grid import whole_grid
from core.report.view import View
from tests.report.dated import of, plan

YEAR = "12 months from jan 2027"
HOME = f"{YEAR}; salary 4000; rent 1500; debt car 5000 at 6% min 200; keep rest"
GRANT = "24 months from jul 2027; grant 60k overall; pi 1000; rest travel"


def values(seen, line):
    return [Fraction(period.values[line]) for period in seen.outcome.shown.result.periods]


def income(seen):
    return [Fraction(period.income["USD"]) for period in seen.outcome.shown.result.periods]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("words", "line", "expected"),
    [
        ("rent rises to 1600 in march", "rent", [1500] * 2 + [1600] * 10),
        ("rent increased to 1800 in october", "rent", [1500] * 9 + [1800] * 3),
        ("rent is going up to 1700 in september", "rent", [1500] * 8 + [1700] * 4),
        ("cleaner 40 twice a month", "cleaner", [80] * 12),
        ("rent falls 10% from sep", "rent", [1500] * 8 + [1350] * 4),
        ("eye drops 12 in may", "eye drops", [0] * 4 + [12] + [0] * 7),
        ("extra 1000 to car in march", "car", [200] * 2 + [1200] + [200] * 9),
        ("pay 300 on car", "car", [300] * 12),
        ("debt store 1000 at 20% min 3%", "store", [30] * 12),
        ("debt loan 5000 at 6% min 200 payments from mar", "loan", [0] * 2 + [200] * 10),
    ],
)
async def test_a_households_edits(room, words, line, expected):
    talk, _ = await room.start(HOME)
    assert values(await talk.say(words), line) == expected


async def test_a_raise_is_more_income_and_no_new_line(room):
    talk, _ = await room.start(HOME)
    seen = await talk.say("salary rises 3% from july")
    assert income(seen) == [4000] * 6 + [4120] * 6
    assert set(seen.outcome.shown.result.values) == {"rent", "car"}
    assert "v1 compared with v2" in (await talk.say("compare")).text
    await talk.say("what if rent 1400")
    assert "v2 compared with v3" in (await talk.say("compare")).text


async def test_no_income_after_a_raise(room):
    talk, _ = await room.start(f"{YEAR}; opening 2000; income 4000; rent 1500")
    await talk.say("income +200 from june")
    assert income(await talk.say("no income in march")) == [4000, 4000, 0, 4000, 4000] + [4200] * 7


@pytest.mark.slow
@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("transfer 100 to rent", "I did not expect"),
        ("revenue 900 rising 5% a month", "can rise once a year"),
        ("debt loan 900 at 6% from mar", "those of its payments?"),
        ("hire 2 tutors at 100 from june", "for each of them, or for all"),
        ("pay rise 200 from april", "money that comes in, or money to spend?"),
        ("borrow 5000 in march", "money that comes in, or money to spend?"),
        ("sell bike 500 in march", "money that comes in, or money to spend?"),
        ("fun <= 300 in q3", "for their sum, or for each?"),
        ("add gym 30 from 2027-05 to 2027-02", "runs backwards"),
    ],
)
async def test_what_cannot_be_read_one_way_changes_nothing(room, words, said):
    talk, _ = await room.start(HOME)
    assert said in (await talk.say(words)).text
    assert len(talk.versions) == 1


async def test_a_longer_calendar_resumes_the_latest_rent(room):
    talk, _ = await room.start(f"{YEAR}; salary 4000; rent 1500")
    for words in ("rent rises to 1600 in march", "rent 0 in dec", "salary 0 in dec"):
        await talk.say(words)
    seen = await talk.say("14 months")
    assert values(seen, "rent")[-4:] == [1600, 0, 1600, 1600]
    assert "An income ends before the new periods" in seen.text


async def test_a_dated_line_waits_for_its_calendar(room):
    talk = room.thread()
    for words in ("rent 2050 from july", "income 3000", "food 400"):
        await talk.say(words)
    assert values(await talk.say(YEAR), "rent") == [0] * 6 + [2050] * 6


async def test_a_figure_replaces_a_sheets_wishes(room):
    talk, sheet = room.thread(), b"Item,Jan 2027,Feb 2027,Mar 2027\nIncome,900,900,900\nFood,400,420,450\n"
    await talk.say("as a calendar", files={"year.csv": sheet})
    seen = await talk.say("food 300 from feb")
    assert (values(seen, "Food"), seen.outcome.shown.result.dropped) == ([400, 300, 300], [])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("words", "years"),
    [
        ("travel <= 6000 a year in total", [6000, 6000]),
        ("spend at most 24k a year", [12000, 12000]),
        ("travel <= 1200 in year 2 in total", [34800, 1200]),
    ],
)
async def test_a_yearly_cap_is_on_the_years_sum(room, words, years):
    talk, _ = await room.start(GRANT)
    seen = await talk.say(words)
    travel = values(seen, "travel")
    assert ([sum(travel[:12]), sum(travel[12:])], any(income(seen))) == (years, False)
    assert "in all from July 2028 at most" in seen.text


async def test_several_hires_and_one_that_never_fits(room):
    talk, _ = await room.start(f"{YEAR}; opening 600k; payroll 35000")
    seen = await talk.click(await talk.say("hire 2 engineers at 12000 from june"), "For each")
    assert seen.outcome.shown.result.periods[-1].left["USD"] == "12000.00"  # 600 - 420 - 7 * 24
    text = (await talk.say("when could we hire a rep at 13000?")).text
    assert "leaves $12,000" in text and "Even a start in December would take $13,000." in text


async def test_a_surplus_month_makes_up_for_no_trimmed_one(room):
    _, seen = await room.start(f"{YEAR}; income 1000; save trip 6000 by june; want fun >= 200")
    assert values(seen, "fun") == [0] * 6 + [1000] * 6
    assert "Trimmed by 50%." in seen.text


async def test_a_fix_allows_for_no_interest_where_there_is_none(room):
    talk, goals = room.thread(), b"Goal,Target,Saved,Due\nBoiler,1800,600,2027-06-30\nTrip,900,0,2027-03-31\n"
    await talk.say("from 2027-01", files={"goals.csv": goals})
    assert "Add $50 every month" in (await talk.say("income 300")).buttons  # 2,100 over six months.


def test_the_grid_marks_closed_periods():
    facts = [{"period": "2027-01-01", "closed": True, "spent": {"rent": "5"}}]
    view = View(*of(plan(2, "10", ["rent"], "rent == 5", actuals=facts)), "en_US")
    assert whole_grid(view).headings == ["", "Jan (closed)", "Feb", "Total"]

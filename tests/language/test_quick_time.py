"""Quick syntax for plans over time: what it states, how it edits, and where it says that it is wrong."""

from datetime import date

import pytest

from core.language.edit import apply_edits
from core.language.quick.message import Setting
from core.language.quick.reader import intent_of
from core.language.quick.source import NotQuickSyntax, Unclear
from core.problem import Problem, ProblemError
from core.problem.edits import Rewrite, SetRule

SETTING = Setting(addressed=True, today=date(2026, 12, 29))
YEAR = "12 months from jan 2027"
HOME = (
    f"{YEAR}; opening 800; income 2150 every 2 weeks from 2027-01-08; rent 1950; insurance 1320 in mar; "
    "save holiday 3000 by jul; debt visa 4200 at 24% min 120; rest visa"
)


def created(text):
    return intent_of(text, None, SETTING).problem


PLAN = created(HOME)


def stated(problem):
    """With each schedule written out where it is used."""

    def spelled(text):
        for each in sorted(problem.schedules, key=lambda each: -len(each.name)):
            text = text.replace(each.name, f"<{' '.join(filter(None, [each.first, each.every, each.last]))}>")
        return text

    facts = {f"calendar {c.start} {c.periods} x {c.every}" for c in [problem.calendar] if c}
    facts |= {f"total {spelled(each.limit)}" for each in problem.budgets}
    facts |= {f"opening {each.opening}" for each in problem.budgets if each.opening}
    facts |= {"no carry" for each in problem.budgets if not each.carry}
    facts |= {f"round {problem.round_to}"} if problem.round_to else set()
    facts |= {f"let {each.name} = {spelled(each.expression)}" for each in problem.definitions}
    for line in problem.variables:
        facts |= {f"{line.name} exists {line.when}"} if line.when else set()
        facts |= {f"{line.name} costs {cost.amount}" for cost in line.costs}
        facts |= {f"{line.name} {' '.join(dict(line.account).values())}"} if line.account else set()
    for rule in problem.constraints:
        wish = f"want {rule.priority}: " * (rule.constraint_type == "soft")
        facts.add(f"{wish}{spelled(rule.expression)}" + f" @{rule.when}" * bool(rule.when))
    return facts


def edited(text, problem=PLAN):
    return apply_edits(problem, intent_of(text, problem, SETTING).edits)


def test_a_households_year():
    assert stated(PLAN) == {
        "calendar 2027-01-01 12 x month",
        "total 2150 * <2027-01-08 2 weeks>",
        "opening 800",
        "rent == 1950",
        "insurance exists 2027-03",
        "insurance == 1320 @2027-03",
        "want 1: sofar(holiday) >= 3000 @2027-07",
        "visa debt 4200 24% 120",
    }
    assert PLAN.leftover.lines == ["visa"]


CALENDARS = {
    "12 months": "2027-01-01 12 x month",
    "6 months from mar": "2027-03-01 6 x month",
    "13 weeks from Jan 4, 2027": "2027-01-04 13 x week",
    "26 fortnights from 15/01/2027": "2027-01-15 26 x 2 weeks",
    "3 fiscal years from 1 jul 2027": "2027-07-01 3 x year",
    "2 years from apr 2027 by quarter": "2027-04-01 8 x quarter",
    "sep to june 2028": "2027-09-01 10 x month",
    "30 days from today": "2026-12-29 30 x day",
}


@pytest.mark.parametrize("words", CALENDARS)
def test_calendars(words):
    assert f"calendar {CALENDARS[words]}" in stated(created(f"{words}; income 900; add fun"))


PAID = "2150 * <2027-01-08 2 weeks"
EDITS = {
    "rent 2050 from july": {"rent == 1950 @..2027-06", "rent == 2050 @2027-07.."},
    "my rent is $2,050 starting in July": {"rent == 1950 @..2027-06", "rent == 2050 @2027-07.."},
    "rent +100 from q3": {"rent == 1950 @..2027-06", "rent == 1950 + 100 @2027-07.."},
    "Rent goes up to 2,050 in July": {"rent == 1950 @..2027-06", "rent == 2050 @2027-07.."},
    "rent from july: 2050": {"rent == 1950 @..2027-06", "rent == 2050 @2027-07.."},
    "from july rent 2050": {"rent == 1950 @..2027-06", "rent == 2050 @2027-07.."},
    "gym 30 mar-jun": {"gym exists 2027-03..2027-06", "gym == 30 @2027-03..2027-06"},
    "$90 a week for food": {"food == 90 * 52 / 12"},
    "tax 9 in jan, feb and apr": {
        "tax exists 2027-01..2027-04",
        *(f"tax == 9 @2027-0{month}" for month in (1, 2, 4)),
        "tax == 0 @2027-03",
    },
    "option sofa: 900 from may; want sofa by june": {
        "sofa costs 900",
        "sofa exists 2027-05..",
        "want 2: sofar(sofa) >= 1 @2027-06",
    },
    "savings 10%": {"savings == 10% * total"},
    "protect holiday": {"sofar(holiday) >= 3000 @2027-07"},
    "income 2150 * paydays + 90 from dec": {
        f"total {PAID} 2027-11-30> + 2150 * <2027-12-10 2 weeks> + 90 * <2027-12-01 month>"
    },
    "lunch 9 a day": {"lunch == 9 * <2027-01-01 day>"},
    "rent 0 in aug": {"rent == 1950 @..2027-07", "rent == 0 @2027-08", "rent == 1950 @2027-09.."},
    "rent until june": {"rent == 1950 @..2027-06", "rent == 0 @2027-07.."},
    "drop 2 after june": {"rent == 1950 @..2027-06", "rent == 0 @2027-07.."},
    "rent rises 3% a year": {"rent == grown(1950, 3%)"},
    "insurance 1400": {"insurance == 1400 @2027-03"},
    "move insurance to april": {"insurance exists 2027-04", "insurance == 1320 @2027-04"},
    "insurance 500 in sep": {
        "insurance exists 2027-03..2027-09",
        "insurance == 0 @2027-04..2027-08",
        "insurance == 500 @2027-09",
    },
    "gym 30 for 3 months from mar": {"gym exists 2027-03..2027-05", "gym == 30 @2027-03..2027-05"},
    "car 600 on 15/03": {"car exists 2027-03-15", "car == 600 @2027-03-15"},
    "car insurance 90 a week": {'"car insurance" == 90 * 52 / 12'},
    "tax 1200 a year": {"tax == 1200 / 12"},
    "childcare 200 every friday": {"childcare == 200 * <2027-01-01 week>"},
    "water 90 quarterly from feb": {
        "water exists 2027-02..",
        "water == 90 * <2027-02-01 quarter> @2027-02..",
    },
    "gifts 50 every payday": {"gifts == 50 * <2027-01-08 2 weeks>"},
    "travel <= 900 overall": {"overall(travel) <= 900"},
    "save holiday 4000 by sep": {"want 1: sofar(holiday) >= 4000 @2027-09"},
    "must save 500 for a new bike by may": {'sofar("new bike") >= 500 @2027-05'},
    "pay off visa by june": {"want 2: balance(visa) <= 0 @2027-06"},
    "savings fund 1000 at 4%; save fund 5000": {
        "fund savings 1000 4% 0",
        "want 2: balance(fund) >= 5000 @2027-12",
    },
    "visa at 19.9%, min 150": {"visa debt 4200 19.9% 150"},
    "visa balance 3000": {"visa debt 3000 24% 120"},
    "visa 300": {"visa == 300"},
    "opening 1000": {"opening 1000"},
    "keep a buffer of 500 from mar": {"left >= 500 @2027-03.."},
    "no carry": {"no carry"},
    "round to whole dollars": {"round 1"},
    "extend by 6 months": {"calendar 2027-01-01 18 x month"},
    "income 2300 every 2 weeks": {"total 2300 * <2027-01-08 2 weeks>"},
    "income 2300 every 2 weeks from july": {f"total {PAID} 2027-06-30> + 2300 * <2027-07-09 2 weeks>"},
    "income 500 on 15 mar": {f"total {PAID}> + 500 * <2027-03-15>"},
    "side income 400 from oct": {
        f'total {PAID}> + "side income"',
        "let side income = 400 * <2027-10-01 month>",
    },
    "hire tutor 2400 a year as early as cash allows": {
        "tutor costs 2400 / 12",
        "tutor >= previous(tutor)",
        "want 2: tutor",
    },
}


@pytest.mark.parametrize("words", EDITS)
def test_an_edit_changes_only_what_it_says(words):
    assert stated(edited(words)) - stated(PLAN) == EDITS[words]


def test_a_split_rule_keeps_its_number_and_is_joined_again():
    split = edited("rent 2050 from july")
    numbers = split.rule_numbers()
    assert [numbers[rule.id] for rule in split.constraints if "rent" in rule.expression] == [2, 5]
    assert stated(edited("rent 1950", split)) == stated(PLAN)


def test_a_rule_for_some_periods_splits_one_of_the_same_message_in_any_order():
    first, second = (
        created(f"{YEAR}; income 900; {both}") for both in ("a 5; a 7 from may", "a 7 from may; a 5")
    )
    assert stated(first) == stated(second) >= {"a == 5 @..2027-04", "a == 7 @2027-05.."}


def test_a_grant_over_fiscal_years():
    plan = created(
        "3 years from jul 2027; grant 275k a year; no carry; staff 9000 a month, rising 3% a year; "
        "kit 35000 in year 1; postdoc 50k from year 2 rising 2% a year; rest supplies"
    )
    assert stated(plan) >= {
        "let grant = 275000",
        "staff == grown(9000, 3%) * 12",
        "kit exists 2027-07..2028-06",
        "postdoc == grown(50000, 2%) / (1 + 2%) @2028-07..",
    }


def test_a_change_inside_a_period_keeps_the_payments_before_it():
    plan = created("3 years from 2027; total 99000; postdoc 5000 a month from jul 2027")
    assert stated(edited("postdoc 5500 a month from jul 2028", plan)) - stated(plan) == {
        "postdoc == 5000 * <2027-07-01 month 2028-06-30> + 5500 * <2028-07-01 month>"
    }


def test_a_raise_for_one_of_two_earners_leaves_the_other():
    plan = created(
        f"{YEAR}; income 20 every 2 weeks from 8 jan; income 30 every 2 weeks from 15 jan; add fun"
    )
    assert stated(edited("income 25 every 2 weeks from 9 july", plan)) - stated(plan) == {
        "total 20 * <2027-01-08 2 weeks 2027-07-08> + 25 * <2027-07-09 2 weeks> + 30 * <2027-01-15 2 weeks>"
    }
    with pytest.raises(ProblemError, match="several incomes"):
        edited("income 25 every 2 weeks", plan)


def test_reading_a_goal_twice_gives_the_same_rule():
    assert created(HOME) == PLAN


def test_the_reply_is_told_what_was_counted_and_what_was_averaged():
    notes = created(f"{YEAR}; income 900; food 9 a week; bus 5 every monday").assumptions
    assert [("averaged" in note, "counted by" in note) for note in notes] == [(True, False), (False, True)]


def test_with_no_calendar_the_words_mean_what_they_did():
    plan = created("total 3000; opening 800; debt 300; cash 50; hire 20; savings min 100")
    rules = {"opening == 800", "debt == 300", "cash == 50", "hire == 20", "savings >= 100"}
    assert stated(plan) == {"total 3000", *rules}
    assert stated(edited(f"{YEAR}; opening 900", plan)) - stated(plan) == {
        "calendar 2027-01-01 12 x month",
        "opening == 900",
    }


WRONG = {
    f"{YEAR}; income 9; car 6 in mar 2029": ("statement 3", 9, "outside the calendar"),
    f"{YEAR}; income 9; save car 6 by 2029-01": ("statement 3", 14, "outside the calendar"),
    f"{YEAR}; income 9; car 6 on 31 february": ("statement 3", 9, "no such date"),
    f"{YEAR}; income 9 every week from 2027-02-31; car 6": ("statement 2", 25, "no such date"),
    f"{YEAR}; income 9; car 6 from sep to mar": ("statement 3", 11, "runs backwards"),
    "jun 2027 to mar 2027; income 9; car 6": ("statement 1", 0, "runs backwards"),
    "income 9; 60 years by month from 2027; car 6": ("statement 2", 0, "1 to 600 periods"),
    "income 9; car >= previous(car)": ("statement 2", 7, "needs a calendar"),
    f"{YEAR}; income 9; car 6 asap": ("statement 3", 0, "Only a hire"),
    f"{YEAR}; income 9; opening 10%; car 6": ("statement 3", 0, "as an amount"),
    f"{YEAR}; income 9; debt visa 9 at 2% from mar": ("statement 3", 0, "its payments"),
    "income 9; car 6 in march": ("statement 2", 0, "needs a calendar"),
    f"{YEAR}; income 9; debt visa at 20%": ("statement 3", 0, "how much is owed"),
}


@pytest.mark.parametrize("text", WRONG)
def test_a_mistake_names_its_place(text):
    with pytest.raises(ProblemError) as raised:
        created(text)
    ((place, position, message),) = [(e.place, e.position, e.message) for e in raised.value.mistakes]
    assert (place, WRONG[text][2] in message) == (WRONG[text][0], True)
    assert position == WRONG[text][1]


UNCLEAR = {
    "car 600 on 03/04": [{"car == 600 @2027-04-03"}, {"car == 600 @2027-03-04"}],
    "income 2300": [{"total 2300 * <2027-01-08 2 weeks>"}, {"total 2300"}],
    "laptop 900 in q2": [{"laptop == 900 @2027-04-01"}, {"laptop == 900 @2027-04..2027-06"}],
    "debt car 300": [{"car debt 300 0% 0"}, {'"debt car" == 300'}],
}


@pytest.mark.parametrize("words", UNCLEAR)
def test_two_readings_are_asked_about_and_each_answer_is_read(words):
    with pytest.raises(Unclear) as raised:
        edited(words)
    for choice, facts in zip(raised.value.choices, UNCLEAR[words], strict=True):
        assert facts <= stated(edited(choice.words))


def test_another_date_settles_the_order_of_day_and_month():
    assert "car == 600 @2027-04-03" in stated(edited("car 600 on 03/04; tax 5 on 25/04"))


def test_a_month_that_comes_twice_is_asked_about():
    with pytest.raises(Unclear) as raised:
        created("24 months from jan 2027; income 900; tax 50 in mar")
    once, yearly = (
        stated(created(f"24 months from jan 2027; income 900; {e.words}")) for e in raised.value.choices
    )
    assert "tax == 50 @2027-03" in once and "tax == 50 * <2027-03-01 year>" in yearly


@pytest.mark.parametrize(
    ("rule", "expression", "words"),
    [
        ("r1", "rent == 2050", "rent 2050 from july"),
        ("budget:USD", "2300 * paydays", "income 2300 every 2 weeks from july"),
    ],
)
def test_claudes_dated_rewrite_splits_as_the_words_do(rule, expression, words):
    rewritten = apply_edits(PLAN, [Rewrite(id=rule, expression=expression, when="2027-07..")])
    assert stated(rewritten) == stated(edited(words))
    with pytest.raises(ProblemError, match="needs a calendar"):
        apply_edits(Problem(variables=[{"name": "a"}]), [Rewrite(id=rule, expression="1", when="2027")])


@pytest.mark.parametrize(
    "words", ["3 months", "start in may", "jan to mar", "lunch 12 on friday", "back in june"]
)
def test_talk_about_dates_changes_nothing(words):
    with pytest.raises(NotQuickSyntax):
        intent_of(words, PLAN, Setting())


def test_a_standing_rule_does_not_lose_its_dates_silently():
    with pytest.raises(NotQuickSyntax, match="leave out the words about when"):
        intent_of("always reserve >= 10% from july", PLAN, SETTING)


def test_a_step_moves_each_part_of_a_split_rule_that_it_overlaps():
    split = edited("rent 2050 from july")
    assert stated(edited("rent +10", split)) - stated(split) == {
        "rent == 1950 + 10 @..2027-06",
        "rent == 2050 + 10 @2027-07..",
    }
    assert stated(edited("rent +10 from oct", split)) - stated(split) == {
        "rent == 2050 @2027-07..2027-09",
        "rent == 2050 + 10 @2027-10..",
    }
    with pytest.raises(ProblemError, match="Rule 2 does not hold"):
        apply_edits(split, [Rewrite(id="r1", expression="rent == 1", when="2027-10")])
    with pytest.raises(ProblemError):
        edited("income +200")


def test_a_later_new_rule_does_not_take_the_id_of_a_split_one():
    later = SetRule(rule={"id": "r4", "expression": "left >= 1"})
    both = apply_edits(PLAN, [Rewrite(id="r1", expression="rent == 1", when="2027-07.."), later])
    assert stated(both) >= {"rent == 1 @2027-07..", "left >= 1"}

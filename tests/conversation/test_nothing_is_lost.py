"""Seeded walks of messages, files, buttons and undo, in which no figure is ever given twice.

Every figure that was given and not taken back is in the plan, waits in the open question, or is named in the
reply that let it go. The plan holds no other.
"""

import random
import re
from fractions import Fraction

import pytest

from core.conversation.typed import Unfinished

BILLS = ["rent", "groceries", "phone", "car insurance", "water", "dentist", "holiday", "laptop"]
IN_FILES = ["Chairs", "Tables", "Banners", "Lights"]
SHAPES = ["{} {}", "{} {}", "{}: ${}", "{} is {}", "want {} {}", "{} at least {}"]
REFUSED = ["{} {} or so", "{} {} I guess", "maybe {} {}"]


def figures_of(problem):
    stated = [each.limit for each in problem.budgets] + [each.figure for each in problem.bounds()]
    stated += [each.expression for each in (*problem.definitions, *problem.constraints)]
    return {figure for text in stated for figure in figures_in(text)}


def figures_in(text):
    """Those of three digits or more, so no rule's number and no percentage."""
    return {int(digits) for digits in re.findall(r"(?<![\d.])\d{3,}(?![\d%])", text.replace(",", ""))}


class Walk:
    def __init__(self, room, seed):
        self.rng, self.talk, self.seen, self.log = random.Random(seed), room.thread(), None, []
        self.unused = iter(self.rng.sample(range(101, 1000), 800))
        self.owners = {}
        """The line that each figure was given for."""
        self.live = set()
        self.sums = set()
        """What the files add up to, which is a plan's total though nobody typed it."""

    @property
    def planned(self):
        return figures_of(self.talk.current.problem) if self.talk.thread.position.current else set()

    @property
    def waiting(self):
        question = self.talk.thread.position.memo.question
        return figures_in(question.held.text) if isinstance(question, Unfinished) else set()

    def give(self, name, scale=1):
        figure = next(self.unused) * scale + (scale > 1)
        self.owners[figure] = name
        return figure

    def line(self, name, shapes=SHAPES):
        return self.rng.choice(shapes).format(name, self.give(name))

    def message(self):
        rng = self.rng
        lines = [self.line(name) for name in rng.sample(BILLS, rng.choice([1, 1, 2, 3]))]
        total = f"{rng.choice(['total', 'income'])} {self.give('total', 100)}"
        last = rng.choice(BILLS)
        spoiled = [*(each for each in lines if last not in each), self.line(last, REFUSED)]
        others = [self.line(name, SHAPES[:2]) for name in ("side income", "salary")]
        options = [lines, lines, [total], [total, *lines], spoiled, [total, *spoiled], others[:1], others[1:]]
        return "; ".join(rng.choice([*options, [f"new: {total}", *lines]]))

    async def step(self):
        """Returns what was said, and the figures that it takes back."""
        rng, talk, before, kind = self.rng, self.talk, self.planned, self.rng.random()
        buttons = self.seen.buttons.items() if self.seen else ()
        offered = [label for label, each in buttons if each.action.says or label == "Undo"]
        if offered and kind < 0.35:
            label = rng.choice(offered)
            words, self.seen = self.seen.action(label).says or "", await talk.click(self.seen, label)
            return f"[{label}] {words}", self.waiting_before if label == "Leave it out" else set()
        if kind > 0.92:
            amounts = {name: self.give(name) for name in rng.sample(IN_FILES, 2)}
            self.sums.add(sum(amounts.values()))
            rows = "".join(f"{name},{amount}\n" for name, amount in amounts.items())
            self.seen = await talk.say("", files={"costs.csv": f"Item,Amount\n{rows}".encode()})
            return "file " + rows.replace(",", " "), before
        words, back = self.message(), set()
        if kind > 0.72:
            words = rng.choice(["undo", "undo", "start over", "skip", "remove", "drop"])
        if words == "remove":
            words = f"remove {(name := rng.choice(BILLS))}"
            back = {figure for figure, owner in self.owners.items() if owner == name}
        if words == "drop" and before and (rules := talk.current.problem.constraints):
            rule = rng.choice(rules)
            words, back = f"drop {talk.current.problem.rule_numbers()[rule.id]}", figures_in(rule.expression)
        self.seen = await talk.say(words)
        return words, self.waiting_before if words == "skip" else back

    async def check_a_step(self):
        before, self.waiting_before = self.planned, self.waiting
        words, removed = await self.step()
        self.log.append(words)
        story = "\n".join([*self.log, "", self.seen.text])
        planned, waiting, named = self.planned, self.waiting, figures_in(self.seen.text)
        given = figures_in(words) & self.owners.keys()
        if words.lower().startswith(("undo", "[undo")):
            if self.seen.reply.kind != "error":
                assert planned != before, story
                self.live = (self.live - before) | planned
        else:
            back = removed | self.restated(self.live, given) | self.restated(before, self.waiting_before)
            if re.search("This is a new budget|leaves out the changes made here", self.seen.text):
                assert "Undo" in self.seen.buttons
                back |= before
            self.live |= given
            assert self.live - back - self.sums <= planned | waiting | named, story
            assert planned <= self.live | self.sums, story
            if words.startswith(("remove", "drop")) and self.seen.outcome.versions:
                assert not planned & removed, story
        self.live &= planned | waiting
        if planned:
            self.check_the_lines(story)

    def restated(self, old, new):
        """The old figures whose lines have a new one."""
        lines = {self.owners[figure] for figure in new}
        return {figure for figure in old - new if self.owners.get(figure) in lines}

    def check_the_lines(self, story):
        """Money goes only to lines that still have a figure of their own, and never to an income."""
        current = self.talk.current
        funded = {name.lower() for name, value in current.result.values.items() if Fraction(value)}
        assert funded <= {self.owners.get(each, "").lower() for each in self.planned} - {"side income"}, story


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in range(1, 12))])
async def test_every_figure_is_in_the_plan_or_named_and_the_plan_holds_no_other(room, seed):
    walk = Walk(room, seed)
    for _ in range(25):
        await walk.check_a_step()

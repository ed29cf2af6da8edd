"""Seeded random conversations of three people, who also click on any old button."""

import random

import pytest

from core.language.edit import names_in

LINES = ["rent", "groceries", "dining", "savings", "gym", "reserve"]
WORDS = [
    "{line} {amount}", "{line} >= {amount}", "{line} <= {amount}", "want {line} >= {amount}", "drop {n}",
    "total {amount}0", "what if {line} {amount}", "what if drop {n}", "make {n} soft", "make {n} hard",
    "undo", "undo", "redo", "adopt", "adopt v{n}", "back to v{n}", "compare v{n}", "why", "why {n}", "plan",
    "how high could {line} go", "new: total 900; {line} {amount}; rest fun", "always reserve >= {n}%",
    "remove standing {n}", "remove {line}", "agree", "copy 1",
]  # fmt: skip


def _a_message_later(position):
    """A request to confirm is open for one message only."""
    memo = position.memo
    if memo.question and not memo.question.lasting:
        memo = memo.model_copy(update={"question": memo.interrupted, "interrupted": None})
    return position.model_copy(update={"memo": memo})


async def _step(talk, rng, replies):
    who = rng.choice(["Ana", "Ben", "Cy"])
    seen = rng.choice(replies[-rng.choice([1, 1, 6]) :])
    labels = [label for label in seen.buttons if label not in ("Edit", "Chart", "Export", "New budget")]
    if labels and rng.random() < 0.35:
        return who, await talk.click(seen, rng.choice(labels), who)
    words = rng.choice(WORDS).format(
        line=rng.choice(LINES), amount=rng.randint(1, 9) * 100, n=rng.randint(1, 9)
    )
    return who, await talk.say(words, who)


@pytest.mark.parametrize(
    "seed", [*range(3), *(pytest.param(n, marks=pytest.mark.slow) for n in range(3, 40))]
)
async def test_no_order_of_requests_breaks_a_threads_promises(room, seed):
    rng = random.Random(seed)
    talk, first = await room.start()
    replies, subjects = [first], {}

    for _ in range(50):
        before = talk.thread.position
        who, seen = await _step(talk, rng, replies)
        replies.append(seen)

        if before.agreed and who not in ("Ana", before.agreed_by.name):
            assert talk.thread.position.current == before.current
        if seen.reply.kind == "error":
            assert not seen.outcome.versions and talk.thread.position == _a_message_later(before)
        for version in seen.outcome.versions:
            problem, numbers = version.problem, version.problem.rule_numbers()
            held = [rule.expression for rule in problem.constraints if rule.origin == "channel"]
            assert held == [rule.value for rule in room.standing] or "does not apply" in seen.text
            for rule in problem.constraints:
                assert subjects.setdefault(numbers[rule.id], names_in(rule.expression)) == names_in(
                    rule.expression
                )

"""Score the spreadsheet reader on a folder of budgets whose right readings are in its expected.jsonl.

    python -m tests.bench.sheets FOLDER                  as `allot solve FILE --total 80%` reads each
    python -m tests.bench.sheets FOLDER --relay RELAY    `fit this into 80%` in a thread, with a model

A case has `file` and `sum`, the figures of which one is right, and may have `read`, `range`, `range_sum`,
`sheet`, `names` and `currency`. A plan is right if it spends 80% of such a figure and cuts every line by that
share. A question is tried with each answer that it offers. With `--relay`, a model answers the requests in
the folder RELAY, as tests/bench/relay.py describes.
"""

import argparse
import asyncio
import json
import re
import shlex
from collections import Counter
from fractions import Fraction
from pathlib import Path

from bot.terminal.source import read_source
from core.agent.client import Claude
from core.agent.contract import Allowance
from core.conversation.state import ConversationSettings
from core.problem import ProblemError
from core.solver import solve
from tests.bench.relay import Relay
from tests.conversation.room import Room

AT_ONCE, ANSWERED, UNANSWERED = "right at once", "right after one answer", "no answer is right"
WRONG, REFUSED = "wrong", "refused"
_PATIENT = ConversationSettings(allowance=Allowance(seconds=86_400))
_SHARE, _CENT = Fraction(4, 5), Fraction(1, 100)


def cases(folder):
    return [json.loads(line) for line in (folder / "expected.jsonl").read_text("utf-8").splitlines()]


def is_right(problem, result, sums):
    """To within a cent, or a yen, for rounding."""
    if not result.has_plan or any(line.kind != "amount" for line in problem.variables):
        return False
    values = [Fraction(value) for value in result.values.values()]
    unit = _CENT if any("." in value for value in result.values.values()) else 1
    wishes = [rule.expression.rpartition("== ")[2] for rule in problem.constraints]
    is_even = len(wishes) == len(values) and all(
        re.fullmatch(r"[\d.]+", wish) and abs(value - _SHARE * Fraction(wish)) <= 2 * unit
        for value, wish in zip(values, wishes, strict=True)
    )
    return is_even and any(abs(sum(values) - _SHARE * Fraction(str(each))) <= 2 * unit for each in sums)


def slips(problem, case):
    """The names and the currency that a plan should have, and lacks."""
    names = " | ".join(line.name for line in problem.variables).casefold()
    lacking = [name for name in case.get("names", []) if " ".join(name.casefold().split()) not in names]
    currency = case.get("currency")
    return lacking + [currency] * (currency not in (None, problem.budgets[0].dimension))


def read(path, *words):
    """The problem, or else the answers that are offered. Raises ProblemError for a refusal."""
    try:
        return read_source(str(path), "80%", [*filter(None, words)], locale="en_US", currency="USD").problem
    except ProblemError as error:
        if offered := re.findall(r"^  --read (.*)$", str(error), re.MULTILINE):
            return [shlex.split(each)[0] for each in offered]
        raise


def solved_rightly(problem, sums):
    return not isinstance(problem, list) and is_right(problem, solve(problem), sums)


def answered_sums(case):
    return [*case["sum"], *filter(None, [case.get("range_sum")])]


def score(folder, case):
    """The verdict, and the plan that it is of."""
    path = folder / case["file"]
    try:
        found = read(path, case.get("read"))
    except ProblemError:
        return REFUSED, None
    if not isinstance(found, list):
        return AT_ONCE if solved_rightly(found, case["sum"]) else WRONG, found
    for words in found:
        if solved_rightly(problem := read(path, case.get("read"), words), answered_sums(case)):
            return ANSWERED, problem
    return UNANSWERED, None


async def play(folder, case, call_model):
    """As `score`, in a thread. The answers are tried with no model, as a click needs none."""
    talk = Room(call_model=call_model, settings=_PATIENT).thread()
    words = "; ".join(filter(None, ["fit this into 80%", case.get("read")]))
    seen = await talk.say(words, files={case["file"]: (folder / case["file"]).read_bytes()})
    if version := seen.outcome.shown:
        is_so = is_right(version.problem, version.result, case["sum"])
        return AT_ONCE if is_so else WRONG, version.problem
    if seen.reply is None or seen.reply.kind != "question":
        return REFUSED, None
    talk.room.call_model = None
    for label in [label for label in seen.buttons if label[0].isdigit()]:
        version = (await talk.say(seen.action(label).says)).outcome.shown
        if version and is_right(version.problem, version.result, answered_sums(case)):
            return ANSWERED, version.problem
    return UNANSWERED, None


async def play_all(folder, relay_folder):
    with Relay(relay_folder) as relay:
        async with Claude(relay.api_key, relay.url, max_retries=0) as client:
            return await asyncio.gather(*(play(folder, case, client.call) for case in cases(folder)))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--relay", type=Path)
    given = parser.parse_args()
    listed = cases(given.folder)
    if given.relay:
        scores = asyncio.run(play_all(given.folder, given.relay))
    else:
        scores = [score(given.folder, case) for case in listed]
    for case, (verdict, problem) in zip(listed, scores, strict=True):
        lacking = slips(problem, case) if problem else []
        print(f"{verdict:24}{case['file']}" + f"  (lacks {', '.join(lacking)})" * bool(lacking))
    counts = Counter(verdict for verdict, _problem in scores)
    print("; ".join(f"{each}: {counts[each]}" for each in (AT_ONCE, ANSWERED, UNANSWERED, WRONG, REFUSED)))


if __name__ == "__main__":
    main()

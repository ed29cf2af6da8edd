"""How long the reply to a one-figure change is: `python -m tests.bench.replies`."""

import asyncio
from statistics import median

from core.report.text import as_text
from tests.conversation.room import Room

CHANGES = {
    "total 5000; rent 2200; groceries 600; want dining >= 400; want savings >= 2000": [
        "rent 2300",
        "total 5500",
        "groceries 550",
    ],
    "total 3200; rent 1400; groceries 500; phone 45; car 300; gym 40; want savings >= 600; rest fun": [
        "phone 60",
        "total 3000",
        "rent 1750",
    ],
    "total 15000; let people = 22; count rooms: 480; 2 * rooms >= people; food = 90 * people; bus 1200; "
    "want party >= 2500; want gifts >= 800; keep rest": ["let people = 26", "bus 1500", "total 11000"],
    "total 60000; staff 30000; rent 9000; insurance 1800; audit 2500; software 1200; utilities 2100; "
    "want training >= 4000; want travel >= 5000; want events >= 3500; want reserve >= 3000": [
        "staff 32000",
        "total 64000",
        "audit 2000",
    ],
}


async def main() -> None:
    replies = []
    for budget, changes in CHANGES.items():
        for change in changes:
            talk, _ = await Room().start(budget)
            reply = (await talk.say(change)).reply
            assert reply.kind == "plan"
            replies.append(as_text(reply).splitlines())
    written = [sum(map(bool, lines)) for lines in replies]
    print(f"{len(replies)} replies. Lines with text: median {median(written)}, most {max(written)}.")
    print(f"With blank lines: median {median(map(len, replies))}.")


if __name__ == "__main__":
    asyncio.run(main())

"""A run's scores, for people and for programs."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict
from decimal import Decimal

from bot.evaluate.play import Played
from core.report.reply import Item, PlanRow, Reply, Section

_HEADINGS = {
    "type": "Reply type",
    "amounts": "Forced amounts",
    "dropped": "Dropped wishes",
    "figures": "Figures in answers",
    "command": "Command run",
    "periods": "Figures by period",
    "ledger": "Ledger figures",
    "words": "Words in answers",
}
_EXCERPT = 200


def as_json(model: str, played: Sequence[Played]) -> str:
    summary = {
        "model": model,
        "turns": len(played),
        "right": sum(turn.right for turn in played),
        "scores": {name: dict(zip(("right", "of"), _score(played, name), strict=True)) for name in _HEADINGS},
        "invented": sum(len(turn.invented) for turn in played),
        "calls": sum(turn.calls for turn in played),
        "tokens": sum(turn.tokens for turn in played),
        "usd": sum(turn.usd for turn in played),
        "played": [asdict(turn) | {"right": turn.right} for turn in played],
    }
    return json.dumps(summary, indent=2, default=lambda dollars: f"{dollars:f}")


def details(played: Sequence[Played]) -> Reply:
    wrong = [_item(turn, _complaints(turn)) for turn in played if not turn.right or turn.invented]
    asked = [
        _item(turn, [f"Should be about: {turn.about}", f"Reply: {_excerpt(turn.reply)}"])
        for turn in played
        if turn.right and turn.about and turn.type == "question"
    ]
    sections = [
        Section(kind="list", title="Questions, whose subject is for you to judge", items=asked),
        Section(kind="conflict", title="Faults", items=wrong),
    ]
    return Reply(kind="answer", sections=[section for section in sections if section.items])


def scores(model: str, played: Sequence[Played]) -> Reply:
    turns, conversations = len(played), len({turn.case for turn in played})
    dollars = sum((turn.usd for turn in played), Decimal(0))
    rows = [
        _share("Turns right", sum(turn.right for turn in played), turns),
        *(
            _share(label, *score).model_copy(update={"role": "member"})
            for name, label in _HEADINGS.items()
            if (score := _score(played, name))[1]
        ),
        PlanRow(label="Invented figures", figure=str(sum(len(turn.invented) for turn in played))),
        PlanRow(label="Model calls per turn", figure=f"{sum(turn.calls for turn in played) / turns:.2f}"),
        PlanRow(label="Tokens per turn", figure=f"{sum(turn.tokens for turn in played) / turns:,.0f}"),
        PlanRow(label="Dollars per turn", figure=f"{dollars / turns:.4f}"),
    ]
    return Reply(kind="answer", title=model, summary=f"Conversations: {conversations}", rows=rows)


def _score(played: Sequence[Played], heading: str) -> tuple[int, int]:
    scored = [turn.faults[heading] for turn in played if heading in turn.faults]
    return scored.count([]), len(scored)


def _share(label: str, right: int, of: int) -> PlanRow:
    return PlanRow(label=label, figure=f"{right} of {of}", share=f"{right / of:.1%}")


def _complaints(turn: Played) -> Iterator[str]:
    yield from dict.fromkeys(fault for faults in turn.faults.values() for fault in faults)
    if turn.invented:
        yield f"Nobody gave: {', '.join(turn.invented)}"
    if turn.reply:
        yield f"Reply: {_excerpt(turn.reply)}"


def _item(turn: Played, lines: Iterable[str]) -> Item:
    return Item(text=f"{turn.case}, turn {turn.turn}: {_excerpt(turn.said)}", details=list(lines))


def _excerpt(text: str) -> str:
    line = " ".join(text.split())
    return line if len(line) <= _EXCERPT else f"{line[:_EXCERPT]}…"

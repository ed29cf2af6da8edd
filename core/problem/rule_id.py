"""What a rule's id says about the rule. Ids are stored and published as text; only this file spells them."""

from typing import Literal, NamedTuple, Self

Side = Literal["lower", "upper"]
RuleKind = Literal["budget", Side, "constraint"]
OPERATORS: dict[Side, str] = {"lower": ">=", "upper": "<="}
"""How a line is compared with each of its bounds."""
_PREFIXED: tuple[RuleKind, ...] = ("budget", *OPERATORS)


class RuleId(NamedTuple):
    """`str()` of it is the id: `budget:USD`, `lower:rent`, `upper:rent`, or a constraint's own."""

    kind: RuleKind
    subject: str
    """A budget's dimension, a bound's line, or all of a constraint's id."""

    @classmethod
    def parse(cls, text: str) -> Self:
        for kind in _PREFIXED:
            if text.startswith(f"{kind}:"):
                return cls(kind, text[len(kind) + 1 :])
        return cls("constraint", text)

    @property
    def side(self) -> Side | None:
        """Which bound it is, if it is one."""
        return self.kind if self.kind == "lower" or self.kind == "upper" else None

    def __str__(self) -> str:
        return self.subject if self.kind == "constraint" else f"{self.kind}:{self.subject}"

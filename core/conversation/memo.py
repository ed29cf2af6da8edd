"""What one turn leaves for the next."""

from typing import TYPE_CHECKING, Annotated, Any, ClassVar

from pydantic import BaseModel, ConfigDict, SerializeAsAny

from core.problem.model import Record
from core.problem.sheet import SheetMapping
from core.problem.stored import upgrades
from core.problem.tagged import Tagged, any_member

if TYPE_CHECKING:
    from core.conversation.state import Outcome
    from core.conversation.turn import Turn


class Question(Tagged):
    """What a conversation is waiting for. A handler opens one by returning it as `Outcome.asks`."""

    tag: ClassVar[str] = "kind"
    lasting: ClassVar[bool] = False
    """Whether it stays open until there is a new version. Otherwise only the next message can answer it."""

    kind: str

    async def answer(self, turn: "Turn") -> "Outcome | None":
        """What the turn's words do as an answer. Null when they are none, and are to be read as usual."""
        return None


AnyQuestion = Annotated[SerializeAsAny[Question], any_member(Question)]


class Sheet(Record):
    """A spreadsheet, and how it was read."""

    message: str = ""
    """The id of the message that brought it. Format 1 has none, and no sheet in its versions."""
    name: str
    sender: str
    layout: str = ""
    """What Claude is told of it, kept so that the file is not opened again for every message."""
    mapping: SheetMapping = SheetMapping()
    rules: str = ""
    """Quick syntax that came with it, to apply to the lines."""
    built: tuple[int, ...] = ()
    """The versions that were built straight from it."""


class Outage(Record):
    """The last notice that Claude could not be asked."""

    cause: str
    age: int = 0
    """How many messages have followed it."""
    last_word: bool = True
    """Whether Allot has said nothing since."""


class Language(Record):
    code: str
    chosen: bool = False
    """Whether a person asked for it. Otherwise Claude saw it, and may see another."""


def _one_question(old: dict[str, Any]) -> dict[str, Any]:
    new, sheet, awaited = dict(old), old.get("sheet"), old.get("awaited")
    new.pop("awaited", None)
    if sheet:
        new["sheet"] = {key: value for key, value in sheet.items() if key != "asking"}
        new["interrupted" if awaited else "question"] = {"kind": "file"} if sheet.get("asking") else None
    return new | {"question": awaited | {"kind": "confirmation"}} if awaited else new


class Memo(BaseModel):
    model_config = ConfigDict(extra="forbid")

    offered: int | None = None
    """The version that a bare `adopt` means."""
    question: AnyQuestion | None = None
    interrupted: AnyQuestion | None = None
    """A lasting question that is open again after that one."""
    sheet: Sheet | None = None
    """The spreadsheet in hand: one that no version has been built from yet, or else the plan's."""
    outage: Outage | None = None
    language: Language | None = None

    _upgrades = upgrades({2: _one_question})

    def follow(self, number: int, source: Sheet | None) -> None:
        """The plan is now this version, which was built from `source`."""
        held = self.sheet
        if held and source and held.message == source.message:
            self.sheet = source.model_copy(update={"layout": held.layout})
        elif not held or (held.built and (held.message or source or number < held.built[0])):
            self.sheet = source

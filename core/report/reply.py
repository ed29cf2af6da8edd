"""The only things an adapter draws. Every string here is plain text, to be shown as it is."""

from collections.abc import Callable
from typing import Literal

from pydantic import ConfigDict, Field, field_validator

from core.problem.intents import AnyIntent
from core.problem.model import Record, unwritten
from core.report.strings import undirected


class Action(Record):
    """What a button or a form does. It is stored; only its token goes to the platform."""

    intent: AnyIntent | None = None
    says: str | None = None
    """Words to take as the clicker's own message: a suggested answer."""
    form: Literal["edit", "new", "answer"] | None = None
    draft: dict[str, str] = Field(default_factory=dict)
    """What was typed into the form, to open it again after a mistake."""
    version: int | None = None
    """The version that was current when this was offered, if acting on a newer one would be wrong."""
    confirms: bool = False
    """Whether it answers a request to confirm, and so stops working once someone has said no."""


class Drawn(Record):
    """Its texts hold no direction control, whoever worded them and whenever they were stored."""

    @field_validator("*")
    @classmethod
    def _undirected(cls, value: object) -> object:
        if isinstance(value, list):
            return [undirected(each) if isinstance(each, str) else each for each in value]
        return undirected(value) if isinstance(value, str) else value


class Button(Drawn):
    label: str
    action: Action
    style: Literal["plain", "primary", "danger"] = "plain"
    token: str = ""
    """At most 40 letters, digits, `-` and `_`. It is set when the reply is stored."""

    @property
    def opens_form(self) -> bool:
        return self.action.form is not None


class PlanRow(Drawn):
    label: str
    figure: str
    share: str = ""
    """Such as `44%`."""
    bar: float = 0.0
    """The length of this row's bar, from 0 to 1."""
    note: str = ""
    """Such as `9 rooms × $480` or `was $2,000`."""
    role: Literal["line", "group", "member", "unallocated"] = "line"
    """A `group` row is a heading with a subtotal; its `member` rows follow it."""


class TableRow(Drawn):
    cells: list[str]
    """A label, then figures."""
    role: Literal["line", "total", "warning"] = "line"


class Table(Drawn):
    """Figures in columns, such as lines by periods. Every row has a cell for each heading."""

    headings: list[str]
    rows: list[TableRow]


class Item(Drawn):
    text: str
    number: int | None = None
    note: str = ""
    """A short aside, such as `priority 2 · got $1,800, $200 short`."""
    details: list[str] = Field(default_factory=list)
    link: str | None = None
    """An address that a platform gave for a thread, never one that a person typed."""
    buttons: list[Button] = Field(default_factory=list)


class Section(Drawn):
    kind: Literal["changes", "hard", "kept", "dropped", "conflict", "fixes", "list", "examples"]
    title: str
    items: list[Item] = Field(default_factory=list)
    note: str = ""
    """Shown after the items: `None` for an empty section, or how many more are in the file."""
    folded: int | None = None
    """In the short reply to a change, how many rules the note counts in place of listing them."""

    @property
    def is_one_line(self) -> bool:
        """Whether to draw its note beside its title."""
        return self.folded is not None and not self.items


class File(Record):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    name: str
    media_type: str
    data: bytes
    alt_text: str = ""


class Reply(Drawn):
    """Drawn in the order of its fields."""

    kind: Literal["plan", "no_plan", "question", "answer", "error"]
    title: str = ""
    """Such as `Monthly budget · v2`."""
    summary: str = ""
    """Such as `$5,000 allocated of $5,000`."""
    paragraphs: list[str] = Field(default_factory=list)
    rows: list[PlanRow] = Field(default_factory=list)
    tables: list[Table] = Field(default_factory=list)
    grid: Table | None = unwritten()
    """All that `tables` fold, to be drawn in their place where there is room."""
    sections: list[Section] = Field(default_factory=list)
    footnotes: list[str] = Field(default_factory=list)
    buttons: list[Button] = Field(default_factory=list)
    files: list[File] = Field(default_factory=list)

    @property
    def all_buttons(self) -> list[Button]:
        """Those beside its items, then its own."""
        inline = [button for section in self.sections for item in section.items for button in item.buttons]
        return inline + self.buttons

    def with_buttons(self, change: Callable[[list[Button]], list[Button]]) -> "Reply":
        """A copy with each of its lists of buttons changed, in that order."""

        def changed(section: Section) -> Section:
            items = [item.model_copy(update={"buttons": change(item.buttons)}) for item in section.items]
            return section.model_copy(update={"items": items})

        sections = list(map(changed, self.sections))
        return self.model_copy(update={"sections": sections, "buttons": change(self.buttons)})


class Option(Drawn):
    value: str
    label: str


class FormField(Drawn):
    name: str
    label: str
    """At most 45 characters."""
    value: str = ""
    hint: str = ""
    """At most 100 characters."""
    required: bool = False
    multiline: bool = False
    options: list[Option] = Field(default_factory=list, max_length=25)
    """When there are any, the field is a choice among them."""


class Form(Drawn):
    title: str = Field(max_length=24)
    submit: str = Field(max_length=24)
    fields: list[FormField] = Field(min_length=1, max_length=5)
    token: str = ""
    """Comes back with the submitted fields. Empty for the form that starts a new budget."""

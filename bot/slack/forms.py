"""A Form as a modal, and a submitted modal as field values."""

from bot.slack.api import Json
from bot.slack.blocks import plain_text
from bot.typed_text import straight_quotes
from core.i18n import _
from core.incoming import Address
from core.problem.model import Record
from core.problem.stored import dump, load
from core.report.reply import Form, FormField

CALLBACK = "form"


class _Carried(Record):
    """A submission names no channel, so the modal carries its own address."""

    token: str
    address: Address


def modal(form: Form, address: Address) -> Json:
    return {
        "type": "modal",
        "callback_id": CALLBACK,
        "title": plain_text(form.title, 24),
        "submit": plain_text(form.submit, 24),
        "close": plain_text(_("Cancel"), 24),
        "private_metadata": dump(_Carried(token=form.token, address=address)),
        "blocks": [_input(field) for field in form.fields],
    }


def submitted(view: Json) -> tuple[Address, str, dict[str, str]]:
    """The form's address, its token and its values."""
    carried = load(_Carried, view["private_metadata"])
    fields = {name: _entered(state["value"]) for name, state in view["state"]["values"].items()}
    return carried.address, carried.token, fields


def _entered(state: Json) -> str:
    value: str = (state.get("selected_option") or state).get("value") or ""
    return straight_quotes(value)


def _input(field: FormField) -> Json:
    block = {
        "type": "input",
        "block_id": field.name,
        "label": plain_text(field.label, 2000),
        "optional": not field.required,
        "element": {"action_id": "value"} | (_select(field) if field.options else _text_box(field)),
    }
    return block | ({"hint": plain_text(field.hint, 2000)} if field.hint else {})


def _text_box(field: FormField) -> Json:
    box: Json = {"type": "plain_text_input", "multiline": field.multiline}
    return box | ({"initial_value": field.value} if field.value else {})


def _select(field: FormField) -> Json:
    options = {
        option.value: {"text": plain_text(option.label, 75), "value": option.value}
        for option in field.options
    }
    select: Json = {"type": "static_select", "options": list(options.values())}
    return select | ({"initial_option": options[field.value]} if field.value in options else {})

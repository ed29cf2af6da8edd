"""A form, as one prompt after another."""

from bot.terminal.draw import plain
from bot.terminal.keyboard import Keyboard
from core.i18n import _
from core.report.reply import Form, FormField

_CANCEL, _CLEAR = "/cancel", "/clear"


class _Cancelled(Exception):
    pass


async def fill(form: Form, keyboard: Keyboard) -> dict[str, str] | None:
    """Each field's answer, or None if the form was cancelled. Raises EOFError."""
    keyboard.console.print(plain(form.title, "bold"))
    keys = _(
        "Enter keeps what is shown, {clear} empties it, {cancel} leaves the form.",
        clear=_CLEAR,
        cancel=_CANCEL,
    )
    keyboard.console.print(plain(keys, "dim"))
    try:
        return {field.name: await _ask(field, keyboard) for field in form.fields}
    except _Cancelled:
        return None


async def _ask(field: FormField, keyboard: Keyboard) -> str:
    for line, style in _introduction(field):
        keyboard.console.print(plain(line, style))
    while True:
        typed = await _typed(field, keyboard)
        value = "" if typed == _CLEAR else _chosen(field, typed) if typed else field.value
        if value is None:
            keyboard.console.print(plain(_("Type a number from 1 to {last}.", last=len(field.options))))
        elif field.required and not value:
            keyboard.console.print(plain(_("This one needs an answer, or {cancel}.", cancel=_CANCEL)))
        else:
            return value


def _introduction(field: FormField) -> list[tuple[str, str]]:
    lines = [("", ""), (field.label, "bold"), *([(field.hint, "dim")] if field.hint else [])]
    for number, option in enumerate(field.options, start=1):
        label = _("{choice} (now)", choice=option.label) if option.value == field.value else option.label
        lines.append((f"  [{number}] {label}", ""))
    if not field.options:
        lines += [(f"  {line}", "") for line in field.value.splitlines()]
    if field.multiline:
        replaces = [_("What you type replaces all of this.")] if field.value else []
        lines.append((" ".join([*replaces, _("End with an empty line.")]), "dim"))
    return lines


async def _typed(field: FormField, keyboard: Keyboard) -> str:
    lines: list[str] = []
    while line := (await keyboard.line("? ")).strip():
        if line == _CANCEL:
            raise _Cancelled
        lines.append(line)
        if not field.multiline or lines == [_CLEAR]:
            break
    return "\n".join(lines)


def _chosen(field: FormField, typed: str) -> str | None:
    if not field.options:
        return typed
    by_label = {option.label.casefold(): option.value for option in field.options}
    by_number = {str(number): option.value for number, option in enumerate(field.options, start=1)}
    return (by_label | by_number).get(typed.casefold())

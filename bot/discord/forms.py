"""A Form as a modal, and a submitted modal as its fields."""

from collections.abc import Iterable, Mapping
from typing import Any

import discord
from discord import ui

from bot.discord.markup import clip, length
from bot.typed_text import straight_quotes
from core.report.reply import Form, FormField

MAX_VALUE = 4_000
SUBMIT = "submit"


def fits(form: Form) -> bool:
    """A value is never cut to fit: submitting what remained would delete the rest."""
    return all(length(field.value) <= MAX_VALUE for field in form.fields)


def modal(form: Form) -> ui.Modal:
    drawn = ui.Modal(title=clip(form.title, 45) or "Allot", custom_id=f"{SUBMIT}:{form.token}")
    for field in form.fields:
        hint = clip(field.hint, 100) or None
        drawn.add_item(ui.Label(text=clip(field.label, 45) or "…", description=hint, component=_input(field)))
    # As with buttons, a submission is understood from its custom id, even after a restart.
    drawn.stop()
    return drawn


def _input(field: FormField) -> ui.Item[Any]:
    if field.options:
        options = [
            discord.SelectOption(
                label=clip(each.label, 100) or "…", value=each.value, default=each.value == field.value
            )
            for each in field.options
        ]
        return ui.Select(
            custom_id=field.name, options=options, required=field.required, min_values=int(field.required)
        )
    style = discord.TextStyle.paragraph if field.multiline else discord.TextStyle.short
    return ui.TextInput(
        custom_id=field.name, style=style, default=field.value or None, required=field.required
    )


def submitted(labels: Iterable[Mapping[str, Any]]) -> dict[str, str]:
    inputs = [label["component"] for label in labels]
    return {each["custom_id"]: _entered(each) for each in inputs}


def _entered(component: Mapping[str, Any]) -> str:
    return straight_quotes(component.get("value") or "".join(component.get("values") or []))

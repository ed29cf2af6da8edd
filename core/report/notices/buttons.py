"""The buttons that several replies share."""

from collections.abc import Mapping
from typing import Literal

from core.i18n import _
from core.problem.intents import Intent, Show
from core.report.reply import Action, Button

FormName = Literal["edit", "new", "answer"]


def button(
    label: str,
    intent: Intent,
    version: int | None = None,
    style: Literal["plain", "primary", "danger"] = "plain",
) -> Button:
    """One that would overwrite newer work carries the `version` that it is offered on."""
    return Button(label=label, action=Action(intent=intent, version=version), style=style)


def show_plan() -> Button:
    return button(_("Show the plan"), Show(what="plan"))


def new_budget() -> Button:
    return Button(label=_("New budget"), action=Action(form="new"), style="primary")


def recent_plans() -> Button:
    return button(_("Recent plans"), Show(what="plans"))


def standing_rules() -> Button:
    return button(_("Standing rules"), Show(what="standing"))


def suggestion(words: str, version: int) -> Button:
    return Button(label=words, action=Action(says=words, version=version))


def answer(question: str) -> Button:
    return Button(
        label=_("Answer"), action=Action(form="answer", draft={"question": question}), style="primary"
    )


def reopen(form: FormName, draft: Mapping[str, str], version: int | None = None) -> Button:
    action = Action(form=form, draft=dict(draft), version=version)
    return Button(label=_("Back to what I typed"), action=action, style="primary")


def what_if(version: int) -> Button:
    question = _("What would you like to try? For example: {example}", example="total 5500")
    draft = {"question": question, "opening": "what if", "answer": "what if "}
    return Button(label=_("What if"), action=Action(form="answer", draft=draft, version=version))

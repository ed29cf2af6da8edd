"""The buttons under a reply. One that would overwrite newer work carries the version it was offered on."""

from collections.abc import Mapping, Sequence
from typing import Literal

from core.i18n import _
from core.problem.intents import Adopt, Agree, CopyPlan, Export, Forget, Probe, Restore, Revise, Share, Show
from core.report.reply import Action, Button

FormName = Literal["edit", "new", "answer"]


def edit(version: int) -> Button:
    return Button(label=_("Edit"), action=Action(form="edit", version=version))


def undo(version: int) -> Button:
    return Button(label=_("Undo"), action=Action(intent=Restore(), version=version))


def redo(version: int) -> Button:
    return Button(label=_("Redo"), action=Action(intent=Restore(direction="redo"), version=version))


def agree(version: int) -> Button:
    return Button(label=_("Agree"), action=Action(intent=Agree(), version=version))


def adopt(offered: int, version: int) -> Button:
    action = Action(intent=Adopt(version=offered), version=version)
    return Button(label=_("Adopt"), action=action, style="primary")


def chart(version: int) -> Button:
    return Button(label=_("Chart"), action=Action(intent=Show(what="chart"), version=version))


def export(version: int) -> Button:
    return Button(label=_("Export"), action=Action(intent=Export(), version=version))


def share(version: int) -> Button:
    return Button(
        label=_("Share to channel"), action=Action(intent=Share(), version=version), style="primary"
    )


def copy(plan_id: int) -> Button:
    return Button(label=_("Copy"), action=Action(intent=CopyPlan(plan_id=plan_id)))


def forget(plan_id: int | None = None) -> Button:
    """With no number, the plan that it is under."""
    return Button(label=_("Forget"), action=Action(intent=Forget(what=plan_id or "here")))


def forget_commands() -> Button:
    return Button(label=_("Forget all"), action=Action(intent=Forget(what="commands")))


def apply_standing(version: int) -> Button:
    return Button(label=_("Update this plan"), action=Action(intent=Revise(edits=[]), version=version))


def ask_without(numbers: Sequence[int], probe: Probe, version: int) -> Button:
    one = len(numbers) == 1
    label = _("Ask without rule {number}", number=numbers[0]) if one else _("Ask without those rules")
    return Button(label=label, action=Action(intent=probe, version=version))


def show_plan() -> Button:
    return Button(label=_("Show the plan"), action=Action(intent=Show(what="plan")))


def new_budget() -> Button:
    return Button(label=_("New budget"), action=Action(form="new"), style="primary")


def recent_plans() -> Button:
    return Button(label=_("Recent plans"), action=Action(intent=Show(what="plans")))


def standing_rules() -> Button:
    return Button(label=_("Standing rules"), action=Action(intent=Show(what="standing")))


def suggestion(words: str, version: int) -> Button:
    return Button(label=words, action=Action(says=words, version=version))


def answer(question: str) -> Button:
    return Button(
        label=_("Answer"), action=Action(form="answer", draft={"question": question}), style="primary"
    )


def reopen(form: FormName, draft: Mapping[str, str], version: int | None = None) -> Button:
    action = Action(form=form, draft=dict(draft), version=version)
    return Button(label=_("Back to what I typed"), action=action, style="primary")

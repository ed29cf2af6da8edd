"""The buttons under a reply. One that would overwrite newer work carries the version it was offered on."""

from collections.abc import Mapping, Sequence
from typing import Literal

from core.problem.intents import Adopt, Agree, CopyPlan, Export, Forget, Probe, Restore, Revise, Share, Show
from core.report.reply import Action, Button

FormName = Literal["edit", "new", "answer"]


def edit(version: int) -> Button:
    return Button(label="Edit", action=Action(form="edit", version=version))


def undo(version: int) -> Button:
    return Button(label="Undo", action=Action(intent=Restore(), version=version))


def redo(version: int) -> Button:
    return Button(label="Redo", action=Action(intent=Restore(direction="redo"), version=version))


def agree(version: int) -> Button:
    return Button(label="Agree", action=Action(intent=Agree(), version=version))


def adopt(offered: int, version: int) -> Button:
    action = Action(intent=Adopt(version=offered), version=version)
    return Button(label="Adopt", action=action, style="primary")


def chart(version: int) -> Button:
    return Button(label="Chart", action=Action(intent=Show(what="chart"), version=version))


def export(version: int) -> Button:
    return Button(label="Export", action=Action(intent=Export(), version=version))


def share(version: int) -> Button:
    return Button(label="Share to channel", action=Action(intent=Share(), version=version), style="primary")


def copy(plan_id: int) -> Button:
    return Button(label="Copy", action=Action(intent=CopyPlan(plan_id=plan_id)))


def forget(plan_id: int | None = None) -> Button:
    """With no number, the plan that it is under."""
    return Button(label="Forget", action=Action(intent=Forget(what=plan_id or "here")))


def forget_commands() -> Button:
    return Button(label="Forget all", action=Action(intent=Forget(what="commands")))


def apply_standing(version: int) -> Button:
    return Button(label="Update this plan", action=Action(intent=Revise(edits=[]), version=version))


def ask_without(numbers: Sequence[int], probe: Probe, version: int) -> Button:
    which = f"rule {numbers[0]}" if len(numbers) == 1 else "those rules"
    return Button(label=f"Ask without {which}", action=Action(intent=probe, version=version))


def show_plan() -> Button:
    return Button(label="Show the plan", action=Action(intent=Show(what="plan")))


def new_budget() -> Button:
    return Button(label="New budget", action=Action(form="new"), style="primary")


def recent_plans() -> Button:
    return Button(label="Recent plans", action=Action(intent=Show(what="plans")))


def standing_rules() -> Button:
    return Button(label="Standing rules", action=Action(intent=Show(what="standing")))


def suggestion(words: str, version: int) -> Button:
    return Button(label=words, action=Action(says=words, version=version))


def answer(question: str) -> Button:
    return Button(label="Answer", action=Action(form="answer", draft={"question": question}), style="primary")


def reopen(form: FormName, draft: Mapping[str, str], version: int | None = None) -> Button:
    action = Action(form=form, draft=dict(draft), version=version)
    return Button(label="Back to what I typed", action=action, style="primary")

"""The forms: a new budget, a change to the rules, and an answer where there is no thread to type in."""

from collections.abc import Mapping

from core.i18n import N_, _
from core.problem.errors import ProblemError
from core.report.notices.refusals import form_needs
from core.report.reply import Form, FormField, Option
from core.report.strings import clipped, one_line

_MOST_OPTIONS = 25
_STRENGTHS = {
    "keep": N_("Leave as it is"),
    "hard": N_("Hard: a must"),
    "soft": N_("Soft: a wish"),
    "remove": N_("Remove it"),
}
_ONE_A_LINE = N_("One a line, such as: {example}")


def _form(title: str, submit: str, fields: list[FormField], draft: Mapping[str, str]) -> Form:
    def filled(field: FormField) -> FormField:
        value = draft.get(field.name, "")
        offered = not field.options or any(option.value == value for option in field.options)
        return field.model_copy(update={"value": value}) if offered else field

    return Form(title=title, submit=submit, fields=list(map(filled, fields)))


def new_form(draft: Mapping[str, str]) -> Form:
    fields = [
        FormField(
            name="total",
            label=_("Total"),
            hint=_("Such as {money} or {time}", money="$5,000", time="120 hours"),
            required=True,
        ),
        FormField(
            name="musts",
            label=_("Musts"),
            hint=_(_ONE_A_LINE, example="rent 2200, groceries at least 600, rest fun"),
            multiline=True,
        ),
        FormField(
            name="wishes",
            label=_("Wishes, most important first"),
            hint=_(_ONE_A_LINE, example="dining at least 400, savings at least 40%"),
            multiline=True,
        ),
    ]
    return _form(_("New budget"), _("Solve"), fields, draft)


def edit_form(version: int, rules: Mapping[int, str], draft: Mapping[str, str]) -> Form:
    """A few rules are offered as a list. Among more, one is named by its number."""
    options = [
        Option(value=str(n), label=clipped(one_line(f"{n}. {text}"), 75)) for n, text in sorted(rules.items())
    ]
    listed = len(options) <= _MOST_OPTIONS
    fields = [
        FormField(
            name="rule",
            label=_("Rule"),
            hint="" if listed else _("Its number in the plan, such as 5"),
            options=options if listed else [],
        ),
        FormField(
            name="text",
            label=_("Change it to"),
            hint=_("Such as: {rule}, or {total}", rule="dining at least 450", total="total 5500"),
        ),
        FormField(
            name="strength",
            label=_("Hard, soft or remove"),
            options=[Option(value=value, label=_(label)) for value, label in _STRENGTHS.items()],
        ),
        FormField(name="priority", label=_("Priority"), hint=_("For a wish. 1 matters more than 2")),
        FormField(
            name="more",
            label=_("Other changes"),
            hint=_(_ONE_A_LINE, example="want travel >= 300, drop 7, make 4 hard"),
            multiline=True,
        ),
    ]
    return _form(_("Edit v{version}", version=version), _("Apply"), fields, draft)


def answer_form(draft: Mapping[str, str]) -> Form:
    hint = clipped(one_line(draft.get("question", "")), 100)
    field = FormField(name="answer", label=_("Your answer"), hint=hint, required=True, multiline=True)
    return _form("Allot", _("Send"), [field], draft)


def new_budget_prose(total: str, musts: str, wishes: str) -> str:
    """The new-budget form as Claude is given it."""
    parts = {"A new budget. Total: ": total, "Musts:\n": musts, "Wishes, most important first:\n": wishes}
    return "\n".join(label + text for label, text in parts.items() if text)


def needs_total() -> ProblemError:
    return form_needs(_("Total"), _("Give the total to share out, such as {example}.", example="$5,000"))


def needs_rule() -> ProblemError:
    return form_needs(_("Rule"), _("Say which rule to change, by its number in the plan."))


def needs_change() -> ProblemError:
    return form_needs(
        _("Change it to"), _("Nothing was filled in. Give the new rule, a strength or a priority.")
    )


def needs_whole_priority() -> ProblemError:
    return form_needs(_("Priority"), _("A priority is a whole number, such as 2."))


def hard_has_no_priority() -> ProblemError:
    return form_needs(_("Priority"), _("Only a wish has a priority. Choose soft, or leave this empty."))


def removed_or_changed() -> ProblemError:
    return form_needs(
        _("Change it to"), _("A rule can be changed or removed, not both. Clear one of the two.")
    )

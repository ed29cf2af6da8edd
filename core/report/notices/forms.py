"""The forms: a new budget, a change to the rules, and an answer where there is no thread to type in."""

from collections.abc import Mapping

from core.problem.errors import ProblemError
from core.report.notices.refusals import form_needs
from core.report.reply import Form, FormField, Option

_MOST_OPTIONS = 25
_STRENGTHS = {"keep": "Leave as it is", "hard": "Hard: a must", "soft": "Soft: a wish", "remove": "Remove it"}


def _clip(text: str, most: int) -> str:
    text = " ".join(text.split())
    return text if len(text) <= most else text[: most - 1] + "…"


def _form(title: str, submit: str, fields: list[FormField], draft: Mapping[str, str]) -> Form:
    def filled(field: FormField) -> FormField:
        value = draft.get(field.name, "")
        offered = not field.options or any(option.value == value for option in field.options)
        return field.model_copy(update={"value": value}) if offered else field

    return Form(title=title, submit=submit, fields=list(map(filled, fields)))


def new_form(draft: Mapping[str, str]) -> Form:
    fields = [
        FormField(name="total", label="Total", hint="Such as $5,000 or 120 hours", required=True),
        FormField(
            name="musts",
            label="Musts",
            hint="One a line, such as: rent 2200, groceries at least 600, rest fun",
            multiline=True,
        ),
        FormField(
            name="wishes",
            label="Wishes, most important first",
            hint="One a line, such as: dining at least 400, savings at least 40%",
            multiline=True,
        ),
    ]
    return _form("New budget", "Solve", fields, draft)


def edit_form(version: int, rules: Mapping[int, str], draft: Mapping[str, str]) -> Form:
    """A few rules are offered as a list. Among more, one is named by its number."""
    options = [Option(value=str(n), label=_clip(f"{n}. {text}", 75)) for n, text in sorted(rules.items())]
    listed = len(options) <= _MOST_OPTIONS
    fields = [
        FormField(
            name="rule",
            label="Rule",
            hint="" if listed else "Its number in the plan, such as 5",
            options=options if listed else [],
        ),
        FormField(name="text", label="Change it to", hint="Such as: dining at least 450, or total 5500"),
        FormField(
            name="strength",
            label="Hard, soft or remove",
            options=[Option(value=value, label=label) for value, label in _STRENGTHS.items()],
        ),
        FormField(name="priority", label="Priority", hint="For a wish. 1 matters more than 2"),
        FormField(
            name="more",
            label="Other changes",
            hint="One a line, such as: want travel >= 300, drop 7, make 4 hard",
            multiline=True,
        ),
    ]
    return _form(f"Edit v{version}", "Apply", fields, draft)


def answer_form(draft: Mapping[str, str]) -> Form:
    hint = _clip(draft.get("question", ""), 100)
    field = FormField(name="answer", label="Your answer", hint=hint, required=True, multiline=True)
    return _form("Allot", "Send", [field], draft)


def new_budget_prose(total: str, musts: str, wishes: str) -> str:
    """The new-budget form as Claude is given it."""
    parts = {"A new budget. Total: ": total, "Musts:\n": musts, "Wishes, most important first:\n": wishes}
    return "\n".join(label + text for label, text in parts.items() if text)


def needs_total() -> ProblemError:
    return form_needs("Total", "Give the total to share out, such as $5,000.")


def needs_rule() -> ProblemError:
    return form_needs("Rule", "Say which rule to change, by its number in the plan.")


def needs_change() -> ProblemError:
    return form_needs("Change it to", "Nothing was filled in. Give the new rule, a strength or a priority.")


def needs_whole_priority() -> ProblemError:
    return form_needs("Priority", "A priority is a whole number, such as 2.")


def hard_has_no_priority() -> ProblemError:
    return form_needs("Priority", "Only a wish has a priority. Choose soft, or leave this empty.")


def removed_or_changed() -> ProblemError:
    return form_needs("Change it to", "A rule can be changed or removed, not both. Clear one of the two.")

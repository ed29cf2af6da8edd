"""Why something was not done, and what would work."""

from collections.abc import Sequence
from typing import Literal

from core.i18n import N_, _, listed, ngettext
from core.problem.errors import Mistake, ProblemError
from core.report.notices import buttons
from core.report.notices.help import QUICK_EXAMPLE
from core.report.people import YOU
from core.report.reply import Button, Reply

KeepersRight = Literal["adopt", "agree", "withdraw"]
_ONLY_KEEPERS = {
    "adopt": N_("This plan is agreed, so only {names} can adopt a change. Nothing was changed."),
    "agree": N_("This plan is agreed, so only {names} can agree another version. Nothing was changed."),
    "withdraw": N_("This plan is agreed, so only {names} can withdraw the agreement. Nothing was changed."),
}


def _no(*paragraphs: str, offer: Sequence[Button] = ()) -> Reply:
    return Reply(kind="error", paragraphs=list(paragraphs), buttons=list(offer))


def _mistake(message: str, place: str = "") -> ProblemError:
    return ProblemError([Mistake(message, place)])


def failed_reply() -> Reply:
    return _no(_("Something went wrong on my side. Nothing was changed or lost. Please try again."))


def gone_reply() -> Reply:
    return _no(
        _(
            "That button no longer works: its conversation was erased, or it belongs to another one. "
            "Nothing was changed."
        )
    )


def not_yours_reply() -> Reply:
    return _no(_("That button belongs to another conversation, or to someone else. Nothing was changed."))


def stale(offered: int, current: int | None) -> Reply:
    old = _("That button is from an older version, v{version}.", version=offered)
    now = _("The plan is now v{version}, so I changed nothing.", version=current)
    text = " ".join([old if offered else _("That button is older than the plan."), now])
    return _no(text, offer=[buttons.show_plan()])


def not_stored() -> Reply:
    return _no(
        _(
            "That needs a stored conversation, and this request has none, so nothing was changed. "
            "Send a {field} with each message.",
            field="conversation_id",
        )
    )


def no_plan_yet() -> ProblemError:
    return _mistake(
        _("There is no plan here yet. Start one with its total, as in: {example}", example=QUICK_EXAMPLE)
    )


def no_such_version(number: int, last: int) -> ProblemError:
    known = _("They run from v1 to v{last}.", last=last) if last > 1 else _("There is only v1.")
    return _mistake(" ".join([_("There is no version {number}.", number=number), known]))


def fixed_figure(expression: str) -> ProblemError:
    return _mistake(
        _(
            "“{figure}” is a figure that was given, so no plan moves it. Try another value with a "
            "what-if, or ask about a line. The least that the rules need is: {command}",
            figure=expression[:60],
            command="how low could used go",
        )
    )


def no_figures(version: int) -> Reply:
    return _no(
        _(
            "v{version} has no plan, so there are no figures for that. Apply a fix, or undo, first.",
            version=version,
        )
    )


def nothing_to_undo(version: int) -> Reply:
    return _no(_("There is nothing to undo: v{version} is where this plan began.", version=version))


def nothing_to_redo() -> Reply:
    return _no(_("There is nothing to redo. Say {command} to see them all.", command="versions"))


def nothing_to_adopt() -> Reply:
    return _no(
        _("There is no what-if or proposal waiting. Try one with: {example}", example="what if total 6000")
    )


def nothing_agreed() -> Reply:
    return _no(_("No version here is marked as agreed, so there is nothing to withdraw."))


def cannot_adopt(version: int, error: ProblemError) -> Reply:
    text = _("v{version} no longer fits, because the plan has changed since.", version=version)
    return _no(
        f"{text} {error.mistakes[0].message}", _("Ask for the change again, on the plan as it is now.")
    )


def not_a_keeper(doing: KeepersRight, keepers: Sequence[str]) -> Reply:
    return _no(_(_ONLY_KEEPERS[doing], names=listed(keepers, "or")))


def not_the_starter(starter: str) -> Reply:
    return _no(
        _("Only {starter}, who started this conversation, or an admin can have it erased.", starter=starter)
    )


def standing_is_fixed(number: int, author: str) -> Reply:
    text = _("That would remove or loosen standing rule {number}, so I changed nothing.", number=number)
    you = N_("You can lift it for all your plans with: {command}")
    other = N_("{author} or an admin can lift it for the whole channel with: {command}")
    advice = _(you if author == YOU else other, author=author, command=f"remove standing {number}")
    return _no(f"{text} {advice}", offer=[buttons.standing_rules()])


def standing_is_not_yours(number: int, author: str) -> Reply:
    return _no(
        _(
            "Only {author}, who set standing rule {number}, or an admin can remove or replace it.",
            author=author,
            number=number,
        )
    )


def standing_exists(number: int) -> Reply:
    return _no(_("That is already standing rule {number}.", number=number), offer=[buttons.standing_rules()])


def no_such_standing(number: int) -> Reply:
    return _no(_("There is no standing rule {number} here.", number=number), offer=[buttons.standing_rules()])


def too_many_standing(limit: int) -> Reply:
    return _no(
        ngettext(
            "There can be {count} standing rule. Remove it first.",
            "There can be {count} standing rules. Remove one first.",
            limit,
        ),
        offer=[buttons.standing_rules()],
    )


def standing_too_long(limit: int) -> ProblemError:
    return _mistake(
        ngettext(
            "A standing rule can be {count} character long. Split it into several.",
            "A standing rule can be {count} characters long. Split it into several.",
            limit,
        )
    )


def standing_binds_nothing() -> ProblemError:
    return _mistake(_("The names in it are fixed figures here, not lines of the plan."))


def standing_is_money(dimension: str) -> ProblemError:
    return _mistake(_("Its figure is money, and this plan is in {dimension}.", dimension=dimension))


def not_a_currency(value: str) -> ProblemError:
    return _mistake(_("“{text}” is not a currency. Use its three-letter code, such as EUR.", text=value[:30]))


def not_a_locale(value: str) -> ProblemError:
    return _mistake(_("“{text}” is not a locale. Write one like en_US or de_DE.", text=value[:30]))


def no_such_plan(plan_id: int) -> Reply:
    return _no(
        _("There is no plan {plan_id} that I can copy here.", plan_id=plan_id), offer=[buttons.recent_plans()]
    )


def nowhere_to_share(*, private: bool) -> Reply:
    if private:
        return _no(
            _(
                "This conversation has no channel to share to. Say {command}, and attach that file there.",
                command="export json",
            )
        )
    return _no(_("Everyone in this channel can already see this plan."))


def no_sheet() -> ProblemError:
    return _mistake(_("There is no spreadsheet here to read. Attach it again."))


def one_file_at_a_time(count: int) -> ProblemError:
    return _mistake(
        _("I read one spreadsheet at a time, and got {count}. Attach only the one to use.", count=count)
    )


def form_needs(label: str, advice: str) -> ProblemError:
    return _mistake(advice, _("“{label}”", label=label))

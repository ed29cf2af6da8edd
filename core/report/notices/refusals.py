"""Why something was not done, and what would work."""

from collections.abc import Sequence

from core.problem.errors import Mistake, ProblemError
from core.report.notices import buttons
from core.report.notices.help import QUICK_EXAMPLE
from core.report.phrases import YOU
from core.report.reply import Button, Reply


def _no(*paragraphs: str, offer: Sequence[Button] = ()) -> Reply:
    return Reply(kind="error", paragraphs=list(paragraphs), buttons=list(offer))


def _mistake(message: str, place: str = "") -> ProblemError:
    return ProblemError([Mistake(message, place)])


def failed_reply() -> Reply:
    return _no("Something went wrong on my side. Nothing was changed or lost. Please try again.")


def gone_reply() -> Reply:
    return _no(
        "That button no longer works: its conversation was erased, or it belongs to another one. "
        "Nothing was changed."
    )


def not_yours_reply() -> Reply:
    return _no("That button belongs to another conversation, or to someone else. Nothing was changed.")


def trouble(text: str) -> Reply:
    return _no(text)


def stale(offered: int, current: int | None) -> Reply:
    when = f"is from an older version, v{offered}" if offered else "is older than the plan"
    return _no(
        f"That button {when}. The plan is now v{current}, so I changed nothing.", offer=[buttons.show_plan()]
    )


def not_stored() -> Reply:
    return _no(
        "That needs a stored conversation, and this request has none, so nothing was changed. "
        "Send a conversation_id with each message."
    )


def no_plan_yet() -> ProblemError:
    return _mistake(f"There is no plan here yet. Start one with its total, as in: {QUICK_EXAMPLE}")


def no_such_version(number: int, last: int) -> ProblemError:
    known = f"They run from v1 to v{last}" if last > 1 else "There is only v1"
    return _mistake(f"There is no version {number}. {known}.")


def fixed_figure(expression: str) -> ProblemError:
    return _mistake(
        f"“{expression[:60]}” is a figure that was given, so no plan moves it. Try another value with a "
        "what-if, or ask about a line. The least that the rules need is: how low could used go"
    )


def no_figures(version: int) -> Reply:
    return _no(f"v{version} has no plan, so there are no figures for that. Apply a fix, or undo, first.")


def nothing_to_undo(version: int) -> Reply:
    return _no(f"There is nothing to undo: v{version} is where this plan began.")


def nothing_to_redo() -> Reply:
    return _no("There is nothing to redo. Say versions to see them all.")


def nothing_to_adopt() -> Reply:
    return _no("There is no what-if or proposal waiting. Try one with: what if total 6000")


def nothing_agreed() -> Reply:
    return _no("No version here is marked as agreed, so there is nothing to withdraw.")


def cannot_adopt(version: int, error: ProblemError) -> Reply:
    return _no(
        f"v{version} no longer fits, because the plan has changed since. {error.mistakes[0].message}",
        "Ask for the change again, on the plan as it is now.",
    )


def not_a_keeper(doing: str, keepers: Sequence[str]) -> Reply:
    return _no(f"This plan is agreed, so only {' or '.join(keepers)} can {doing}. Nothing was changed.")


def not_the_starter(starter: str) -> Reply:
    return _no(f"Only {starter}, who started this conversation, or an admin can have it erased.")


def standing_is_fixed(number: int, author: str) -> Reply:
    who, where = (YOU, "all your plans") if author == YOU else (f"{author} or an admin", "the whole channel")
    return _no(
        f"That would remove or loosen standing rule {number}, so I changed nothing. "
        f"{who} can lift it for {where} with: remove standing {number}",
        offer=[buttons.standing_rules()],
    )


def standing_is_not_yours(number: int, author: str) -> Reply:
    return _no(f"Only {author}, who set standing rule {number}, or an admin can remove or replace it.")


def standing_exists(number: int) -> Reply:
    return _no(f"That is already standing rule {number}.", offer=[buttons.standing_rules()])


def no_such_standing(number: int) -> Reply:
    return _no(f"There is no standing rule {number} here.", offer=[buttons.standing_rules()])


def too_many_standing(limit: int) -> Reply:
    return _no(f"There can be {limit} standing rules. Remove one first.", offer=[buttons.standing_rules()])


def standing_too_long(limit: int) -> ProblemError:
    return _mistake(f"A standing rule can be {limit} characters long. Split it into several.")


def standing_binds_nothing() -> ProblemError:
    return _mistake("The names in it are fixed figures here, not lines of the plan.")


def standing_is_money(dimension: str) -> ProblemError:
    return _mistake(f"Its figure is money, and this plan is in {dimension}.")


def not_a_currency(value: str) -> ProblemError:
    return _mistake(f"“{value[:30]}” is not a currency. Use its three-letter code, such as EUR.")


def not_a_locale(value: str) -> ProblemError:
    return _mistake(f"“{value[:30]}” is not a locale. Write one like en_US or de_DE.")


def no_such_plan(plan_id: int) -> Reply:
    return _no(f"There is no plan {plan_id} that I can copy here.", offer=[buttons.recent_plans()])


def nowhere_to_share(*, private: bool) -> Reply:
    if private:
        return _no(
            "This conversation has no channel to share to. Say export json, and attach that file there."
        )
    return _no("Everyone in this channel can already see this plan.")


def no_sheet() -> ProblemError:
    return _mistake("There is no spreadsheet here to read. Attach it again.")


def one_file_at_a_time(count: int) -> ProblemError:
    return _mistake(f"I read one spreadsheet at a time, and got {count}. Attach only the one to use.")


def form_needs(label: str, advice: str) -> ProblemError:
    return _mistake(advice, f"“{label}”")

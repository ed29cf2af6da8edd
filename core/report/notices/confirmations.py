"""Confirming what a turn did, and asking a person to confirm what it would do."""

from collections.abc import Sequence

from core.i18n import N_, _, listed, ngettext
from core.problem.errors import AllowanceError
from core.problem.intents import Adopt, Agree, CopyPlan, Intent, RemoveStanding, Share
from core.report.errors import allowance_spent, error_reply
from core.report.notices import buttons
from core.report.notices.help import KEY_SETTING
from core.report.people import YOU, display_name
from core.report.reply import Action, Button, File, Reply


def said(*paragraphs: str, offer: Sequence[Button] = ()) -> Reply:
    return Reply(kind="answer", paragraphs=list(paragraphs), buttons=list(offer))


def question(text: str, suggestions: Sequence[str], version: int, *, can_type: bool) -> Reply:
    """Where nobody can type a reply, a button opens a form for it."""
    offer = [buttons.suggestion(words, version) for words in dict.fromkeys(suggestions) if words.strip()]
    return Reply(kind="question", paragraphs=[text], buttons=offer + [buttons.answer(text)] * (not can_type))


def words_not_read() -> str:
    return _(
        "I read the file but not the words with it: plain language needs {setting}. "
        "Without it, say: {fit}, or {total}.",
        setting=KEY_SETTING,
        fit="fit this into 80%",
        total="total 5000",
    )


def what_total() -> str:
    return _("What is the total? Say it like this: {example}", example="total 5000")


def sheet_read_again() -> str:
    return _("I read the sheet again, which leaves out the changes made here since. Undo has them.")


def sheet_as_it_stood() -> str:
    return _("The sheet as it stood")


def standing_removed() -> str:
    return _("Removed. Plans that already have it lose it at their next change.")


def _by(name: str, you: str, other: str, **values: object) -> str:
    return _(you if name == YOU else other, name=name, **values)


def _any_of(names: Sequence[str]) -> str:
    return listed(map(display_name, names), "or")


def unchanged(version: int) -> Reply:
    text = _("The plan already says that, so it is still v{version}.", version=version)
    return said(text, offer=[buttons.show_plan()])


def restored(name: str, version: int, left: int) -> str:
    back = N_("You went back from v{old} to v{new}."), N_("{name} went back from v{old} to v{new}.")
    ahead = N_("You went forward from v{old} to v{new}."), N_("{name} went forward from v{old} to v{new}.")
    return _by(name, *(back if version < left else ahead), old=left, new=version)


def adopted(name: str, version: int, base: int | None = None) -> str:
    """`base` is the version that the changes were carried over to, if the plan had moved on."""
    done = _by(name, N_("You adopted v{version}."), N_("{name} adopted v{version}."), version=version)
    carried = _("The plan had moved on, so I made its changes to v{version}.", version=base)
    return f"{done} {carried}" if base else done


def tried_again(version: int, current: int) -> str:
    return _(
        "That button is from an older version, and the plan is now v{current}, so I changed nothing. "
        "Here is what v{version} would do to it.",
        current=current,
        version=version,
    )


def agreed(name: str, version: int, keepers: Sequence[str]) -> Reply:
    done = _by(
        name,
        N_("You marked v{version} as agreed."),
        N_("{name} marked v{version} as agreed."),
        version=version,
    )
    if list(keepers) == [YOU]:
        effect = _("From now on a change is a proposal until you adopt it.")
    else:
        effect = _("From now on a change is a proposal until {names} adopts it.", names=_any_of(keepers))
    return said(" ".join([done, effect, _("To withdraw this, say: {command}", command="unagree")]))


def withdrawn(name: str, version: int) -> Reply:
    you = N_("You withdrew the agreement on v{version}. A change now takes effect at once.")
    other = N_("{name} withdrew the agreement on v{version}. Anyone’s change now takes effect at once.")
    return said(_by(name, you, other, version=version))


def already_agreed(name: str, version: int) -> Reply:
    you = N_("You have already marked v{version} as agreed.")
    return said(_by(name, you, N_("{name} has already marked v{version} as agreed."), version=version))


def agreed_mark(name: str) -> str:
    return _("Agreed by you.") if name == YOU else _("Agreed by {name}.", name=display_name(name))


def waiting(keepers: Sequence[str]) -> str:
    if list(keepers) == [YOU]:
        return _("The plan is agreed, so it stays as it is until you adopt this.")
    return _("Only {names} can adopt this.", names=_any_of(keepers))


def proposed_return(name: str, version: int) -> str:
    you, other = N_("You propose going to v{version}."), N_("{name} proposes going to v{version}.")
    return _by(name, you, other, version=version)


def still_agreed(version: int) -> str:
    return _("v{version} was agreed, so changes are still proposals.", version=version)


def about_the_plan(current: int, pending: int) -> str:
    return _(
        "This is about the plan, v{current}. Nobody has adopted v{pending}.", current=current, pending=pending
    )


def never_adopted(pending: int) -> str:
    return _("Nobody adopted v{pending}, so there was nothing of it to undo.", pending=pending)


def held_by(numbers: Sequence[int]) -> str:
    return ngettext(
        "It is held there by its own rule {numbers}.",
        "It is held there by its own rules {numbers}.",
        len(numbers),
        numbers=", ".join(map(str, numbers)),
    )


def still_there(version: int) -> str:
    return _("The last working plan, v{version}, is one undo away.", version=version)


def standing_added(*, alone: bool) -> str:
    if alone:
        return _(
            "Added. It applies to all your plans here: every new plan, revision and what-if inherits it."
        )
    return _(
        "Added. It applies to everyone’s plans in this channel: "
        "every new plan, revision and what-if inherits it."
    )


def standing_left_out(number: int, reason: str) -> str:
    return _("Standing rule {number} does not apply to this problem. {reason}", number=number, reason=reason)


def standing_not_yet(numbers: Sequence[int]) -> str:
    return ngettext(
        "This version does not have standing rule {numbers}. The next change will, where it applies.",
        "This version does not have standing rules {numbers}. The next change will, where it applies.",
        len(numbers),
        numbers=", ".join(map(str, numbers)),
    )


def channel_settings(values: Sequence[str]) -> str:
    return _("Set for every plan here: {settings}.", settings=", ".join(values))


def read_without_claude(error: Exception) -> str:
    text = _("{failure}, so I read this as quick syntax.", failure=error_reply(error).title)
    return f"{text} {allowance_spent(error)}" if isinstance(error, AllowanceError) else text


def files_not_read(names: Sequence[str]) -> str:
    return _("I did not read {files}: I read spreadsheets and exported problems.", files=", ".join(names))


def older_version(version: int, current: int) -> str:
    return _(
        "This is v{version}, where that button was. The plan is now v{current}.",
        version=version,
        current=current,
    )


def shared_by(name: str) -> str:
    return _("Shared by {name}. Reply in this thread to change it.", name=name)


def shared(version: int) -> Reply:
    return said(
        _("I am posting v{version} to the channel, as a thread that anyone can continue.", version=version)
    )


def copied_by(name: str, plan_id: int) -> str:
    you = N_("You copied this from plan {number}, which stays as it is.")
    other = N_("{name} copied this from plan {number}, which stays as it is.")
    return _by(name, you, other, number=plan_id)


def copied(plan_id: int) -> Reply:
    return said(_("I am posting a copy of plan {plan_id} to the channel, as a new thread.", plan_id=plan_id))


def exported(version: int, file: File) -> Reply:
    return Reply(kind="answer", paragraphs=[_("Here is v{version}.", version=version)], files=[file])


def _confirm(text: str, label: str, intent: Intent, version: int | None = None) -> Reply:
    style = "danger" if isinstance(intent, RemoveStanding) else "primary"
    button = Button(label=label, action=Action(intent=intent, version=version), style=style)
    return Reply(kind="question", paragraphs=[text], buttons=[button])


def declined() -> Reply:
    return said(_("All right. Nothing was changed."))


def confirm_agree(version: int) -> Reply:
    text = _("Mark v{version} as agreed? Changes after that are proposals.", version=version)
    return _confirm(text, _("Agree"), Agree(), version)


def confirm_adopt(offered: int, version: int) -> Reply:
    text = _("Replace the agreed plan with v{offered}?", offered=offered)
    return _confirm(text, _("Adopt"), Adopt(version=offered), version)


def confirm_share(version: int) -> Reply:
    return _confirm(
        _("Post v{version} for the whole channel to see?", version=version),
        _("Share to channel"),
        Share(),
        version,
    )


def confirm_copy(intent: CopyPlan) -> Reply:
    return _confirm(_("Start from a copy of plan {number}?", number=intent.plan_id), _("Copy"), intent)


def confirm_standing(intent: Intent, rule: str, *, alone: bool) -> Reply:
    if isinstance(intent, RemoveStanding):
        label, own = _("Remove"), _("Remove this standing rule from all your plans here?")
        everyones = _("Remove this standing rule from everyone’s plans in this channel?")
    else:
        label, own = _("Add rule"), _("Make this a standing rule for all your plans here?")
        everyones = _("Make this a standing rule for everyone’s plans in this channel?")
    return _confirm(f"{own if alone else everyones} {rule}", label, intent)

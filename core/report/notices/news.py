"""What a turn did, and what it asks a person to confirm."""

from collections.abc import Sequence

from core.problem.errors import AllowanceError
from core.problem.intents import Adopt, Agree, CopyPlan, Intent, RemoveStanding, Share
from core.report.errors import error_reply
from core.report.notices import buttons
from core.report.phrases import YOU, called
from core.report.reply import Action, Button, File, Reply

WORDS_NOT_READ = (
    "I read the file but not the words with it: plain language needs ANTHROPIC_API_KEY. "
    "Without it, say: fit this into 80%, or total 5000."
)
WHAT_TOTAL = "What is the total? Say it like this: total 5000"
SHEET_READ_AGAIN = "I read the sheet again, which leaves out the changes made here since. Undo has them."
SHEET_AS_IT_STOOD = "The sheet as it stood"
STANDING_REMOVED = "Removed. Plans that already have it lose it at their next change."


def said(*paragraphs: str, offer: Sequence[Button] = ()) -> Reply:
    return Reply(kind="answer", paragraphs=list(paragraphs), buttons=list(offer))


def question(text: str, suggestions: Sequence[str], version: int, *, can_type: bool) -> Reply:
    """Where nobody can type a reply, a button opens a form for it."""
    offer = [buttons.suggestion(words, version) for words in dict.fromkeys(suggestions) if words.strip()]
    return Reply(kind="question", paragraphs=[text], buttons=offer + [buttons.answer(text)] * (not can_type))


def unchanged(version: int) -> Reply:
    return said(f"The plan already says that, so it is still v{version}.", offer=[buttons.show_plan()])


def restored(name: str, version: int, left: int) -> str:
    return f"{name} went {'back' if version < left else 'forward'} from v{left} to v{version}."


def adopted(name: str, version: int, base: int | None = None) -> str:
    """`base` is the version that the changes were carried over to, if the plan had moved on."""
    carried = f" The plan had moved on, so I made its changes to v{base}." if base else ""
    return f"{name} adopted v{version}.{carried}"


def tried_again(version: int, current: int) -> str:
    return (
        f"That button is from an older version, and the plan is now v{current}, so I changed nothing. "
        f"Here is what v{version} would do to it."
    )


def agreed(name: str, version: int, keepers: Sequence[str]) -> Reply:
    adopts = "adopt" if keepers[-1] == YOU else "adopts"
    return said(
        f"{name} marked v{version} as agreed. From now on a change is a proposal until "
        f"{called(*keepers)} {adopts} it. To withdraw this, say: unagree"
    )


def withdrawn(name: str, version: int) -> Reply:
    whose = "A" if name == YOU else "Anyone’s"
    return said(f"{name} withdrew the agreement on v{version}. {whose} change now takes effect at once.")


def already_agreed(name: str, version: int) -> Reply:
    return said(f"{name} {'have' if name == YOU else 'has'} already marked v{version} as agreed.")


def agreed_mark(name: str) -> str:
    return f"Agreed by {called(name)}."


def waiting(keepers: Sequence[str]) -> str:
    if list(keepers) == [YOU]:
        return "The plan is agreed, so it stays as it is until you adopt this."
    return f"Only {called(*keepers)} can adopt this."


def proposed_return(name: str, version: int) -> str:
    return f"{name} {'propose' if name == YOU else 'proposes'} going to v{version}."


def still_agreed(version: int) -> str:
    return f"v{version} was agreed, so changes are still proposals."


def about_the_plan(current: int, pending: int) -> str:
    return f"This is about the plan, v{current}. Nobody has adopted v{pending}."


def never_adopted(pending: int) -> str:
    return f"Nobody adopted v{pending}, so there was nothing of it to undo."


def held_by(numbers: Sequence[int]) -> str:
    return f"It is held there by its own {_rules(numbers)}."


def _rules(numbers: Sequence[int]) -> str:
    return f"rule{'s' * (len(numbers) > 1)} {', '.join(map(str, numbers))}"


def still_there(version: int) -> str:
    return f"The last working plan, v{version}, is one undo away."


def _reach(alone: bool) -> str:
    return "all your plans here" if alone else "everyone’s plans in this channel"


def standing_added(*, alone: bool) -> str:
    return f"Added. It applies to {_reach(alone)}: every new plan, revision and what-if inherits it."


def standing_left_out(number: int, reason: str) -> str:
    return f"Standing rule {number} does not apply to this problem. {reason}"


def standing_not_yet(numbers: Sequence[int]) -> str:
    return f"This version does not have standing {_rules(numbers)}. The next change will, where it applies."


def channel_settings(values: Sequence[str]) -> str:
    return f"Set for every plan here: {', '.join(values)}."


def read_without_claude(error: Exception) -> str:
    reply = error_reply(error)
    which = f" {reply.paragraphs[0].partition(' Nothing')[0]}" if isinstance(error, AllowanceError) else ""
    return f"{reply.title}, so I read this as quick syntax.{which}"


def files_not_read(names: Sequence[str]) -> str:
    return f"I did not read {', '.join(names)}: I read spreadsheets and exported problems."


def older_version(version: int, current: int) -> str:
    return f"This is v{version}, where that button was. The plan is now v{current}."


def shared_by(name: str) -> str:
    return f"Shared by {name}. Reply in this thread to change it."


def shared(version: int) -> Reply:
    return said(f"I am posting v{version} to the channel, as a thread that anyone can continue.")


def copied_by(name: str, plan_id: int) -> str:
    return f"{name} copied this from plan {plan_id}, which stays as it is."


def copied(plan_id: int) -> Reply:
    return said(f"I am posting a copy of plan {plan_id} to the channel, as a new thread.")


def exported(version: int, file: File) -> Reply:
    return Reply(kind="answer", paragraphs=[f"Here is v{version}."], files=[file])


def _confirm(text: str, label: str, intent: Intent, version: int | None = None) -> Reply:
    style = "danger" if isinstance(intent, RemoveStanding) else "primary"
    button = Button(label=label, action=Action(intent=intent, version=version), style=style)
    return Reply(kind="question", paragraphs=[text], buttons=[button])


def declined() -> Reply:
    return said("All right. Nothing was changed.")


def confirm_agree(version: int) -> Reply:
    text = f"Mark v{version} as agreed? Changes after that are proposals."
    return _confirm(text, "Agree", Agree(), version)


def confirm_adopt(offered: int, version: int) -> Reply:
    text = f"Replace the agreed plan with v{offered}?"
    return _confirm(text, "Adopt", Adopt(version=offered), version)


def confirm_share(version: int) -> Reply:
    return _confirm(f"Post v{version} for the whole channel to see?", "Share to channel", Share(), version)


def confirm_copy(intent: CopyPlan) -> Reply:
    return _confirm(f"Start from a copy of plan {intent.plan_id}?", "Copy", intent)


def confirm_standing(intent: Intent, rule: str, *, alone: bool) -> Reply:
    if isinstance(intent, RemoveStanding):
        return _confirm(f"Remove this standing rule from {_reach(alone)}? {rule}", "Remove", intent)
    return _confirm(f"Make this a standing rule for {_reach(alone)}? {rule}", "Add rule", intent)

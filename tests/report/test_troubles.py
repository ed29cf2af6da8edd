from typing import get_args

import pytest

from core.conversation.commands.adopt import Adopt
from core.conversation.commands.agree import Agree
from core.conversation.commands.export import Export
from core.conversation.commands.restore import Restore
from core.conversation.commands.share import Share
from core.incoming import Address, Incoming, Person, Trouble
from core.problem.stored import dump, load
from core.report.notices import buttons
from core.report.notices.platforms import trouble_text, without_buttons
from core.report.reply import Reply

ADDRESS = Address(platform="discord", workspace="1", channel="2", thread="3")
MESSAGE = Incoming(id="4", address=ADDRESS, author=Person(id="5", name="Ana"))


def test_every_kind_of_trouble_has_a_sentence_of_its_own():
    kinds = get_args(Trouble.model_fields["kind"].annotation)
    values = {"file": "{a}.csv", "megabytes": "10", "text": "Stored."}
    assert len({trouble_text(Trouble(kind=kind, values=values)) for kind in kinds}) == len(kinds)


def test_trouble_is_stored_as_what_happened():
    trouble = Trouble(kind="slack_refused", values={"code": "not_in_channel", "scope": ""})
    stored = dump(MESSAGE.model_copy(update={"trouble": trouble}))
    assert "Allot" not in stored
    assert trouble_text(load(Incoming, stored).trouble) == (
        "Slack did not let Allot fetch your file. "
        "Allot is not in this channel. Type /invite @Allot there, then try again."
    )


@pytest.mark.parametrize("text", [None, "Discord wouldn't give me {a}.csv. Please attach it again."])
def test_trouble_that_the_first_release_stored_is_said_as_it_was(text):
    stored = MESSAGE.model_copy(update={"trouble": text}).model_dump_json(warnings=False)
    trouble = load(Incoming, stored).trouble
    assert (trouble and trouble_text(trouble)) == text


def test_what_to_type_for_a_button_does_not_hang_on_its_label():
    intents = [Restore(direction="redo"), Adopt(version=2), Share(), Agree(), Export()]
    offered = [buttons.new_budget(), *(buttons.button("", intent, 1) for intent in intents)]
    reply = Reply(kind="plan", buttons=[each.model_copy(update={"label": "Undo"}) for each in offered])
    assert (
        without_buttons(reply, can_type=True)
        .footnotes[0]
        .endswith("“redo”, “adopt v2”, “agree” or “export”.")
    )

"""Where the web's conversations live. No caller chooses the platform, so none can name a chat's thread.

Each browser, and each conversation of the API, is a channel with one person in it. So standing rules and
the list of recent plans never reach another.
"""

from core.incoming import Address, Person
from core.report.people import YOU


def api_address(conversation_id: str) -> Address:
    return _address("api", conversation_id, conversation_id)


def page_address(browser: str, conversation: str) -> Address:
    return _address("page", browser, conversation)


def person_at(address: Address) -> Person:
    return Person(id=f"web:{address.channel}", name=YOU)


def _address(workspace: str, channel: str, thread: str) -> Address:
    return Address(platform="web", workspace=workspace, channel=channel, thread=thread, audience="direct")

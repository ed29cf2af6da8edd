"""How people write in a chat, whichever platform carries it."""

import re

_STRAIGHT = str.maketrans("‘’“”„", '\'\'"""')


def straight_quotes(text: str) -> str:
    return text.translate(_STRAIGHT)


def calling_on(anyone: str) -> re.Pattern[str]:
    """Finds a message that is meant for someone. `anyone` is the platform's pattern for a mention.

    A name inside a sentence ("give @Ben $200") calls on nobody; one that opens or closes it does.
    """
    opens = rf"^\W*?(?:(?:hi|hey|hello|thanks|cc|fyi)\W+?)?(?:{anyone})"
    closes = rf"(?:,|\?|\bcc:?)\s*(?:(?:{anyone})\s*)+[?!.]*$"
    return re.compile(f"{opens}|{closes}", re.IGNORECASE)

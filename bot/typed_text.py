"""How people write in a chat, whichever platform carries it."""

import re

_STRAIGHT = str.maketrans("‘’“”„", '\'\'"""')
_PERSON = r"<@!?\w[^<>]*>"
_NAME = rf"(?:{_PERSON}|me|(?-i:[^\W\da-z]\w*(?: [^\W\da-z]\w*)*))"
_PAYER = rf"{_PERSON}\s+(?:just |also )?paid (?>(?:{_PERSON}|[^?\d<])*)\d[^?]*$"
_SHARERS = (
    rf"(?:people:?|(?>.*?\b(?:spent|paid) )(?>.*?\d)(?>.*? split)(?: (?:between|among|by|with))?)"
    rf"\s+{_NAME}\s*,[^?]*$"
)


def straight_quotes(text: str) -> str:
    return text.translate(_STRAIGHT)


def calling_on(anyone: str) -> re.Pattern[str]:
    """Finds a message that is meant for someone. `anyone` is the platform's pattern for a mention.

    A name inside a sentence ("give @Ben $200") calls on nobody; one that opens or closes it does,
    unless it is a payer ("@Ana paid 120 for food") or ends a list of sharers ("people @Ana, @Ben").
    """
    opens = rf"^(?!{_PAYER})\W*?(?:(?:hi|hey|hello|thanks|cc|fyi)\W+?)?(?:{anyone})"
    closes = rf"(?:,|\?|\bcc:?)\s*(?:(?:{anyone})\s*)+[?!.]*$"
    return re.compile(f"{opens}|^(?!{_SHARERS})(?s:.*?){closes}", re.IGNORECASE)

"""Words that show a text to be talk, where it happens to have the shape of a statement.

They only ever stop a new name from being made. A name in quotes, or one that the plan has, is not looked up.
"""

import re

from core.language.tree import fold


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_HEDGES = _words(
    """
    maybe perhaps probably possibly ideally hopefully preferably about around approx approximately roughly
    nearly almost circa no not never dont don't without except unless if only just actually also but
    """
)
_TALK = _HEDGES | _words(
    """
    ok okay okey kk yes yeah yea yep yup nope nah sure fine alright agreed correct exactly indeed true false
    thanks thank thx ty cheers please pls plz sorry oops hi hello hey bye lol lmao haha hmm hm um uh oh ah
    ugh wow omg yay cool nice great perfect awesome wait brb fyi btw imo tbd tbc idk asap eta ps nb
    gracias hola vale merci oui danke ja nein bitte grazie obrigado obrigada sim спасибо да нет ок
    the an this that these those there here some any anything something nothing everything everyone anyone
    all both either neither each every another else more less most least much many few enough half double
    same whatever none again still already even too very really definitely instead rather like say
    and or so then than because since as at by for from in into of off on onto out per to with within
    until till before after over under above below between up down plus minus times
    is are was were be been am it's its that's thats i'm im i'll let's lets we're you're what's whats
    do does did have has had can could would should shall must might need needs want wants got get
    make makes made try use take give put keep stay spend set change raise lower increase decrease reduce cut
    add drop remove delete undo redo let see go why what when where who which how
    rest remainder remaining leftover leftovers assured easy follow come bought sold owe borrowed lent
    """
)
_PERIODS = _words(
    """
    daily weekly biweekly fortnightly monthly quarterly yearly annually annual apiece ea pp pa pm pcm
    mo mth wk yr max min maximum minimum tops total net gross ish now today left extra
    """
)
_RATES = _words("day week month quarter year hour hr night head person")
# Fair names inside a budget (IT 20k; jan 500; me 50), but alone in a thread more likely a remark.
_REMARKS = _PERIODS | _words(
    """
    i me my mine you your yours we us our he him his she her they them their it one two a
    good bad right wrong well done back next last first second later soon early late free busy ready
    tomorrow tonight yesterday morning afternoon evening noon time date week day month year
    monday tuesday wednesday thursday friday saturday sunday mon tue wed thu fri sat sun
    january february march april may june july august september october november december
    jan feb mar apr jun jul aug sep sept oct nov dec
    page slide row column line item rule step number version option plan priority point part chapter section
    issue bug pr error code status ticket room floor ext call ping meeting standup sprint round level top
    note update edit question answer test score vote count said says meant mean think guess love cost costs
    earned saved won
    """
)
_FAIR_IN_A_BUDGET = _words("needs wants")
_BOUNDS = _words("max min maximum minimum least most tops per")
_ASIDES = _words("overall combined altogether available takehome aftertax pretax guys folks m mil b")
_JOINERS = _words("and for of the to in on a from")
_PRONOUNS = _words("i me my you your we us our he him his she her they them their it a")
_IDIOMS = frozenset(
    {
        "eating out",
        "dining out",
        "going out",
        "nights out",
        "days out",
        "take out",
        "take home",
        "take home pay",
    }
    | {"after school", "after school club", "after party", "back to school", "oil change", "check ups"}
)


def is_talk(name: str, *, alone: bool) -> bool:
    """Whether a would-be name is more likely talk. `alone`: nothing else in the text is about a budget."""
    words = fold(name).split()
    if fold(name) in _IDIOMS:
        return False
    if _carries_a_rule(name):
        return True
    if len(words) == 1:
        (word,) = words
        if alone:
            return word in _TALK or word in _REMARKS
        return word in _TALK and word not in _FAIR_IN_A_BUDGET
    if not alone:
        return False
    telling = [words[0], *(word for word in words[1:-1] if word not in _JOINERS), words[-1]]
    return any(word in _TALK for word in telling) or all(word in _REMARKS for word in telling)


def is_name(words: str) -> bool:
    """Whether several words with no quotes or colon, such as `car insurance`, are one name and no remark."""
    first, *others = fold(words).split()
    inner = [word for word in others[:-1] if word not in _JOINERS]
    if fold(words) in _IDIOMS:
        return True
    if len(others) > 3 or first in _PRONOUNS or _carries_a_rule(words):
        return False
    return not any(word in _TALK or word in _PRONOUNS for word in (first, *inner, *others[-1:]))


def _carries_a_rule(name: str) -> bool:
    """In `travel max: 500` and `groceries (weekly): 135`, the figure is not simply the line's amount."""
    words = re.findall(r"[\w'&-]+", fold(name))
    if len(words) < 2:
        return False
    rate = words[-1] in _PERIODS or (words[-1] in _RATES and ("/" in name or words[-2] in ("a", "each")))
    return rate or any(word in _HEDGES or word in _BOUNDS for word in words)


def is_qualifier(word: str) -> bool:
    """Whether a word after a figure says something about it (4000 monthly), and so is not its unit."""
    return any(fold(word) in words for words in (_TALK, _PERIODS, _ASIDES))


def is_period(word: str) -> bool:
    """Whether a word is what a price can be quoted by, as in 4000/month."""
    return fold(word) in _PERIODS or fold(word) in _RATES

"""Ordinary wording as quick syntax, for a message that is said to Allot and did not parse as it was.

Each rewording has one sensible reading. Whatever fits none is left as it is, and is refused as before.
"""

import re
from collections.abc import Callable, Iterator, Mapping

from core.language.amounts import DIGITS, SCALE
from core.language.currencies import SIGN
from core.language.parser import WORD
from core.language.quick import periods, relative, talk
from core.language.quick.calendars import is_timed
from core.language.quick.figure_values import MONEY_WORDS
from core.language.quick.names import key, spellings
from core.language.quick.source import Source
from core.language.quick.time_grammar import TimeGrammar
from core.language.quick.timing import in_order, timing_starts
from core.problem import Problem

_LONGEST = 300
_MOST_WORDS = 6
FIGURE = rf"(?:(?:{SIGN}) ?)?{DIGITS}{SCALE}?(?: ?%| ?(?:{SIGN})| (?-i:[A-Z]{{3}}))?"
_WORD = rf"{WORD}(?:[-&']{WORD})*"
_NAME = rf"{_WORD}(?: (?:& )?{_WORD}){{0,4}}?"
_LIMITS = "at least|at most|(?:no )?(?:less|more) than|up to|over|under|min|max|exactly|between"
LIMIT = rf"(?:[<>=≤≥]=?|(?:{_LIMITS}) )"
_VALUE = rf"(?:{LIMIT} ?.+|{FIGURE}(?: ?(?:[-+*/×÷]|\.\.|(?:to|of|x|min|max) ).+| {WORD})?)"
_IS = (
    r"(?:(?:is|are|costs?|comes? to|(?:will|should|must|would|has to|needs to) be|(?:went|goes|is) (?:up"
    r"|down) to"
    rf"|(?:{relative.CHANGES}) to|changed to|to|of)(?: now| actually| really)?|now)"
)
_TOTAL = r"(?:total|budget|total budget)"
_MOVES = "set|change|update|raise|lower|increase|decrease|reduce|cut|bump"
_ODD_NAME = rf"{_NAME} \([^\d()]+\)|{_WORD}s' {_WORD}|{_WORD} \d(?= \S{{4}})|40[13]\(?[kb]\)?"
"""`utilities (gas and water)`, `kids' clubs`, `paycheck 2` and `401k`."""
_SUPPOSE = re.compile(r"^(?:what|how) about (?=.*\d)|^suppose ", re.IGNORECASE)
_OPENING = re.compile(
    r"(?:what[ -]if\b:?|(?:new(?: plan| budget)?|change|always|standing(?: rule)?):|always )\s*",
    re.IGNORECASE,
)
_ASKS = re.compile(r"(?:how (?:high|low|much)|what is|what's|evaluate|max|min) ", re.IGNORECASE)
_DECORATION = re.compile(r"(?<!\w):[a-z][a-z0-9_+-]*:|[\U0001f000-\U0001faff\u2600-\u27bf\ufe0f\u200d]")
_BOLD = re.compile(r"(?<![\w)%*])(\*\*?|_)(?=\S)([^*_]+?)(?<=\S)\1(?![\w(])")
_COURTESY = re.compile(
    r"^(?:(?:hi|hey|hello|ok|okay|oh|oops|sorry|so|and|also|actually|now|please|pls|thanks|thank you"
    r"|let's|lets"
    r"|(?:can|could|would) (?:you|we))(?:[ ,!]+|\??$))+|(?:[ ,]+(?:please|pls|thanks|thank you|instead|now"
    r"|too|as well))+[?.!]*$",
    re.IGNORECASE,
)
_REQUEST = re.compile(r"(?:please )?(?:can|could|would) you ", re.IGNORECASE)
_DETERMINER = re.compile(r"(?<!\S)(?:my|our|the) (?=\S)", re.IGNORECASE)
_SENTENCE_END = re.compile(
    rf"(?<=[\w%€]{{3}})[.!] +(?=[^\W\d])|(?<=[\d%k€]) and (?={_NAME}:? {LIMIT}?(?:{SIGN})?\d)"
)
_LIST = re.compile(
    r"(add|rest(?: to|:)?|remove|drop|delete) (?!.*[\w\"] ?[:=]? (?:\W?\d))(.+)", re.IGNORECASE
)
_VERB = re.compile(r"(?:want(?: \d+)?:?|add:?|option|count|(?:rule )?#?\d+:) ", re.IGNORECASE)
_NOT_NAMES = ("save", "debt", "account", "round", "spent", "spend", "paid", "protect", "rename", "fit")
_SPEND_AT_MOST = r"^(?:spend|use) (?:at most|up to|no more than) (?!.* (?:on|for) )"
_MONEY_IN = re.compile(r"(?:opening|total|income|revenue|grant)\b", re.IGNORECASE)


def _rules(*rules: tuple[str, str | Callable[[re.Match[str]], str]]) -> Callable[[str], str]:
    """What applies each rule in turn."""
    compiled = [(re.compile(pattern, re.IGNORECASE), words) for pattern, words in rules]

    def apply(text: str) -> str:
        for pattern, words in compiled:
            text = pattern.sub(words, text)
        return text

    return apply


_tidied = _rules(
    (rf"(?<=[\dk]) ?({'|'.join(MONEY_WORDS)})\b", lambda match: " " + MONEY_WORDS[match[1].lower()]),
    (rf"(?:\b(?:about|around|roughly|approx\.?|approximately) |~ ?)(?={FIGURE})", ""),
    (rf"(?<=\w) \({FIGURE}\)$", ""),
    (rf"(?<=[\dk]) (?:instead of {FIGURE}|\(was {FIGURE}\))$", ""),
    (r"^(?:(?:i|we)(?: really)? (?:want|would like)|(?:i|we)'d like|ideally|wish(?: for)?:?) ", "want "),
    (r"(?<=\d) ?(?:percent|per cent)\b", "%"),
    (rf"(?<=\d) [=≈] (?:{SIGN})[\d.,]+$", ""),
    (r"^(?:want )?(.+) \(priority (\d+)\)$", r"want \2: \1"),
    (rf"^(?:i|we|you) (?=(?:{_MOVES}|add|drop|remove|cancel) )", ""),
    (r"^add (?:an? )?(?:new )?(?:line|category) (?:for |called )?", "add "),
    (rf"^add ({FIGURE}) (?:to|into|onto) (.+)$", r"\2 +\1"),
    (rf"^add ({_NAME}) (?:for|at) (?={FIGURE}$)", r"add \1 "),
    (rf"^keep ({_NAME}) (?={LIMIT})", r"\1 "),
    (r" (?:(?:should|must|can) ?not|shouldn't|mustn't|can't) (?:exceed|go over|be more than) ", " at most "),
    (rf"^({_ODD_NAME}) (?={FIGURE}$)", r"\1: "),
    (r"^(want|add) an? (?=[^\W\d]{3})(?!at )", r"\1 "),
    (r"^(.+) if (?:possible|we can|i can)$", r"want \1"),
    (rf"^(?:i|we) (?:earn|make|take home) ({FIGURE})", r"income \1"),
    (
        rf"^(?:i|we)(?: have|'ve)(?: got)? (?:a {_TOTAL} of )?({FIGURE}(?: hours)?)(?: to spend| in total|"
        r" in all)?$",
        r"total \1",
    ),
    (rf"^({FIGURE}) (?:in total|total|to spend|budget)$", r"total \1"),
    (rf"^((?:total|budget|income):? {FIGURE}) (?:overall|altogether|in all|available|net|after tax)$", r"\1"),
    (_SPEND_AT_MOST, "total "),
    (rf"^(?:spend|use) (at least|exactly) ({FIGURE})$", r"used \1 \2"),
    (
        r"^(want )?leave (at least |at most |exactly )?(.+) unallocated$",
        lambda m: f"{m[1] or ''}left {m[2] or 'at least '}{m[3]}",
    ),
    (
        r"^(?:(?:fit|cut|scale|reduce) (?:this|it|everything|(?:this )?(?:budget|plan))(?: down)? (?:into"
        r"|to|in)) ",
        "total ",
    ),
    (
        r"^(?:put )?(?:rest|remainder|leftovers?|what's left|whatever is left|everything else)(?: goes|"
        r" should go)? (?:to|into|in|on|for|towards) ",
        "rest to ",
    ),
    (r"^rest is shared$", "share rest"),
    (r"^rest stays unallocated$", "keep rest"),
    (r"^(?:get rid of|cancel|take out) ", "remove "),
    (r"^(?:want to save) ", "want savings "),
    (rf"^pay (?={FIGURE} (?:on|to|towards) )", ""),
    (
        rf"^(?:put|allocate|set aside|(?:i|we) (?:pay|spend|need)) (?={LIMIT}?{FIGURE} )",
        "",
    ),
    (rf"^(want |add )?({LIMIT}?{FIGURE}) (?:for|on|into|in|to|towards) ({_NAME})$", r"\1\3 \2"),
    (
        r"^(\d+) (guests|people|attendees|participants|adults|kids|children|students|nights|days)$",
        r"let \2 = \1",
    ),
    (rf"^(want |add )?((?:{SIGN}){DIGITS}{SCALE}?) ({_NAME})$", r"\1\3 \2"),
    (rf"^(?:cap|limit) ({_NAME}) (?:at|to) ", r"\1 at most "),
    (rf"^(?:{_MOVES}) ({_NAME}) (?:from {FIGURE} )?to (?={_VALUE}$)", r"\1 "),
    (rf"^(?:set|fix) ({_NAME}) at (?={FIGURE}$)", r"\1 "),
    (rf"^(?:set|make) ({_NAME}) (?<!priority )(?={_VALUE}$)", r"\1 "),
    (rf"^((?:want |add )?{_NAME}):? ({FIGURE}) (?:max|maximum|tops|at most|or less)$", r"\1 at most \2"),
    (rf"^((?:want |add )?{_NAME}):? ({FIGURE}) (?:min|minimum|at least|or more)$", r"\1 at least \2"),
    (rf" (max|min)(?:imum)?:? (?={FIGURE})", r" \1 "),
    (r" equals ", " = "),
)
_timely = _rules(
    (rf"(?<= )({FIGURE}) twice (?=(?:a|per) (?:day|week|month|quarter|year)\b)", r"\1 * 2 "),
)
_SUBJECT = re.compile(rf"(?P<name>{_NAME})(?: {_IS})?(?P<dash> -)? (?P<value>{_VALUE})", re.IGNORECASE)
_PER_HEAD = re.compile(rf"(?<=[\dk€])(?: (?:per|a|each) |/)({WORD})$| (each|apiece|pp)$", re.IGNORECASE)
_PADDING = re.compile(
    r"^(?:new|monthly|current) | (?:payments?|bill|budget|costs?|amount|price)$", re.IGNORECASE
)
_OTHER = re.compile(r"^(?:extra|old|previous|additional) ", re.IGNORECASE)
"""Before a line of the plan, it may be that line or another."""
_LASTING = re.compile(
    rf"(\b(?:(?:goes|went|is) (?:up|down)|changed?s?|{relative.CHANGES})(?: to| by)? {FIGURE}) (?:in|on) ",
    re.IGNORECASE,
)
_CHANGE = re.compile(rf"(?P<name>.+) (?P<verb>{relative.CHANGES})", re.IGNORECASE)
_HEADS = ("guests", "people", "attendees", "participants", "headcount")


def plainer(text: str) -> str:
    """Without emoji, courtesies, and `my`, `our` and `the`."""
    text = " ".join(_BOLD.sub(r"\2", _DECORATION.sub(" ", text)).split())
    text = _COURTESY.sub("", text.rstrip("?") if _REQUEST.match(text) else text).rstrip("!. ")
    pieces = text.split('"')
    pieces[::2] = (_DETERMINER.sub("", piece) for piece in pieces[::2])
    return '"'.join(pieces)


def for_good(text: str) -> str:
    """`rent goes up to 2050 in july` stays up."""
    return _LASTING.sub(r"\1 from ", text)


def reworded(sources: list[Source], problem: Problem | None, locale: str) -> list[Source]:
    """Raises Unclear, or NotQuickSyntax where the cause is known."""
    polite = (each for source in sources for each in _sentences(source))
    sources = [each for each in polite if plainer(each.text)] or sources
    texts = [plainer(each.text) for each in sources]
    texts[0] = _SUPPOSE.sub("what if ", texts[0])
    opening = match[0] if (match := _OPENING.match(texts[0])) else ""
    if opening.lower().startswith("what"):
        texts = [re.sub(r" (?:was|were) ", " is ", each) for each in texts]
    if opening.lower().startswith("new"):
        problem = None
    names = spellings(problem) if problem else {}
    texts[0] = texts[0][len(opening) :]
    texts[-1] = texts[-1].rstrip("? ") if opening else texts[-1]
    rates = periods.Rates(sources, problem)
    timed = is_timed([Source(each, each) for each in texts], problem)
    grammar = TimeGrammar(problem, names, timed=timed)
    if not timed and problem is None:
        rates.require_a_period()
    parts: list[tuple[Source, str, str, str]] = []
    for source, text in zip(sources, _listed(texts), strict=True):
        if len(text) > _LONGEST or text.lower().startswith("title"):
            parts.append((source, source.text[len(opening) * (not parts) :], "", ""))
            continue
        if timed and grammar.has_its_own_verb(Source(text, text, source.place, source.words)):
            parts.append((source, text, "", ""))
            continue
        if timed:
            text = in_order(Source(text := _timely(text), text)).text
            if problem or any(map(_MONEY_IN.match, texts)):  # Over time, a total is money that arrives.
                text = re.sub(_SPEND_AT_MOST, "used at most ", text, flags=re.IGNORECASE)
            change = _CHANGE.match(text)
            if not (change and _is_name(change[0], names)):
                text = for_good(text)
        head = text[: timing_starts(text)] if timed else text
        text, scale, note = (head, text[len(head) :], "") if timed else rates.split(source, text)
        text = relative.edit(_tidied(text), problem, locale) if problem else _tidied(text)
        parts += [(source, _with_subject(each, names), scale, note) for each in text.split("\n")]
    names = names | {key(name): name for part in parts for name in _declared(part[1])}
    result: list[Source] = []
    for source, text, scale, note in parts:
        text = opening * (not result) + _per_head(_quoted(text, names), names) + scale
        same = text == source.text
        result.append(source if same else Source(text, text, source.place, source.words, note))
    return result


def _sentences(source: Source) -> Iterator[Source]:
    start = 0
    for match in _SENTENCE_END.finditer(source.text) if len(source.text) <= 2 * _LONGEST else ():
        if '"' not in source.text and not re.search(
            r"\b(?:if|between|title)\b", source.text[start : match.start()]
        ):
            yield source.cut(start, match.start())
            start = match.end()
    yield source.cut(start)


def _listed(texts: list[str]) -> Iterator[str]:
    """The commas in `add food, fun and travel` end no statement, so each part takes the verb."""
    verb = ""
    for text in texts:
        if match := _LIST.fullmatch(text):
            verb = match[1]
        elif verb and re.fullmatch(rf"{_NAME}|\d+(?: and \d+)*", text) and not text.endswith("rest"):
            text = f"{verb} {text}"
        else:
            verb = ""
        yield text


def _is_name(words: str, names: Mapping[str, str]) -> bool:
    if key(words) in names:
        return True
    change = _CHANGE.fullmatch(words)
    if change and (key(change["name"]) in names or change["verb"].lower() not in ("drops", "falls", "rose")):
        return False  # Unlike `eye drops`, `rent rises` is no line.
    first, *others = words.lower().removesuffix(" total").split()
    if words.lower().endswith(" total"):
        return talk.is_name(" ".join([first, *others]))
    return not others or (first not in _NOT_NAMES and talk.is_name(words))


def _with_subject(text: str, names: Mapping[str, str]) -> str:
    """`car insurance is 120` as `car insurance: 120`, and `rest emergency fund` with its quotes."""
    if _ASKS.match(text):
        return text
    if (listed := _LIST.fullmatch(text)) and key(listed[2]) not in names:
        items = listed[2].split(" and ")
        if all(re.fullmatch(_NAME, each) and _is_name(each, names) for each in items):
            return f"{listed[1]} " + " and ".join(f'"{each}"' if " " in each else each for each in items)
    verb = match[0] if (match := _VERB.match(text)) else ""
    said = _SUBJECT.fullmatch(text, len(verb))
    if said is None or not _is_name(said["name"], names) or (said["dash"] and key(said["name"]) in names):
        return text
    name = "total" if re.fullmatch(_TOTAL, said["name"], re.IGNORECASE) else said["name"]
    if key(name) not in names and not verb.lower().startswith("add"):
        if key(_OTHER.sub("", name)) in names:
            return text
        name = bare if key(bare := _PADDING.sub("", name)) in (*names, "total") else name
    return f"{verb}{name}{':' * (' ' in name)} {said['value']}"


def _declared(text: str) -> list[str]:
    verb = match[0] if (match := _VERB.match(text) or re.match("let ", text)) else ""
    label = re.match(rf"({_NAME}(?=:| =)|{_WORD}(?= ))", text[len(verb) :])
    is_name = label and (text[len(verb) + label.end()] == ":" or _is_name(label[1], {}))
    return [*re.findall(r'"([^"]+)"', text), *([label[1]] if label and is_name else [])]


def _quoted(text: str, names: Mapping[str, str]) -> str:
    """With quotes around each known name of several words, but for the one before a colon."""
    head, colon, tail = text.rpartition(":")
    if '"' in tail or len(tail) > _LONGEST:
        return text
    words = list(re.finditer(rf"{_WORD}|&|\d+", tail))
    for at in range(len(words)):
        for last in reversed(words[at + 1 : at + _MOST_WORDS]):
            start, end = words[at].start(), last.end()
            if key(tail[start:end]) in names:
                return f'{head}{colon}{tail[:start]}"{tail[start:end]}"{_quoted(tail[end:], names)}'
    return text


def _per_head(text: str, names: Mapping[str, str]) -> str:
    """`dinner 55 a head`, where the budget says how many there are."""
    if match := _PER_HEAD.search(text):
        word = (match[1] or "head").lower()
        counts = _HEADS if word in ("head", "person") else (f"{word}s",)
        if len(found := [each for each in counts if each in names]) == 1:
            return f"{text[: match.start()]} * {found[0]}"
    return text

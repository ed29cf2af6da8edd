"""Statements about time. Without a calendar they are tried only where nothing else parses."""

import re
from collections.abc import Callable, Container
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

from core.i18n import _
from core.language.amounts import DIGITS, SCALE
from core.language.currencies import SIGN
from core.language.parser import WORD
from core.language.quick.calendars import calendar_words
from core.language.quick.days import DATE, Words
from core.language.quick.grammar import Figure, Statement, Timed, Written, parse_statement
from core.language.quick.names import key
from core.language.quick.source import Choice, NotQuickSyntax, Source
from core.language.quick.timing import DATED, Timing, in_order, split_timing, times_in
from core.language.quick.tokens import expression_tokens
from core.language.tree import Node, Sum
from core.problem import Problem

_LONGEST = 400
_FIGURE = rf"-?(?:(?:{SIGN}) ?)?{DIGITS}{SCALE}?(?: ?(?:{SIGN})| (?-i:(?!APR|APY|AER)[A-Z]{{3}})\b)?"
_WORD = rf"(?!(?:at|min|minimum|rate|apr|balance|with|of|is|to)\b){WORD}(?:[-&']{WORD})*"
_NAME = rf'(?P<name>"[^"]+"|{_WORD}(?: {_WORD}){{0,3}}?)'
_RATE = r"(?P<rate>\d+(?:[.,]\d+)? ?%)(?: (?:apr|apy|aer|interest))?(?: (?:a|per) year)?"
_TERM = re.compile(
    rf",? (?:(?:(?:at|rate|apr|interest|earning)(?: is)? )?{_RATE}"
    rf"|(?:with )?min(?:imum)?(?: payment)?(?: is| of)? "
    rf"(?:(?P<share>\d+(?:[.,]\d+)? ?%)(?: of (?:the )?balance)?|(?P<minimum>{_FIGURE}))"
    rf"|(?:balance(?: is)? |owing |with |of )?(?P<opening>{_FIGURE})(?![\w%.,]\S))",
    re.IGNORECASE,
)


def _form(pattern: str) -> Callable[[str], re.Match[str] | None]:
    return re.compile(pattern, re.IGNORECASE).fullmatch


_TERMS = r"(?P<terms>:?,? (?:\W?\d|at |min|rate|apr|interest|earning|balance|owing|with |of ).*)"
_ACCOUNT = _form(rf"(?:add )?(?P<kind>debt|savings(?: account)?|account)(?::? {_NAME})?{_TERMS}")
_KNOWN_ACCOUNT = _form(_NAME + _TERMS)
_OPENING = _form(
    r"(?P<word>opening(?: cash| balance)?|starting (?:cash|balance)|start(?:ing)? with|cash(?: on hand)?)"
    rf"(?: ?[:=]| is| of)? (?P<figure>-?(?:(?:{SIGN}) ?|[A-Z]{{3}} )?\d.*)"
)
_IN_THE_BANK = _form(
    rf"(?:(?:i|we) have )?(?P<figure>{_FIGURE}) (?P<word>in (?:the )?bank|to start(?: with)?)"
)
_CARRY = _form(r"(?P<no>no carry(?:[- ]?over)?|use it or lose it)|with carry(?:[- ]?over)?")
_ROUND = _form(
    rf"round(?:ed)? to (?:the )?(?:nearest )?(?:(?P<figure>{_FIGURE})|(?P<cents>cents?)"
    r"|(?:whole )?(?:dollar|euro|pound|unit|number)s?)|(?P<none>no rounding)"
)
_WANT = r"(?P<rank>(?:want(?: \d+:)?|must|need)(?: to)? )?"
_SAVE = _form(rf"{_WANT}save (?:for )?{_NAME}:? (?P<figure>{_FIGURE})")
_SAVE_FOR = _form(rf"{_WANT}save (?P<figure>{_FIGURE}) (?:for|in|into|towards) (?:an? )?{_NAME}")
_SAVE_UP = _form(rf"{_WANT}save (?:up )?(?P<figure>{_FIGURE})")
_PAY_OFF = _form(rf"{_WANT}(?:pay off|clear) {_NAME}")
_HIRE = _form(rf"{_WANT}hire (?:an? )?{_NAME}(?:(?::| at| for)? (?P<figure>\W?\d.*))?")
_HIRES = _form(
    rf"(?P<verb>{_WANT}hire )(?P<count>[1-9]\d?|two|three|four|six) {_NAME}(?::| at| for)? "
    rf"(?P<figure>{_FIGURE})(?P<between>(?: (?:a|per) \w+|/\w+)?)"
    r"(?P<each> (?:each|apiece)(?! (?:month|year|week|quarter)))?(?P<when>.*)"
)
_STOP = _form(rf"(?:drop|remove|stop|cancel|no|skip|pause) {_NAME}")
_ONLY = _form(rf"{_NAME}(?: (?P<edge>ends|starts))?")
_MOVE = _form(rf"move {_NAME} to (?P<date>{DATE})")
_BUFFER = _form(
    rf"(want )?keep (?:an? )?(?:(?:cash )?(?:buffer|cushion) of (?P<first>{_FIGURE})"
    rf"|(?:at least )?(?P<second>{_FIGURE}) (?:(?:as a )?(?:buffer|cushion)|in (?:the )?bank|in cash))"
)
_BEYOND = {"end": "after", "start": "before"}


class TimeGrammar:
    """Raises NotQuickSyntax."""

    def __init__(
        self,
        problem: Problem | None,
        known: Container[str],
        plain: Callable[[Source], Statement] = lambda source: Statement("must"),
        *,
        timed: bool,
    ) -> None:
        """`plain` reads any other statement. `timed`: the plan or the message has a calendar."""
        self._known, self._plain, self._timed = known, plain, timed
        lines = problem.variables if problem else []
        self._accounts = {key(line.name): line.account.kind for line in lines if line.account}
        self._amounts = {key(line.name) for line in lines if line.kind == "amount"}
        self._has_calendar = bool(problem and problem.calendar)

    def whole(self, source: Source) -> Statement | None:
        """One that takes no clause of time."""
        if len(source.text) > _LONGEST:
            return None
        statement = self._setting(source) or self._account(source)
        if statement:
            statement.source = source
        return statement

    def has_its_own_verb(self, source: Source) -> bool:
        return bool(self.whole(source) or self._special(*split_timing(_as_one_hire(source))))

    def untimed(self, source: Source) -> Statement:
        """With no calendar, words mean what they always did. Those that need one are read to be told so."""
        try:
            return self._plain(source)
        except NotQuickSyntax:
            with suppress(NotQuickSyntax):
                statement = self.statement(source)
                if statement and (statement.timing is None or statement.timing.has(DATED | {"growth"})):
                    return statement
            raise

    def statement(self, source: Source) -> Statement | None:
        """Nothing if it has no word about time."""
        if statement := self.whole(source):
            return statement
        if len(source.text) > _LONGEST or source.text.lower().startswith("title"):
            return None
        if key(source.text.partition(":")[0]) not in self._known and self._timed:
            source = in_order(source)
        head, timing = split_timing(source := _as_one_hire(source))
        statement = self._special(head, timing)
        if statement is None and timing.clauses:
            is_account = _ACCOUNT(head.text) and "%" in head.text
            statement = (self._account(head) if is_account else None) or self._plain(head)
        if statement is None:
            return None
        statement.source, statement.timing = source, timing
        if statement.verb == "budget" and statement.tree:
            if "overall" in timing or "over" in timing:
                statement.verb = "opening"
            else:
                statement.tree = Timed([("*", statement.tree)], timing)
        return statement

    def _figure(self, source: Source, match: re.Match[str], group: str) -> Node:
        start, end = match.span(group)
        part = replace(source, text=" " * start + source.text[start:end], quote=source.quote[:end])
        tree = parse_statement(part, expression_tokens(part, self._known)).tree
        assert tree is not None
        return tree

    def _setting(self, source: Source) -> Statement | None:
        text = source.text
        if calendar_words(text, has_one=self._has_calendar):
            return Statement("calendar")
        if (match := _ROUND(text)) and "round" not in self._known:
            whole = None if match["cents"] or match["none"] else Figure(Fraction(1), text="1")
            return Statement("round", self._figure(source, match, "figure") if match["figure"] else whole)
        match = _OPENING(text) or _IN_THE_BANK(text)
        if match and key(match["word"]) not in self._known and not split_timing(source)[1].clauses:
            return Statement("opening", self._figure(source, match, "figure"), words=match["word"].lower())
        if (match := _CARRY(text)) and "carry" not in self._known:
            return Statement("carry", words="no" if match["no"] else "")
        if match := _MOVE(text):
            timing = Timing(source, {"during": Words(match["date"].lower(), match.start("date"))})
            return Statement("move", names=[_written(match)], timing=timing)
        return None

    def _account(self, source: Source) -> Statement | None:
        """Its tree adds up its figures, and its words are its kind and what each figure is."""
        match = _ACCOUNT(source.text) or _KNOWN_ACCOUNT(source.text)
        if match is None:
            return None
        said = match.groupdict().get("kind")
        name = _written(match) if match["name"] else Written(match["kind"].split()[0], match.start("kind"))
        terms, at = {}, match.start("terms") + match["terms"].startswith(":")
        while (term := _TERM.match(source.text, at)) and term.lastgroup not in terms:
            assert term.lastgroup
            terms[term.lastgroup], at = self._figure(source, term, term.lastgroup), term.end()
        kind = (
            self._accounts.get(key(name.text))
            if not said
            else "debt"
            if said.lower() == "debt"
            else "savings"
        )
        if list(terms) == ["rate"] and not re.search(r"(?i)[a-z]", match["terms"]):
            return None  # `savings 10%` is a share of the total.
        if source.text[at:].lower() not in ("", " a month", " payments", " with payments") or not terms:
            return None
        is_plain = list(terms) in (["opening"], ["minimum"]) and not re.search(
            "(?i)balance|owing", match["terms"]
        )
        if kind is None and "rate" in terms and "opening" in terms:
            question = _("Is “{name}” a debt, or savings?", name=name.text)
            debt = Choice(label=_("A debt"), words=f"debt {source.words}")
            raise source.unclear(question, debt, Choice(label=_("Savings"), words=f"savings {source.words}"))
        if is_plain and said and match["name"] and key(name.text) not in self._accounts:
            question = _("Is “{words}” a balance, or a payment in each period?", words=source.words)
            balance = Choice(label=_("A balance"), words=f"{source.words} at 0%")
            line = source.quote[match.start("kind") : match.end("name")]
            payment = Choice(label=_("A payment"), words=f'"{line}"{source.quote[match.end("name") :]}')
            if self._timed and key(line) not in self._known:
                raise source.unclear(question, balance, payment)
            return None
        is_payment = is_plain and not (said and match["name"]) and ("opening" in terms or kind != "debt")
        if kind is None or is_payment or (is_plain and key(name.text) not in self._accounts):
            return None
        tree = Sum([(1, each) for each in terms.values()])
        return Statement("account", tree, [name], words=" ".join([kind, *terms]))

    def _special(self, head: Source, timing: Timing) -> Statement | None:
        """Those with a verb of their own. Most are another way to say a rule."""
        text, clauses = head.text, timing.clauses

        def rule(words: str) -> Statement:
            return self._plain(Source(words, words, head.place, timing.source.words))

        if (match := _SAVE(text) or _SAVE_FOR(text)) and not clauses.keys() - {"by"}:
            clauses.setdefault("by", Words(""))
            return rule(f"{_rank(match)}{_quoted(match)} >= {match['figure']}")
        if (match := _SAVE_UP(text)) and "by" in timing and "save" not in self._known:
            return rule(f"{_rank(match)}savings >= {match['figure']}")
        if (match := _PAY_OFF(text)) and "by" in timing:
            return rule(f"{_rank(match)}{_quoted(match)} <= 0")
        if match := _BUFFER(text):
            return rule(f"{match[1] or ''}left >= {match['first'] or match['second']}")
        if (match := _HIRE(text)) and key(text.rsplit(" ", 1)[0]) not in self._known:
            cost = self._figure(head, match, "figure") if match["figure"] else None
            ranks = [int(digits) for digits in re.findall(r"\d+", match["rank"] or "")]
            is_wish = "asap" in timing or not timing.has(DATED) or (match["rank"] or "")[:1] in ("w", "W")
            return Statement("hire", cost, [_written(match)], ranks, "wish" if is_wish else "must")
        if (match := _STOP(text)) and timing.has(DATED):
            return rule(f"{_quoted(match)} = 0")
        if (match := _ONLY(text)) and list(clauses) == ["growth"]:
            return Statement("grow", names=[_written(match)])
        if match and key(match["name"].strip('"')) in self._amounts and len(clauses) == 1:
            ((clause, words),) = clauses.items()
            edge = {"ends": "end", "starts": "start"}.get((match["edge"] or "").lower(), clause)
            if edge in _BEYOND and clause in ("during", edge):
                timing.clauses = {_BEYOND[edge]: words}
                return rule(f"{_quoted(match)} = 0")
        return None


def _as_one_hire(source: Source) -> Source:
    """`hire 2 engineers at 9000 each` is one choice, so they start together."""
    if not (match := _HIRES(source.text)):
        return source
    count, cost = times_in([match["count"].lower()]), match["figure"] + match["between"]
    if not match["each"] and count > 1:
        each = f"{source.text[: match.end('between')]} each{match['when']}"
        together = f"{match['verb']}{match['name']} {cost}{match['when']}"
        raise source.unclear(
            _("Is {amount} for each of them, or for all of them?", amount=match["figure"]),
            Choice(label=_("For each"), words=each),
            Choice(label=_("For all"), words=together),
        )
    text = f"{match['verb']}{match['name']} {f'{count} * ' * (count > 1)}{cost}{match['when']}"
    return Source(text, text, source.place, source.words)


def _written(match: re.Match[str]) -> Written:
    return Written(match["name"].strip('"'), match.start("name"), match["name"].startswith('"'))


def _quoted(match: re.Match[str]) -> str:
    name = match["name"]
    return f'"{name}"' if " " in name and not name.startswith('"') else name


def _rank(match: re.Match[str]) -> str:
    """A goal is a wish, unless it is said to be a must."""
    rank = (match["rank"] or "want ").lower().replace(" to ", " ")
    return rank if rank.startswith("want") else ""

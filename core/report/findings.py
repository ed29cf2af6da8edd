"""What a plan over time comes to: when debts end, when things start, whether goals are met, how cash lasts.

Each sentence has a key that is the same in every version, so that a follow-up can tell which ones changed.
"""

from fractions import Fraction

from core.i18n import N_, _, first_few
from core.language.checked import Line, Rule
from core.language.tree import Call, Comparison, Name, walk
from core.problem.units import is_currency
from core.report.strings import capital
from core.report.view import View

_MOST_OF_A_KIND = 4
Findings = dict[str, str]


def findings(view: View) -> Findings:
    """The likeliest question first."""
    if not view.result.periods:
        return {}
    found: Findings = {}
    for kind in (debts(view), starts(view), goals(view), savings(view), cash(view)):
        found |= list(kind.items())[:_MOST_OF_A_KIND]
    return found


def lead(view: View, before: View | None = None) -> list[str]:
    """The findings. For a reader who has seen `before`, those that changed, and what the first was.

    That comes last, or the sentences after it would seem to be about the old plan too.
    """
    found = findings(view)
    if before is None:
        return list(found.values())
    old = findings(before)
    changed = [key for key, text in found.items() if old.get(key) != text]
    was = [_("Before: {sentence}", sentence=old[key]) for key in changed[:1] if key in old]
    # The rows of a follow-up give each balance at the end.
    others = [found[key] for key in changed[1:] if not key.startswith("saved:")]
    return [*(found[key] for key in changed[:1]), *others, *was]


def contrast(view: View, other: View) -> str:
    """The findings that `other` does not share."""
    theirs = set(findings(other).values())
    return " ".join(text for text in findings(view).values() if text not in theirs)


def _balances(view: View, line: Line) -> list[Fraction]:
    return [Fraction(period.accounts[line.name].balance) for period in view.result.periods]


def _interest(view: View, lines: list[Line]) -> str:
    paid = (Fraction(period.accounts[line.name].interest) for period in view.result.periods for line in lines)
    return view.amount(total, lines[0].unit) if (total := sum(paid)) else ""


def debts(view: View) -> Findings:
    owed = [
        line for line in view.checked.lines.values() if line.account and line.is_debt and line.account.opening
    ]
    found, dates = {}, view.dates
    for unit in dict.fromkeys(line.unit for line in owed):
        lines = [line for line in owed if line.unit == unit]
        balances = {line: _balances(view, line) for line in lines}
        ends = {line: each.index(Fraction(0)) for line, each in balances.items() if not each[-1]}
        interest = _interest(view, lines)
        if left := sum(each[-1] for each in balances.values()):
            names = {"amount": view.amount(left, unit), "date": dates.last(dates.places[-1], year=True)}
            template = N_("{amount} is still owed at the end of {date}.")
            if interest:
                template = N_("{amount} is still owed at the end of {date}, after {interest} of interest.")
            found[f"debts:{unit}"] = _(template, interest=interest, **names)
        elif len(lines) == len(owed):
            when = dates.when(max(ends.values()), year=True)
            free = _("Debt-free {when}, with {interest} of interest.", when=when, interest=interest)
            found[f"debts:{unit}"] = free if interest else _("Debt-free {when}.", when=when)
        if ends and len(owed) > 1:
            parts = [
                _("{line} {when}", line=view.wording.label(line), when=dates.when(ends[line]))
                for line in sorted(ends, key=ends.__getitem__)
            ]
            found[f"order:{unit}"] = _("Paid off: {debts}.", debts=first_few(parts, 6))
    growing = {f"grows:{view.problem.line_key(line.name)}": _growth(view, line) for line in owed}
    return dict([(key, text) for key, text in growing.items() if text][:2]) | found


def _growth(view: View, line: Line) -> str:
    """Of a debt whose minimum does not cover its interest."""
    assert line.account
    terms, balances = line.account, _balances(view, line)
    interest = terms.interest(terms.opening)
    figures = {"minimum": terms.minimum, "interest": interest, "start": terms.opening, "peak": max(balances)}
    names = {name: view.amount(value, line.unit) for name, value in figures.items()}
    names["line"] = view.wording.label(line)
    if max(balances) <= terms.opening:
        return ""
    names["when"] = view.dates.when(balances.index(max(balances)))
    if 0 < terms.minimum < interest:
        template = N_(
            "The debt on {line} grows, from {start} to {peak} {when}: "
            "its minimum of {minimum} is below the interest of {interest}."
        )
    else:
        template = N_("The debt on {line} grows, from {start} to {peak} {when}: the interest is not covered.")
    return _(template, **names)


def starts(view: View) -> Findings:
    """For each choice or count whose timing the plan decides."""
    checked, found = view.checked, {}
    timed = {
        checked.meaning(name)
        for rule in checked.rules.values()
        for call in walk(rule.tree)
        if isinstance(call, Call) and call.function == "previous"
        for name in walk(call)
        if isinstance(name, Name)
    }
    for line in (line for line in checked.lines.values() if line.kind != "amount"):
        taken = [at for at, period in enumerate(view.result.periods) if Fraction(period.values[line.name])]
        key, name = f"start:{view.problem.line_key(line.name)}", view.wording.label(line)
        lasts = bool(taken) and taken == list(range(taken[0], line.periods.stop))
        if lasts and (line in timed or (taken[0] > line.periods.start and taken[1:])):
            found[key] = _("{line} can start {when}.", line=name, when=view.dates.when(taken[0]))
        elif line in timed and not taken:
            found[key] = _("{line} does not start in this plan.", line=name)
        elif line.kind == "choice" and len(taken) == 1 and len(line.periods) > 1:
            found[key] = _("{line} is planned {when}.", line=name, when=view.dates.when(taken[0]))
    return found


def goals(view: View) -> Findings:
    """Those that are missed come first."""
    rules = sorted(view.checked.rules.values(), key=lambda rule: rule.id not in view.dropped)
    return {f"goal:{rule.id}": text for rule in rules if (text := _goal(view, rule))}


def _goal(view: View, rule: Rule) -> str:
    wish = view.dropped.get(rule.id)
    if wish and wish.passed:
        names = {"goal": view.text(rule.id)}
        if wish.short_by is None:
            return _("The date has passed for “{goal}”, so the plan leaves it out.", **names)
        short = view.amount(wish.short_by, view.unit_of(wish))
        return _(
            "The date has passed for “{goal}”, {short} short, so the plan leaves it out.",
            short=short,
            **names,
        )
    if rule.passed or not (goal := view.wording.goal(rule.tree)) or len(rule.periods) != 1:
        return ""
    assert isinstance(rule.tree, Comparison)
    (subject, figure), due = goal, rule.periods[0]
    target, unit = view.timeline.at(due).value(figure), view.wording.unit([view.wording.kind(subject)])
    amounts = [view.timeline.at(at).value(subject) for at in view.dates.places]
    names = {"line": view.wording.words(subject.arguments[0], unit), "target": view.amount(target, unit)}
    reached = next((at for at, amount in enumerate(amounts) if amount >= target), None)
    if not wish:
        return _(
            "{line} reaches {target} {when}.",
            when=view.dates.when(due if reached is None else min(due, reached)),
            **names,
        )
    names |= {"by": view.dates.by(due), "got": view.amount(amounts[due], unit)}
    if reached is None or reached <= due:
        return _("{line} has {got} of {target} {by}.", **names)
    late = view.dates.when(reached)
    return _("{line} has {got} of {target} {by}, and gets there {when}.", when=late, **names)


def savings(view: View) -> Findings:
    found, date = {}, view.dates.last(view.dates.places[-1], year=True)
    for line in (line for line in view.checked.lines.values() if line.account and not line.is_debt):
        amount, interest = view.amount(_balances(view, line)[-1], line.unit), _interest(view, [line])
        template = N_("{line} holds {amount} at the end of {date}.")
        if interest:
            template = N_("{line} holds {amount} at the end of {date}, with {interest} of interest.")
        names = {"line": view.wording.label(line), "amount": amount, "date": date, "interest": interest}
        found[f"saved:{view.problem.line_key(line.name)}"] = _(template, **names)
    return found


def cash(view: View) -> Findings:
    """For a plan that lives on its opening cash."""
    unit, time = view.checked.dimension, view.timeline.time
    if unit not in time.carried or not is_currency(unit):
        return {}
    left = [Fraction(period.left[unit]) for period in view.result.periods]
    income = sum(Fraction(period.income[unit]) for period in view.result.periods)
    if left[-1] >= time.opening[unit] or income > time.opening[unit]:
        return {}
    names = {"date": view.dates.last(len(left) - 1, year=True), "amount": view.amount(left[-1], unit)}
    return {"cash": _("Cash lasts to the end of {date}, with {amount} left.", **names)}


def runs_out(view: View) -> list[str]:
    """When cash makes a plan impossible: the headline, and how long the cash lasts."""
    out = view.result.runs_out
    if out is None:
        return []
    dates = view.dates
    first, worst = dates.place(out.first), dates.place(out.lowest_in)
    names = {
        "what": _("Cash") if out.dimension == view.checked.dimension else view.budget_name(out.dimension),
        "when": dates.when(first),
        "worst": dates.when(worst, after=first),
        "amount": view.amount(out.lowest, out.dimension).replace("-", "−"),
    }
    template = N_("{what} runs out {when}, and is lowest {worst} at {amount}.")
    if first == worst:
        template = N_("{what} runs out {when}, when it falls to {amount}.")
    lasts = _("It lasts for {length}.", length=dates.count(first))
    return [
        capital(_(template, **names)),
        *[lasts] * (first > 0 and out.dimension in view.timeline.time.carried),
    ]

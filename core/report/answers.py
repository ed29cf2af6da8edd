"""Answers to questions about a plan. Every figure in them is the solver's."""

from collections.abc import Callable
from fractions import Fraction

from core.i18n import N_, _
from core.language import dates
from core.language.solved import check_solved_figure
from core.language.tree import Name, Node, Product, fold
from core.language.unparse import unparse
from core.problem import Problem, ProblemError, Result
from core.problem.errors import Mistake
from core.problem.intents import Asked, Probe
from core.problem.result import DroppedWish, RuleOutcome
from core.problem.units import COUNT, is_currency
from core.report.changes import changes_section
from core.report.findings import contrast
from core.report.fixes import FixButtons, fixes_section
from core.report.limits import binding_rules, left_over
from core.report.no_plan import no_plan_reply
from core.report.plan import NOT_PROVED, summary
from core.report.reply import PlanRow, Reply, Section
from core.report.rows import moved_rows
from core.report.rule_outcomes import (
    MOST_QUOTED,
    blockers,
    dropped_section,
    held_item,
    miss,
    numbered,
    room,
    rule_item,
    served_first,
    trim,
    unfinished,
)
from core.report.strings import aside, capital, clipped, one_line, spoken
from core.report.view import Solved, View

_HOW_FAR = {"maximize": N_("How high {subject} could go"), "minimize": N_("How low {subject} could go")}
_NO_LIMIT = {
    "maximize": N_("Nothing limits how high it could go. A total or a cap would."),
    "minimize": N_("Nothing limits how low it could go. A total or a cap would."),
}
_FINDING = {
    "maximize": (
        N_("{subject} could go as high as {figure}."),
        N_("{subject} could go as high as {figure}, with the wishes served first."),
    ),
    "minimize": (
        N_("{subject} could go as low as {figure}."),
        N_("{subject} could go as low as {figure}, with the wishes served first."),
    ),
    "evaluate": (N_("{subject} comes to {figure}."), N_("{subject} would come to {figure}.")),
}


def why_reply(
    problem: Problem,
    result: Result,
    rule_id: str | None,
    *,
    locale: str = "en_US",
    version: int | None = None,
) -> Reply:
    """Why one rule fared as it did or, with no `rule_id`, why each wish was dropped. Raises ProblemError."""
    view, offer = View(problem, result, locale), FixButtons(version)
    if rule_id is not None and rule_id not in view.checked.rules:
        said = N_("This plan has no such rule. Ask by a number that it shows, as in: {example}.")
        raise ProblemError([Mistake(_(said, example="why 2"))])
    if not result.has_plan:
        title = _("Why there is no plan")
        return no_plan_reply(view, offer).model_copy(update={"kind": "answer", "title": title})
    caveat = [_(NOT_PROVED)] if result.status == "feasible" else []
    if rule_id is None and not result.dropped:
        no_wishes = _("This budget has no wishes, and every hard constraint holds.")
        held = _("Every wish is kept.") if result.kept else no_wishes
        return Reply(kind="answer", title=_("Nothing was dropped"), paragraphs=[held, *left_over(view)])
    if rule_id is None:
        return Reply(
            kind="answer",
            title=_("Why wishes were dropped"),
            sections=[dropped_section(view, offer)],
            footnotes=[*served_first(view, result.dropped), *caveat],
        )
    outcome = next(each for each in [*result.dropped, *result.kept, *result.hard] if each.id == rule_id)
    if isinstance(outcome, DroppedWish):
        reply, notes = _why_dropped(view, outcome, offer), served_first(view, [outcome])
    else:
        reply, notes = _why_held(view, outcome), []
    return reply.model_copy(update={"footnotes": [*notes, *caveat]})


def _why_dropped(view: View, wish: DroppedWish, offer: FixButtons) -> Reply:
    item = rule_item(view, wish.id, miss(view, wish), quoted=True)
    reached = {other.id: miss(view, other) for other in view.result.dropped if other.id in wish.blocked_by}
    in_the_way = [
        rule_item(view, each, reached.get(each, ""), quoted=len(wish.blocked_by) <= MOST_QUOTED)
        for each in sorted(set(wish.blocked_by) - {wish.id}, key=view.numbers.__getitem__)
    ]
    fixes = _("Any one of these would keep it") if len(wish.fixes) > 1 else _("This would keep it")
    sections = [
        Section(kind="dropped", title=_("The wish"), items=[item]),
        Section(kind="conflict", title=_("In its way"), items=in_the_way),
        fixes_section(view, wish.fixes, fixes, offer),
    ]
    said = [*trim(view, wish), *blockers(view, wish), *unfinished(view, wish)]
    title = N_("Why rule {number} was trimmed") if trim(view, wish) else N_("Why rule {number} was dropped")
    if wish.explained and in_the_way and not wish.fixes:
        said.append(_("I found no change to one rule that would keep it."))
    return Reply(
        kind="answer",
        title=_(title, number=item.number),
        paragraphs=[" ".join(said).strip()],
        sections=[section for section in sections if section.items],
    )


def _why_held(view: View, outcome: RuleOutcome) -> Reply:
    item = held_item(view, outcome, quoted=True)
    section = Section(kind="kept", title=_("The wish"), items=[item])
    said = [_("It was not dropped: the plan meets it.")]
    if outcome.priority is None:
        section = Section(kind="hard", title=_("The rule"), items=[item])
        said = [_("It is a hard constraint, so every plan must meet it.")]
    if outcome.rounded:
        said.append(_("It held exactly before the amounts were rounded, and misses by that rounding alone."))
    elif outcome.slack is not None and not Fraction(outcome.slack) and not room(view, outcome):
        said.append(_("There is nothing to spare."))
    if blocked := [wish.id for wish in view.result.dropped if outcome.id in wish.blocked_by]:
        said.append(_("It is part of what stands in the way of {rules}.", rules=numbered(view, blocked)))
    if view.checked.rules[outcome.id].source == "budget" or outcome.id in binding_rules(view):
        said = [*left_over(view), *said]
    title = _("Rule {number} holds", number=item.number)
    return Reply(kind="answer", title=title, paragraphs=[" ".join(said)], sections=[section])


def probe_reply(
    probe: Probe,
    probed: Solved,
    *,
    locale: str = "en_US",
    plan: Solved | None = None,
    hard_only: Solved | None = None,
) -> Reply:
    """A figure in `probed`, which was solved with the probe's edits and goal. Raises ProblemError.

    `plan` is the version that was asked about; `hard_only` is `probed` without its wishes.
    """
    view = View(*probed, locale)
    asked = [_Figure(view, each, probe.when) for each in probe.figures]
    words, name, written = asked[0].words, asked[0].name, asked[0].written
    now = View(*plan, locale) if plan else None
    supposed = [_supposing(now, view, probe)] if now and probe.edits else []
    title = capital(name) if probe.goal == "evaluate" else _(_HOW_FAR[probe.goal], subject=name)
    if view.result.status == "unbounded" and probe.goal != "evaluate":
        return Reply(kind="answer", title=title, paragraphs=[_(_NO_LIMIT[probe.goal])], sections=supposed)
    if not view.result.has_plan:
        why = no_plan_reply(view, None)
        return why.model_copy(
            update={"kind": "answer", "title": title, "sections": [*supposed, *why.sections]}
        )
    if asked[1:]:
        return _several(view, asked, now if probe.edits else None, supposed, probe.when)
    value = asked[0].value()
    wishes = view.result.kept + view.result.dropped
    finding = _FINDING[probe.goal][bool(probe.edits if probe.goal == "evaluate" else wishes)]
    said = [capital(_(finding, subject=words, figure=written(value)))]
    if (
        now
        and (probe.edits or probe.goal != "evaluate")
        and (was := _value_in(now, probe.expression, probe.when)) is not None
    ):
        at = _("It is {figure} now.", figure=written(was))
        said.append(_("That is where it is now.") if was == value else at)
    if hard_only and wishes:
        said += _without_wishes(View(*hard_only, locale), probe, value, written)
    if view.result.status == "feasible":
        said.append(_("Time ran out, so this is the best found and is not proved."))
    return Reply(
        kind="answer",
        title=title,
        summary=written(value),
        paragraphs=[" ".join(said)],
        rows=moved_rows(view, now, _("now")) if now and now.result.has_plan else [],
        sections=supposed,
        footnotes=_over_time(view, probe.when)
        + [_("The plan has not changed.")] * bool(probe.edits or probe.goal != "evaluate"),
    )


def _over_time(view: View, when: str | None) -> list[str]:
    if view.problem.calendar is None or when:
        return []
    return [
        _(
            "This is for {span}. Amounts are added up, and cash and balances are as at the end.",
            span=view.dates.whole(),
        )
    ]


class _Figure:
    """One figure of a question. Raises ProblemError."""

    def __init__(self, view: View, asked: Asked, when: str | None) -> None:
        self.view, self.places = view, _places(view, when)
        self.tree, kind = check_solved_figure(view.checked, asked.expression)
        own = view.wording.result_unit(self.tree)
        given = one_line(asked.unit or "")
        self.unit = given.upper() if is_currency(given.upper()) else given or own
        self.is_share = given == "%" or (not given and not own and _is_share(self.tree))
        self.words = view.wording.words(self.tree, own)
        self.name = clipped(spoken(asked.label or "") or self.words, 100)
        if self.places:
            self.words, self.name = self._dated(self.words), self._dated(self.name)
        if kind.firm and own not in ("", COUNT) and fold(self.unit) != fold(own):
            said = N_(
                "“{figure}” is in {unit}, and I convert nothing. Multiply it by a rate, as in: {example}"
            )
            example = f"what is {asked.expression[:60]} * 0.9 in {self.unit}"
            raise ProblemError([Mistake(_(said, figure=self.words, unit=spoken(own), example=example))])

    def _dated(self, words: str) -> str:
        assert self.places
        during = self.view.dates.during(self.places) or self.view.dates.whole()
        return _("{figure} ({periods})", figure=words, periods=during)

    def value(self) -> Fraction:
        try:
            if self.places:
                return self.view.timeline.whole(self.tree, self.places)
            return self.view.evaluator.value(self.tree)
        except ZeroDivisionError:
            said = _(
                "“{figure}” has no value, because what it divides by is zero in this plan.", figure=self.words
            )
            raise ProblemError([Mistake(said)]) from None

    def written(self, value: Fraction) -> str:
        figures = self.view.figures
        if self.is_share:
            return figures.share(value)
        small = not self.unit and abs(value) < 1
        return figures.number(round(value, 4)) if small else figures.amount(value, self.unit)


def _places(view: View, when: str | None) -> range | None:
    """The periods that a question is about, if it names any. Raises ProblemError."""
    if not when:
        return None
    try:
        if view.problem.calendar is None:
            raise dates.DateError(_(dates.NO_CALENDAR))
        dates.require_within(view.dates.periods, dates.when_days(when), when)
        return dates.picked(view.dates.periods, when)
    except dates.DateError as error:
        raise ProblemError([Mistake(str(error))]) from None


def _several(
    view: View, asked: list[_Figure], now: View | None, supposed: list[Section], when: str | None
) -> Reply:
    rows = []
    for each in asked:
        value, was = each.value(), _value_in(now, unparse(each.tree), when) if now else None
        note = aside(
            each.words if each.words != each.name else "",
            _("now {figure}", figure=each.written(was)) if was is not None and was != value else "",
        )
        rows.append(PlanRow(label=capital(each.name), figure=each.written(value), note=note))
    notes = [_(NOT_PROVED)] * (view.result.status == "feasible") + [_("The plan has not changed.")] * bool(
        now
    )
    return Reply(
        kind="answer",
        title=_("Figures from the plan"),
        rows=rows,
        sections=supposed,
        footnotes=_over_time(view, when) + notes,
    )


def _is_share(tree: Node) -> bool:
    match tree:
        case Product([_, ("/", Name() as divisor)]):
            return fold(divisor.text) == "total"
    return False


def _supposing(now: View, probed: View, probe: Probe) -> Section:
    """The probe's edits, without the objective that it borrowed."""
    if probe.goal != "evaluate":
        now = View(now.problem.model_copy(update={"objective": None}), now.result, str(now.figures.locale))
        problem = probed.problem.model_copy(update={"objective": None})
        probed = View(problem, probed.result, str(probed.figures.locale))
    return changes_section(now, probed, _("Supposing"))


def _value_in(view: View, expression: str, when: str | None) -> Fraction | None:
    """Nothing when there is no plan, or when only the probe's edits give the expression its meaning."""
    try:
        return _Figure(view, Asked(expression=expression), when).value() if view.result.has_plan else None
    except ProblemError:
        return None


def _without_wishes(
    view: View, probe: Probe, value: Fraction, written: Callable[[Fraction], str]
) -> list[str]:
    if view.result.status == "unbounded":
        return [_("If the wishes were given up, nothing would limit it.")]
    if view.result.status != "optimal":
        return []
    furthest = _Figure(view, probe.figures[0], probe.when).value()
    if furthest == value:
        return [_("Giving up wishes would not take it further.")]
    return [_("If the wishes were given up, it could reach {figure}.", figure=written(furthest))]


def compare_reply(first: Solved, second: Solved, numbers: tuple[int, int], *, locale: str = "en_US") -> Reply:
    """The lines and rules that differ between two versions."""
    after = View(*second, locale)
    before = View(*first, second.problem.locale or locale)
    old, new = (f"v{number}" for number in numbers)
    both = before.result.has_plan and after.result.has_plan
    rows = moved_rows(after, before, old) if both else []
    sides = ((old, contrast(before, after)), (new, contrast(after, before)))
    found = [f"{name}: {said}" for name, said in sides if said]
    differ = _("These lines differ, as they are in {new}:", new=new)
    return Reply(
        kind="answer",
        title=after.title(_("{old} compared with {new}", old=old, new=new)),
        summary=aside(f"{old}: {aside(*summary(before))}", f"{new}: {aside(*summary(after))}"),
        paragraphs=[*found, differ if rows else _("Every line is the same in both.")] if both else [],
        rows=rows,
        sections=[changes_section(before, after, _("From {old} to {new}", old=old, new=new))],
    )

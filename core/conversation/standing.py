"""A channel's standing rules, put into each problem by code and kept out of reach of its edits."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from core.conversation.numbering import numbered
from core.conversation.records import Standing
from core.conversation.turn import Refusal, Turn, mistake
from core.i18n import N_, _
from core.language.check import check
from core.language.checked import MEASURES, Checked, Defined
from core.language.currencies import candidates
from core.language.edit import names_in
from core.language.parser import parse
from core.language.tree import Call, Comparison, Name, Number, Sum, children, fold, walk
from core.problem import Problem, ProblemError, Result
from core.problem.edits import Edit, Rank, RemoveName, Rewrite
from core.problem.model import Budget, Constraint, Variable
from core.problem.result import Fix
from core.problem.units import is_currency
from core.report.notices import buttons
from core.report.people import YOU

_PREFIX = "standing:"
_MARK = re.compile(r"[^\W\d]+|[^\w\s]")


class Inherited(NamedTuple):
    problem: Problem
    notes: list[str]
    """Why any standing rule was left out."""


def rules_by_id(standing: Sequence[Standing]) -> dict[str, Standing]:
    return {f"{_PREFIX}{each.number}": each for each in standing if each.kind == "rule"}


def inherit(problem: Problem, standing: Sequence[Standing], before: Problem | None = None) -> Inherited:
    """The checked, numbered problem under exactly today's standing rules.

    A rule that makes no sense here, such as a share of the total where there is none, is left out with a
    note. If it did apply to `before`, the version being edited, the edit is refused instead.
    """
    rules = rules_by_id(standing)
    if locale := next((each.value for each in standing if each.kind == "locale"), None):
        problem = problem.model_copy(update={"locale": locale})
    try:
        return Inherited(numbered(_under(problem, rules)), [])
    except ProblemError:
        if not rules:
            raise
    _under(problem, {})
    applied = set(before.rule_ids()) if before else set()
    fitting: dict[str, Standing] = {}
    notes = []
    for rule_id, rule in rules.items():
        try:
            _under(problem, fitting | {rule_id: rule})
            fitting[rule_id] = rule
        except ProblemError as error:
            if rule_id in applied:
                raise _fixed(rule) from None
            note = N_("Standing rule {number} does not apply to this problem. {reason}")
            notes.append(_(note, number=rule.number, reason=error.mistakes[0].message))
    return Inherited(numbered(_under(problem, fitting)), notes)


def _under(problem: Problem, rules: dict[str, Standing]) -> Problem:
    constraints = [each for each in problem.constraints if not each.id.startswith(_PREFIX)] + [
        Constraint(
            id=rule_id,
            expression=rule.value,
            quote=rule.quote or None,
            author=rule.author.name,
            origin="channel",
        )
        for rule_id, rule in rules.items()
    ]
    problem = problem.model_copy(update={"constraints": constraints})
    problem = problem.model_copy(update={"variables": _lines(problem, rules)})
    checked = check(problem)
    if not all(_binds(rule.value, checked) for rule in rules.values()):
        raise mistake(_("The names in it are fixed figures here, not lines of the plan."))
    not_money = checked.dimension and not is_currency(checked.dimension)
    if not_money and any(_is_money(rule.value) for rule in rules.values()):
        raise mistake(_("Its figure is money, and this plan is in {dimension}.", dimension=checked.dimension))
    return problem


def _lines(problem: Problem, rules: dict[str, Standing]) -> list[Variable]:
    """A line that only the channel names takes no free money. Once the plan names it, it is the plan's."""
    needed = {fold(name): name for rule in rules.values() for name in _names(rule.value)}
    lines = problem.variables
    if any(line.origin == "channel" for line in lines):
        texts = [each.expression for each in problem.constraints if not each.id.startswith(_PREFIX)]
        texts += [each.expression for each in problem.definitions]
        texts += [problem.objective.expression] if problem.objective else []
        own = set(map(fold, problem.leftover.lines)).union(*map(names_in, texts))
        lines = [
            Variable(name=line.name) if line.origin == "channel" and fold(line.name) in own else line
            for line in lines
            if line.origin != "channel" or fold(line.name) in own | needed.keys()
        ]
    known = {fold(name) for line in lines for name in (line.name, line.group) if name}
    known |= {fold(each.name) for each in problem.definitions}
    missing = (name for key, name in needed.items() if key not in known)
    return lines + [Variable(name=name, weight="0", origin="channel") for name in missing]


def _is_money(expression: str) -> bool:
    """Whether it holds a fixed sum, as `reserve >= 500` does and `reserve >= 10% * total` does not."""
    nodes = list(walk(parse(expression)))
    if any(isinstance(node, Call) and node.function in MEASURES for node in nodes):
        return False  # It names its own dimension.
    parts = (part for node in nodes if isinstance(node, Comparison | Sum | Call) for part in children(node))
    return any(isinstance(part, Number) and part.value and not part.percent for part in parts)


def _names(expression: str) -> list[str]:
    """As they were written, in order."""
    names = names_in(expression)
    return [
        node.text for node in walk(parse(expression)) if isinstance(node, Name) and fold(node.text) in names
    ]


def _binds(expression: str, checked: Checked) -> bool:
    """False when definitions have taken the place of all its lines, as `let reserve = 9999` would."""
    meanings = [checked.names[name] for name in names_in(expression)]
    measured = any(
        isinstance(node, Name) and fold(node.text) in ("used", "left") for node in walk(parse(expression))
    )
    return (
        measured
        or not meanings
        or not all(isinstance(each, Defined) and each.value is not None for each in meanings)
    )


def check_rule(expression: str, currency: str) -> None:
    """Raises ProblemError unless this could be a rule of some problem."""
    calls = (node for node in walk(parse(expression)) if isinstance(node, Call) and node.function in MEASURES)
    named = [each.text for call in calls for each in call.arguments if isinstance(each, Name)]
    dimensions = {fold(name): name for name in [*named, currency]}
    lines = {fold(name): name for name in ["line", *_names(expression)]}
    check(
        Problem(
            budgets=[Budget(dimension=name, limit="1") for name in dimensions.values()],
            variables=[Variable(name=name) for name in lines.values()],
            constraints=[Constraint(expression=expression)],
        )
    )


def disowned(problem: Problem, standing: Sequence[Standing]) -> Problem:
    """A problem from outside. Another channel's standing rule becomes an ordinary one."""
    ours = {each.value for each in standing}
    rules = [
        rule.model_copy(update={"id": rule.id.replace(":", "_"), "origin": None})
        if rule.id.startswith(_PREFIX)
        else rule
        for rule in problem.constraints
        if not (rule.id.startswith(_PREFIX) and rule.expression in ours)
    ]
    return problem.model_copy(update={"constraints": rules})


def in_channel_currency(problem: Problem, turn: Turn) -> Problem:
    """Claude's problem in the channel's currency, if it fell back on a default that nobody named."""
    ours, first = turn.channel_setting("currency"), next(iter(problem.budgets), None)
    if ours is None or first is None or first.dimension not in ("USD", turn.services.settings.currency):
        return problem
    written = " ".join(each.text for each in turn.said if each.author)
    named = {code for mark in set(_MARK.findall(written)) for code in candidates(mark)}
    costs = {cost.dimension for line in problem.variables for cost in line.costs}
    if first.dimension in named or ours in costs | {each.dimension for each in problem.budgets}:
        return problem
    return Problem.model_validate(_renamed(problem.model_dump(), first.dimension, ours))


def _renamed(value: object, old: str, new: str) -> object:
    """A dimension is a whole field, or the argument of a function such as total()."""
    match value:
        case dict():
            return {key: each if key == "quote" else _renamed(each, old, new) for key, each in value.items()}
        case list():
            return [_renamed(each, old, new) for each in value]
        case str():
            return new if value == old else value.replace(f"({old})", f"({new})")
    return value


def reserved_ids(edits: Sequence[Edit]) -> set[str]:
    """The ids that these edits give to rules of their own, and that only standing rules may have."""
    ids = (edit.rule.id for edit in edits if edit.op == "set_rule")
    return {rule_id for rule_id in ids if rule_id.startswith(_PREFIX)}


def guard(edits: Sequence[Edit], base: Problem, standing: Sequence[Standing]) -> None:
    """Refuse an edit that is aimed at a standing rule, or at a line that is only there for one."""
    rules = rules_by_id(standing)
    theirs = {fold(line.name) for line in base.variables if line.origin == "channel"}
    for edit in edits:
        if isinstance(edit, Rewrite | Rank) and edit.id in rules:
            raise _fixed(rules[edit.id])
        if isinstance(edit, RemoveName) and fold(edit.name) in theirs:
            for rule in rules.values():
                if fold(edit.name) in names_in(rule.value):
                    raise _fixed(rule)


def _fixed(rule: Standing) -> Refusal:
    text = _("That would remove or loosen standing rule {number}, so I changed nothing.", number=rule.number)
    you = N_("You can lift it for all your plans with: {command}")
    other = N_("{author} or an admin can lift it for the whole channel with: {command}")
    name = rule.author.name
    advice = _(you if name == YOU else other, author=name, command=f"remove standing {rule.number}")
    return Refusal(f"{text} {advice}", offer=[buttons.standing_rules()])


def without_forbidden_fixes(result: Result) -> Result:
    def allowed(fixes: list[Fix]) -> list[Fix]:
        return [fix for fix in fixes if not any(change.id.startswith(_PREFIX) for change in fix.changes)]

    dropped = [wish.model_copy(update={"fixes": allowed(wish.fixes)}) for wish in result.dropped]
    return result.model_copy(update={"fixes": allowed(result.fixes), "dropped": dropped})

"""Every template can be extracted, is worded when it is said, and gets the arguments that it names."""

import ast
from string import Formatter

import pytest

from tests.support.pseudo_language import KEYWORDS, ROOT, sources, templates

FUNCTIONS = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda


def calls(node, names):
    return [
        each
        for each in ast.walk(node)
        if isinstance(each, ast.Call) and getattr(each.func, "id", "") in names
    ]


def forms(call):
    """The arguments that are templates."""
    plural = KEYWORDS[call.func.id] and not isinstance(call.args[0], ast.Starred)
    return call.args[: 2 if plural else 1]


def literals(call):
    return [form.value for form in forms(call) if isinstance(form, ast.Constant)]


def marked(node, function, module, followed=()):
    """The marked templates that an expression can stand for, by way of local names and then the module's."""
    found = [text for call in calls(node, ("N_", "Nn_")) for text in literals(call)]
    if isinstance(node, ast.Subscript):
        return marked(node.value, function, module, followed)
    for name in {each.id for each in ast.walk(node) if isinstance(each, ast.Name)} - set(followed):
        for value in list(assigned(name, ast.walk(function))) or assigned(name, module.body):
            found += marked(value, function, module, (*followed, name))
    return found


def assigned(name, nodes):
    for node in nodes:
        if isinstance(node, ast.Assign | ast.AnnAssign) and node.value:
            target = node.targets[0] if isinstance(node, ast.Assign) else node.target
            if getattr(target, "id", "") == name:
                yield node.value


def faults(source, extracted):
    module = ast.parse(source)
    owner = {
        call: node
        for node in ast.walk(module)
        if isinstance(node, FUNCTIONS)
        for call in calls(node, KEYWORDS)
    }
    for call in calls(module, KEYWORDS):
        marks = call.func.id in ("N_", "Nn_")
        built = any(isinstance(form, ast.JoinedStr | ast.BinOp) for form in forms(call))
        chosen = any(
            isinstance(form, ast.IfExp) and isinstance(form.body, ast.Constant) for form in forms(call)
        )
        if built or chosen or (marks and not literals(call)) or not extracted >= set(literals(call)):
            yield call.lineno, "not extractable"
        elif not marks and call not in owner:
            yield call.lineno, "worded on import"
        elif not marks and not fits(call, literals(call) or marked(forms(call)[0], owner[call], module)):
            yield call.lineno, "wrong arguments"


def fits(call, texts):
    """A call that picks among templates supplies what they name between them."""
    named = {field for text in texts for _, field, _, _ in Formatter().parse(text) if field is not None}
    named -= {"count"} if call.func.id == "ngettext" else set()
    given = {keyword.arg for keyword in call.keywords}
    if None in given:  # With `**values`, only running it tells what is missing.
        return all(name.isidentifier() for name in named) and (not literals(call) or given - {None} <= named)
    return not texts or named == given


def test_every_template_in_the_source_is_sound():
    found = [
        f"{path.relative_to(ROOT)}:{line}: {fault}"
        for path, source in sources().items()
        for line, fault in faults(source, templates())
    ]
    assert found == []
    assert {"Hard constraints", "{count} wishes dropped", "Spend at most {figure}"} <= templates()


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        ("def f(): _(f'Rule {n}')", "not extractable"),
        ("def f(): _('Yes' if a else 'No')", "not extractable"),
        ("def f(): _('Missed by Babel')", "not extractable"),
        ("A = N_(text)", "not extractable"),
        ("A = _('Rule {n}', n=1)", "worded on import"),
        ("def f(): _('Rule {n}')", "wrong arguments"),
        ("def f(): _('Rule {n}', n=1, m=2)", "wrong arguments"),
        ("def f(): ngettext('Yes', 'Rule {n}', 2)", "wrong arguments"),
        ("A = {1: N_('Rule {n}')}\ndef f(): _(A[1], m=1)", "wrong arguments"),
    ],
)
def test_each_kind_of_fault_is_found(source, fault):
    assert [found for _, found in faults(source, {"Rule {n}", "Yes", "No"})] == [fault]

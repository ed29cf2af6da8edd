"""The headings by which a list of goals or of debts is known."""

import re

from core.sheets import vocabulary
from core.sheets.tables import Table

# A heading has the first role that one of its words fits. A word may stand for its compounds, with `.*`.
_WORDS = {
    "rate": "apr apy aer rate interest .*zins.* taeg taux intérêts? tae tin tasa inter[eé]s juros taxa "
    "tasso rente",
    "minimum": "min minimum mindest.* monatsrate mensualité m[ií]nim[oa] minimale? cuota instal+ment emi "
    "payment repayment paiement pago parcela rata aflossing",
    "saved": "saved savings current have already far balance .*gespart erspart.* stand épargné épargne "
    "économisé déjà actuel ahorrado ahorro actual guardado poupado risparmiato gespaard saldo "
    "solde",
    "due": "due deadline date by when until .*datum fällig.* termin frist bis échéance fecha plazo "
    "vencimiento prazo data scadenza",
    "target": "target goal needed ziel(?:betrag|summe)? sparziel objectif cible objetivo meta obiettivo "
    "doel(?:bedrag)?",
    "owed": "balance owed owing owe outstanding principal remaining debt saldo .*schuld(?:en)? offen.* "
    "solde dû restant encours deuda pendiente dívida debito residuo",
    "debt": "debts? creditors? lenders? loans? cards? .*schuld(?:en)? kredite? darlehen gläubiger "
    "dettes? créanciers? prêts? crédits? deudas? acreedor préstamos? dívidas? credor debit[oi] "
    "lening",
    "goal": "goals? sparziele? ziele? objectifs? metas? objetivos? obiettiv[oi] spaardoel doel",
}
_PATTERNS = {role: re.compile(words.replace(" ", "|")) for role, words in _WORDS.items()}
_NOT_OWED = re.compile(r"original|initial|starting|limit|new|ending|closing")


def says(table: Table, column: int, role: str) -> bool:
    return any(map(_PATTERNS[role].fullmatch, vocabulary.words(table.title(column))))


def roles_of(table: Table) -> dict[str, int]:
    """Its columns by role if it is such a list, and otherwise nothing."""

    def sort(*roles: str) -> dict[str, list[int]]:
        found: dict[str, list[int]] = {}
        for column in table.columns:
            role = next((each for each in roles if says(table, column, each) and fits(column, each)), "")
            found.setdefault(role, []).append(column)
        return found

    def fits(column: int, role: str) -> bool:
        words = vocabulary.words(table.title(column))
        if role == "due":
            return column != name and "start" not in words
        is_other = role == "owed" and any(map(_NOT_OWED.fullmatch, words)) and len(words) > 1
        is_shares = role != "rate" and any("%" in cell.text + cell.sign for cell in table.sample(column))
        return column in figures and not is_other and (not is_shares or role == "minimum")

    texts, figures = table.holding("text"), table.holding("figure")
    named = [
        at
        for at in texts
        if (says(table, at, "debt") or says(table, at, "goal")) and not says(table, at, "due")
    ]
    name = next(iter(named or [at for at in texts if not says(table, at, "due")]), None)
    name = table.name if not named and table.name in table.having("name") else name
    if name is None or not table.has_header or len(table.having("period")) > 1:  # APR is also April.
        return {}
    amounts = [at for at in table.having("amount", "cost", "total") if at in figures]
    debts, goals = sort("rate", "minimum", "owed"), sort("rate", "saved", "due", "target")
    if len(rates := debts.get("rate", [])) > 1:  # The German `Rate` is a payment.
        debts["rate"] = [
            at for at in rates if vocabulary.phrase(table.title(at)) not in ("rate", "interest")
        ] or rates
        debts.setdefault("minimum", [at for at in rates if vocabulary.phrase(table.title(at)) == "rate"])
    plain = [at for at in amounts if table.headings[at].word not in ("budget", "budgeted", "planned")]
    is_saved = any("saved" in vocabulary.words(table.title(at)) for at in goals.get("saved", []))
    debts.setdefault("owed", plain * says(table, name, "debt"))
    goals.setdefault("target", plain * (says(table, name, "goal") or is_saved))
    is_debts = "rate" in debts or "minimum" in debts
    is_goals = "due" in goals or ("saved" in goals and says(table, name, "goal"))
    for found, kind, main, is_so in ((goals, "goal", "target", is_goals), (debts, "debt", "owed", is_debts)):
        # Unless its names are headed as such, a column that a budget would have makes it a budget.
        taken = {at for role, columns in found.items() if role for at in columns}
        is_budget = {*amounts, *table.having("max", "quantity")} - taken and not says(table, name, kind)
        if is_so and len(found[main]) == 1 and not is_budget:
            return {"name": name} | {role: columns[0] for role, columns in found.items() if role and columns}
    return {}

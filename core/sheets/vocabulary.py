"""The words by which headings, totals and bank statements are known."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from babel.dates import get_month_names

from core.language.currencies import candidates
from core.language.tree import fold

_remembered = lru_cache(maxsize=2**13)
"""A row's name is looked at once for each column that could hold its amount."""


@cache
def _set(phrases: str) -> frozenset[str]:
    return frozenset(fold(phrase).replace("_", " ") for phrase in phrases.split())


# Where a table has several headings of one role, the earlier entry wins.
_HEADINGS = (
    ("name", "name nom nombre nome nazwa naam namn название наименование 名前 名称"),
    (
        "name",
        "item line line_item title expense expenses posten position poste concepto pozycja статья 項目 项目",
    ),
    (
        "name",
        "project option initiative proposal feature activity task subcategory sub_category "
        "label account particulars bill désignation artikel articolo voce artículo uraian pozycja 品名 物品",
    ),
    ("name", "description bezeichnung beschreibung libellé descripción descrição opis"),
    ("group", "group groupe gruppe grupo grupa"),
    ("group", "category kategorie catégorie categoría categoria kategoria категория section"),
    ("group", "department dept team cost_center cost_centre abteilung bereich"),
    ("amount", "amount betrag montant importe importo monto kwota bedrag belopp сумма 金額 金额 राशि 금액"),
    (
        "amount",
        "budget budgeted planned plan requested request ask allocation allocated presupuesto 予算 "
        "estimate estimated projected proposed soll geplant prévu orçamento budżet бюджет begroting 预算 "
        "план presupuestado previsto",
    ),
    ("cost", "cost costs kosten coût coste costo custo koszt стоимость coûts costes costos costi custos"),
    ("score", "value votes vote score points benefit stimmen voix votos głosy голоса"),
    ("min", "min minimum floor at_least lower_bound"),
    ("max", "max maximum cap ceiling at_most upper_bound"),
    ("weight", "weight weights weighting"),
    ("priority", "priority prio priorität priorité prioridad priorytet"),
    (
        "price",
        "price unit_price unit_cost cost_each price_each cost_unit price_unit rate "
        "preis einzelpreis stückpreis prix prix_unitaire precio precio_unitario preço preço_unitário "
        "valor_unitário prezzo prijs cena цена 单价 単價 単価",
    ),
    (
        "quantity",
        "quantity qty units pcs pieces stk anzahl menge stück quantité qté cantidad quantidade qtd "
        "quantità aantal ilość количество кол_во 数量 count headcount",
    ),
    ("currency", "currency währung devise moneda waluta"),
    ("frequency", "frequency freq how_often period billing_cycle interval intervall rhythmus turnus"),
    (
        "actual",
        "actual actuals actual_cost spent ist réel réalisé real realizado paid last previous prior факт",
    ),
    (
        "rest",
        "difference diff change variance remaining left balance available differenz écart diferencia saldo",
    ),
    ("required", "required must_have essential mandatory pflicht obligatoire obligatorio"),
    ("include", "include included incl"),
    ("type", "type kind typ art tipo income_expense"),
    ("date", "date datum fecha data дата 日付 日期 transaction_date posting_date buchungstag"),
    ("serial", "no nr s_no sr_no sl_no id code account_code gl_code gl account_no pos"),
)
_ROLES = {word: (role, rank) for rank, (role, words) in enumerate(_HEADINGS) for word in _set(words)}
DESCRIPTION_RANK = _ROLES["description"][1]
AMOUNT_RANK = _ROLES["amount"][1]
"""A heading of a later rank, such as `budget`, is one that no bank writes."""
_FILLER = _set(
    "monthly annual yearly weekly quarterly per month year week in of estimated est total planned "
    "budgeted requested project item line expense number fy the thousands millions lakhs crores "
    "projected proposed"
)
_TRAILING = _set("name names amount budget spend cost")
_SCALES = {
    1_000: re.compile(
        r"\b(?:thousands|tsd|tausend)\b|(?<![\d,.])000s?\b|.[(\[]\W?k\W?[)\]]|\b[kt](?:eur|usd)\b|k[€$£]|[€$£]k\b"
    ),
    1_000_000: re.compile(r"\b(?:millions|mio)\b|.[(\[]\W?mm?\W?[)\]]|\bm[€$£]|[€$£]m\b"),
    100_000: re.compile(r"\b(?:lakhs?|lacs?)\b"),
    10_000_000: re.compile(r"\bcrores?\b|\bin cr\b"),
}
_IN_A_SCALE = re.compile(
    r"\bin (?:\S{1,3} ?)?(?:thousands|millions|lakhs|crores|tsd|mio)\b|\bin [kt]eur\b|[$€£']000"
)
_FREQUENCIES = {
    word: times
    for times, words in {
        365: "daily day täglich",
        52: "weekly week wk wöchentlich",
        26: "biweekly bi_weekly fortnightly every_2_weeks every_two_weeks",
        24: "semi_monthly semimonthly twice_a_month twice_monthly",
        13: "every_4_weeks every_four_weeks four_weekly 4_weekly",
        12: "monthly month mo monatlich mensuel mensual",
        4: "quarterly quarter vierteljährlich",
        2: "semiannual semi_annual semi_annually half_yearly halbjährlich twice_a_year every_6_months",
        1: "yearly year yr annual annually jährlich annuel anual",
    }.items()
    for word in _set(words)
}
_UNITS = _set("hours days weeks seats tokens")
_TOTALS = _set(
    "total totals sum summe gesamt gesamtsumme gesamtbetrag insgesamt totale totaal totalt totaux "
    "totales somme suma soma summa razem ogółem łącznie celkem összesen yhteensä toplam jumlah "
    "итого всего разом σύνολο المجموع الإجمالي कुल รวม 合計 合计 总计 總計 総計 計 합계 총계 gesamtausgaben "
    "gesamtkosten tổng ukupno skupaj spolu kokku итог endsumme 总额 общо"
)
_SUBTOTALS = _set("subtotal subtotals zwischensumme subtotaal subtotale podsuma подытог 小計 小计 소계")
_GENERIC = _set(
    "grand sub sous overall all of the for général general monthly annual yearly budget budgeted "
    "planned expenses expense expenditure spending spend outgoings costs cost amount requested "
    "ausgaben kosten des dépenses de gastos per month year spent geral despesas ht ttc netto brutto "
    "appropriations expenditures"
)
_INCOME = _set(
    "income incomes revenue revenues earnings receipts inflow inflows incoming einnahmen einkommen "
    "erträge einkünfte revenus recettes ingresos receita receitas entradas entrate ricavi inkomsten "
    "baten opbrengsten intäkter inkomster inntekter indtægter tulot przychody dochody wpływy příjmy "
    "bevételek gelir gelirler доход доходы доходи приходи pendapatan pemasukan 収入 收入 수입"
)
_SPENDING = _set(
    "expense expenses expenditure expenditures spending outgoings outgoing outflows cost costs "
    "appropriations disbursements "
    "ausgaben kosten aufwendungen dépenses charges coûts gastos egresos costos despesas saídas "
    "custos uscite spese costi uitgaven lasten utgifter kostnader udgifter menot wydatki koszty "
    "výdaje kiadások gider giderler расход расходы затраты витрати разходи pengeluaran biaya 支出 지출"
)
_NOT_INCOME = _set("tax taxes statement protection insurance less budget")
_PAY = _set("paycheck paychecks take_home take_home_pay net_pay net_salary money_in cash_in")
_SALARY = _set(
    "salary wage wages pay gehalt lohn salaire sueldo salario nómina stipendio salaris зарплата gaji "
    "pension pensión rente пенсия зп аванс оклад стипендия aguinaldo precept"
)
_FUNDING = _set(
    "sponsor sponsors sponsorship sponsorships sponsoring donation donations grant grants funding "
    "sales fundraising subsidy dues funds job membership contributions paycheck paycheque bonus "
    "refund spenden zuschuss zuschüsse förderung subvention subventions financement financements "
    "ressources produits cotisations ventes patrocinio patrocínio ventas"
)
_COSTS = _set(
    "rent mortgage housing home bills fixed needs venue hall salaries personnel staff payroll miete "
    "wohnen loyer logement alquiler vivienda aluguel affitto huur renta hipoteca квартира аренда ипотека"
)
_HOMES = _set(
    "rent mortgage miete loyer alquiler renta hipoteca aluguel affitto huur квартира аренда ипотека"
)
_SIDE_MARKS = [_set(pair) for pair in ("r e", "i e", "e a", "i g", "r d", "д р", "rev exp", "inc exp")]
_FLOWS = {"in": "income", "credit": "income", "out": "spending", "debit": "spending"}
_DROPPED = _set("cancelled canceled rejected declined dropped removed void storniert annulé cancelado")
_NO_COST = re.compile(
    r"(?:exchange|tax|vat|interest|inflation) rate"
    r"|(?:(?:cost|price|total) )?per (?:head|person|guest|capita|unit)"
    r"|(?:of which|thereof|davon|dont|w tym|в том числе|из них|incl|including) .+"
    r"|(?:number|no) of .+"
    r"|year|date|checking|savings account|population|households|each|.+ no"
    r"|(?:amount|balance|total) (?:due|paid|owed)|(?:already|less|deposit) paid"
    r"|discount|descuento|rabatt|скидка"
)
_HEADCOUNTS = _set(
    "members guests attendees people participants headcount persons pax gäste teilnehmer personen invités"
)
_YES = _set("yes y x true 1 ✓ ✔ ✅ ja oui sí si sim да")
_NO = _set("no n false nein non não нет")
_OPTIONS = _set("option scenario alternative variant variante plan version opción opção year fy")
_VERSIONS = _set("forecast revised new next approved adopted amended recommended final")
_SUMMARY = _set(
    "remaining remainder left left_over leftover balance difference net surplus deficit variance "
    "over_under unallocated average available saldo differenz remains unspent unassigned shortfall "
    "carried_over carryover carry_over carried_forward brought_forward cash_on_hand net_cash_flow "
    "cumulative cash_flow cashflow kumuliert cumulé acumulado "
    "surplus_deficit übrig verbleibend restbetrag kontostand solde reste restant restante "
    "spare disponible sobrante sobra diferencia superávit остаток осталось разница дефицит профицит"
)
_BESIDE_A_SUMMARY = _set(
    "what whats s is was we i have our my this last from at to so far money funds cash still "
    "allocate assign starting start opening beginning initial ending end closing current previous "
    "running bank account"
)
_CASH = _set(
    "balance cash funds forward bestand saldo kapital liquidität solde trésorerie caja efectivo cassa"
)
_OPENING = _set(
    "opening starting start beginning initial initiale brought b anfang anfangs start eröffnungs "
    "début départ ouverture inicial inicio iniziale begin"
)
_CLOSING = _set("closing ending end final finale carried c ende schluss fin clôture cierre eind")
_BESIDE_CASH = _set("at of the on hand in bank month period quarter year f am de d du mois en al del mes")
_LIMITS = _set("budget budgeted spent limit presupuesto orçamento budżet бюджет")
_PERIOD_WORDS = _set("daily weekly biweekly fortnightly monthly quarterly yearly annual annually")
_OUTGOINGS = _set("bills payments subscriptions items fixed variable recurring household family our my")
_UNIT_HEADINGS = _set("unit units uom measure unit_of_measure ccy cur curr einheit unité unidad")
_ENDING = re.compile(
    r"(?i)(.+?)\s*(?:[(\[]([^()\[\]]+)[)\]]|(?:/|\b(?:per|a|each|every) |[,:–—-] )\s*(\w+)\.?"
    r"|(?<![^\W\d])((?:bi-?)?[^\W\d]+ly|annual))"
)
_DETAILS = _set(
    "day due date year age phone zip no nr number ref rank order page row size rating level floor room "
    "hours days weeks months percent share fte code"
)
_ASIDES = _set("note notes assumptions inputs summary key_figures")
_REMARKS = _set("note notes comment comments remarks description group category")
_BANK = _set(
    "debit debits credit credits balance payee merchant transaction transactions withdrawal withdrawals "
    "deposit deposits posted posting counterparty iban buchungstag verwendungszweck valuta saldo solde "
    "débit crédit"
)
_PRIORITIES = {
    word: rank
    for rank, words in enumerate(
        (
            "must must_have critical essential required mandatory need needs highest very_high urgent",
            "high important",
            "medium med normal should should_have",
            "low nice_to_have nice could could_have optional want wants",
            "lowest very_low",
        )
    )
    for word in _set(words)
}
_DATE = re.compile(
    r"(?:\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.](?:\d\d){1,2}|\d\d?[ -]\w{3,9}[ -]\d{2,4}"
    r"|[^\W\d]{3,9} \d\d?,? \d{4})(?:[ T]\d\d?:\d\d.*)?"
)
_LONG_PERIODS = (re.compile(r"q[1-4]"), re.compile(r"h[12]"), re.compile(r"(?:year|yr|y) ?\d"))
_PERIOD = re.compile(
    r"(?:month|week) \d\d?|(?:19|20)\d\d (?:0\d|1[0-2])|\d\d? (?:19|20)\d\d|(?:\d{4}年)?\d\d?月"
)
_DECIMAL = re.compile(r"\W*\d{4}[.,]\d\d\W*")
"""Such as 2000.10, which is not October 2000."""
_YEAR = re.compile(r"(?:fy)?(?:(?:19|20)?\d\d)")


class Heading(NamedTuple):
    role: str = ""
    """What the column holds; empty when the heading is not plain."""
    rank: int = 0
    """Lower for a plainer word, or a shorter period."""
    word: str = ""


@_remembered
def words(text: str) -> list[str]:
    return [word for word in re.split(r"[\s!-/:-@\[-`{-~–—’]+", fold(text[:200])) if word]


@_remembered
def phrase(text: str) -> str:
    return " ".join(words(text))


@_remembered
def heading(text: str) -> Heading:
    """What a column heading means, whatever unit, year or `monthly` stands beside the word."""
    parts = words(re.sub(r"[(\[].*?[)\]]", " ", text[:200]))
    if _PERIOD.fullmatch(" ".join(parts)) and not _DECIMAL.fullmatch(text):
        return Heading("period")
    parts = [part for part in parts if not _YEAR.fullmatch(part) and not candidates(part)]
    lean = [part for part in parts if part not in _FILLER]
    for tried in (parts, lean, lean[:-1] if lean and lean[-1] in _TRAILING else []):
        if (word := " ".join(tried)) in _ROLES:
            return Heading(*_ROLES[word], word)
    if len(parts) == 1 and (parts[0] in _months() or _PERIOD.fullmatch(parts[0])):
        return Heading("period")
    if len(parts) == 2 and len(others := [part for part in parts if part not in _months()]) == 1:
        beside = heading(others[0])
        if beside.role in ("amount", "actual"):
            return Heading("period") if beside.role == "amount" else beside
    for rank, pattern in enumerate(_LONG_PERIODS, start=1):
        if pattern.fullmatch(" ".join(parts)):
            return Heading("period", rank)
    if parts[-1:] in (["id"], ["code"], ["no"]):
        return Heading("serial")
    if len(lean) == 2 and lean[0] == "budget" and lean[1] in _ROLES:
        return heading(lean[1])
    return Heading("total") if total_of(" ".join(parts)) == "" else Heading()


@cache
def _months() -> dict[str, int]:
    russian = enumerate(
        ["янв", "фев", "мар", "апр", "май", "июн", "июл", "авг", "сен", "окт", "ноя", "дек"], start=1
    )
    return {"sept": 9, "mrz": 3, **{name: number for number, name in russian}} | {
        phrase(name): number
        for locale in ("en", "de", "fr", "es", "it", "pt", "nl", "pl", "sv", "cs", "ru", "tr")
        for width in ("wide", "abbreviated")
        for number, name in get_month_names(width, "stand-alone", locale).items()
    }


def month_of(word: str) -> int | None:
    return _months().get(word)


def scale_in(text: str) -> int:
    """1000 for a heading such as `Amount ($000s)`."""
    return next((scale for scale, pattern in _SCALES.items() if pattern.search(fold(text))), 1)


def scale_above(titles: list[str]) -> int:
    """1000 under a title such as `All figures in thousands`."""
    return next((scale_in(title) for title in titles if _IN_A_SCALE.search(fold(title))), 1)


def currency_above(titles: list[str]) -> str | None:
    """The currency mark in a title such as `Budget (EUR)` or `Amounts in €`."""
    marks = (
        mark
        for title in titles
        for mark in re.findall(r"(?:\b(?:[iI]n|of|en|em) |\()(?=([^\s()]{1,3})(?!\w))", title)
    )
    return next((mark for mark in marks if candidates(mark)), None)


def times_a_year(text: str) -> int | None:
    return _FREQUENCIES.get(
        re.sub(r"^(?:(?:paid|billed) )?(?:(?:per|a|each|every) (?=\w+$))?", "", phrase(text))
    )


def split_period(text: str) -> tuple[str, int | None]:
    """`$1500/mo` or `Rent (monthly)` without its ending, and how many times a year that is."""
    match = _ENDING.fullmatch(text) if len(text) < 200 else None
    times = match and times_a_year(match[2] or match[3] or match[4])
    return (match[1], times) if match and times else (text, None)


def period_in(text: str) -> int | None:
    """How many times a year a text such as `Annual insurance` or `Cost per month` speaks of."""
    named = [
        word
        for word in words(text)
        if word in _PERIOD_WORDS and not re.search(r"(?i)\b(?:semi|bi|half)\b", text)
    ]
    return split_period(text)[1] or (_FREQUENCIES[named[0]] if len(named) == 1 else None)


def period_of_section(title: str) -> int | None:
    """As `period_in`, for `Annual bills` but not for `Annual gala`."""
    topic = set(words(title)) - _GENERIC - _OUTGOINGS - _PERIOD_WORDS
    return period_in(title) if all(map(_YEAR.fullmatch, topic)) else split_period(title)[1]


def is_unit(text: str) -> bool:
    return fold(text) in _UNITS


def is_unit_heading(text: str) -> bool:
    return phrase(text) in _UNIT_HEADINGS


def unit_in(text: str) -> str | None:
    """The currency mark or unit in a heading such as `Amount (EUR)`."""
    marks = re.findall(r"[A-Za-z]{0,2}[^\w\s!-#%-~]|[A-Za-z]{0,2}\$|[^\W\d_]+", text[:200])
    if text.isupper():  # In capitals, ALL and TOP are words again.
        marks = [mark.lower() for mark in marks]
    return next((mark for mark in marks if candidates(mark) or fold(mark) in _UNITS), None)


@_remembered
def total_of(label: str) -> str | None:
    """What a label claims to be the total of: empty for a bare `Total`, None if it claims nothing."""
    parts = words(label)
    marks = _TOTALS | _SUBTOTALS
    bare = [
        part for part in parts if part not in _GENERIC and not _YEAR.fullmatch(part) and not candidates(part)
    ]
    if not bare or label.startswith("=") or not (bare[0] in marks or bare[-1] in marks):
        return None
    return " ".join(part for part in bare if part not in marks)


@_remembered
def hints_at_total(label: str) -> bool:
    """Too weak a sign by itself, as in `Gesamtaufwand` or `All expenses`."""
    stems = tuple(mark for mark in _TOTALS | _SUBTOTALS if len(mark) > 3 or not mark.isascii())
    return is_generic(label) or any(stem in fold(label) for stem in stems)


def is_subtotal(label: str) -> bool:
    return any(word in _SUBTOTALS or word in ("sub", "sous") for word in words(label))


@_remembered
def is_income(label: str) -> bool:
    """Such as `Side income`, but not `Income tax` or `Revenue stamps`."""
    parts = [part for part in words(re.sub(r"\(.*?\)", "", label)) if part not in _FILLER]
    return phrase(label) in _PAY or (not _INCOME.isdisjoint(parts[-1:]) and side_of(label) == "income")


@_remembered
def side_of(title: str) -> str:
    """`income` or `spending`, for a title or a total that speaks of one and not of the other."""
    parts = set(words(title))
    earns = bool(parts & _INCOME) or phrase(title).removeprefix("total ") in _PAY
    spends = bool(parts & _SPENDING) or phrase(title).endswith(("money out", "cash out"))
    return "" if earns == spends else "spending" if spends else "" if parts & _NOT_INCOME else "income"


@_remembered
def may_be_income(label: str, *, is_large: bool) -> bool:
    """A salary is a household's income and a department's cost, and so it is with grants and dues."""
    parts = set(words(label))
    is_paid = is_large and (parts & _SALARY or parts & _FUNDING)
    return not parts & (_NOT_INCOME | _SPENDING) and bool(is_paid or parts & _INCOME)


@_remembered
def is_funding(title: str) -> bool:
    parts = {part for part in words(title) if part not in _TOTALS | _FILLER and not part.isdigit()}
    return bool(parts & _FUNDING) and not parts & (_NOT_INCOME | _SPENDING)


@_remembered
def is_a_cost(label: str) -> bool:
    """One that is often as large as all the others together."""
    return not (_COSTS | _SPENDING - _GENERIC).isdisjoint(words(label)) or phrase(label) in _SPENDING


def is_a_home(label: str) -> bool:
    return not _HOMES.isdisjoint(words(label))


def are_sides(marks: set[str]) -> bool:
    """Such as R and E, for revenue and expenditure."""
    return set(map(fold, marks)) in _SIDE_MARKS


def is_option(label: str) -> bool:
    """Such as `Hotel option B` or `2026`: a row that stands in place of another."""
    is_named = re.search(r"\b(?:option|alternative|opci[oó]n|variante?|вариант) \w\b", phrase(label))
    return bool(is_named) or re.fullmatch(r"(?:fy ?)?(?:19|20)\d\d(?: [2-9]\d)?", phrase(label)) is not None


def is_detail(heading: str) -> bool:
    """Such as `Due day`, over figures that are no money."""
    return bool({"%", "#"} & {*heading} or _DETAILS & {*words(heading)[-1:]}) or is_remark(heading)


def flow_of(text: str) -> str:
    """As `side_of`, for a cell that says what kind of row this is."""
    return _FLOWS.get(phrase(text)) or (side_of(text) if len(words(text)) < 3 else "")


@_remembered
def is_dropped(text: str) -> bool:
    return phrase(text) in _DROPPED


@_remembered
def is_no_cost(label: str) -> bool:
    """A headcount, a rate, or a figure that is only for information."""
    parts = set(words(label)) - _set("number no of expected estimated count anzahl nombre d total")
    return bool(parts and parts <= _HEADCOUNTS | {"guest"}) or bool(_NO_COST.fullmatch(phrase(label)))


def is_yes(text: str) -> bool:
    return fold(text) in _YES


def is_one_of_several(text: str) -> bool:
    """A month, a year or an option: what a sheet may list side by side and never mean to add up."""
    parts = [part for part in words(text) if part not in _TOTALS | _SUBTOTALS | _GENERIC - {"year"}]
    is_year = re.fullmatch(r"(?:fy ?\d\d|(?:fy ?)?(?:19|20)\d\d)(?: \d{2,4})?", " ".join(parts))
    is_option = len(parts) > 1 and parts[0] in _OPTIONS and len(parts[1]) < 5
    return bool(is_year or is_option) or heading(" ".join(parts)).role == "period"


def is_period_heading(text: str) -> bool:
    return bool(
        _set("year fy month period jahr monat année mois año mes ano anno rok год") & {*words(text)[-1:]}
    )


def years_in(text: str) -> list[str]:
    """Their last two digits."""
    return re.findall(r"(?:\b20|FY ?(?:20)?)(\d\d)\b", text)


def may_be_budget(title: str) -> bool:
    """Such as `Forecast` or `2027`, beside a column that is plainly headed."""
    is_named = any(word in _VERSIONS for word in words(title))
    is_past = any(_ROLES.get(word, ("",))[0] in ("actual", "rest") for word in words(title))
    return not is_past and (is_named or re.search(r"(?:19|20)\d\d|FY", title) is not None)


@_remembered
def is_aside(heading: str) -> bool:
    """Such as `Assumptions`, under which figures are not spending."""
    return phrase(heading) in _ASIDES


@_remembered
def is_generic(label: str) -> bool:
    """Such as `All expenses`, which names nothing in particular."""
    return _GENERIC.issuperset(words(label))


@_remembered
def is_profit(label: str) -> bool:
    return re.fullmatch(r"(?:net|gross|operating) (?:\w+ )?(?:income|profit|loss)", phrase(label)) is not None


@_remembered
def is_summary(label: str) -> bool:
    """Such as `What is left` or `Starting balance`."""
    parts = [part for part in words(label) if part not in _GENERIC and part not in _TOTALS]
    lean = [part for part in parts if part not in _BESIDE_A_SUMMARY]
    tried = (parts, lean, lean[1:] if lean[:1] in (["balance"], ["remaining"], ["available"]) else [])
    return any(" ".join(each) in _SUMMARY for each in tried) or is_opening(label) or is_closing(label)


@_remembered
def is_opening(label: str) -> bool:
    return _is_cash(label, _OPENING)


@_remembered
def is_closing(label: str) -> bool:
    return _is_cash(label, _CLOSING)


def _is_cash(label: str, when: frozenset[str]) -> bool:
    """Such as `Cash at start of month` or `Anfangsbestand`, but not `Opening party`."""
    parts = set(words(re.sub(r"(?<=\w)(bestand|saldo|kapital)\b", r" \1", fold(label[:80]))))
    return bool(parts & when and parts & _CASH) and parts <= when | _CASH | _BESIDE_CASH


@_remembered
def is_limit(label: str) -> bool:
    """Such as `Monthly budget` or `Spent so far`, but not `Food budget`."""
    parts = {part for part in words(label) if not _YEAR.fullmatch(part)}
    known = (_GENERIC - {"general"}) | _LIMITS | (_BESIDE_A_SUMMARY - {"cash", "bank"}) | _PERIOD_WORDS
    return parts <= known and not parts.isdisjoint(_LIMITS)


def is_also_a_cost(label: str) -> bool:
    """A summary's word that may name a purchase, or what is owed on one."""
    return phrase(label) in ("net", "balance")


def is_bank_heading(text: str) -> bool:
    return any(word in _BANK for word in words(text))


def is_remark(heading: str) -> bool:
    return phrase(heading) in _REMARKS


def is_date(text: str) -> bool:
    return len(text) < 40 and _DATE.fullmatch(text) is not None


def priority_of(text: str) -> int | None:
    if fold(text) in _NO or (is_yes(text) and text != "1"):
        return int(not is_yes(text))
    numbered = re.fullmatch(r"(?:p|priority|prio) ?(\d{1,4})|(\d{1,4}) [^\W\d]+", phrase(text))
    return int(numbered[1] or numbered[2]) if numbered else _PRIORITIES.get(phrase(text))

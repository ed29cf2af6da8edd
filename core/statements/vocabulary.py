"""The words by which a statement's headings and rows are known. All are matched in the form of `plain`."""

import re
import unicodedata
from functools import lru_cache

_JOINED = re.compile(r"(?<=[a-z]{2})(?=[A-Z][a-z])")
_WORD = re.compile(r"[^\W_]+")
_UNDECOMPOSED = str.maketrans({"ø": "o", "ł": "l", "ı": "i", "æ": "ae"})


@lru_cache(maxsize=2**15)
def plain(text: str) -> str:
    """Lower-case words with no accents or punctuation. `RunningBalance` is two."""
    text = _JOINED.sub(" ", text[:400]).casefold()
    if not text.isascii():
        bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text))
        text = unicodedata.normalize("NFC", bare.translate(_UNDECOMPOSED))
    return " ".join(_WORD.findall(text))


def _any(words: str) -> re.Pattern[str]:
    """Any of these words. `_` is a space, and `*` any letters."""
    choices = "|".join(words.split()).replace("_", " ").replace("*", r"\w*")
    return re.compile(rf"\b(?:{choices})\b")


_ROLES = {
    "plan": "budget* planned plan estimate* forecast min max minimum maximum priority score target goal apr "
    "frequency every repeats?",
    "deadline": "due deadline until renewal fallig expir* ends? end_date starts? start_date",
    "date": "*date *datum datetime day *tag fecha data dato dag datuma tarih paiva *paiva created timestamp "
    "posted wertstellung valutadat* erteknap bokfort дата *日付* *日期* 取引日 利用日 거래일*",
    "balance": "balance bal saldo solde kontostand egyenleg zustatek bakiye остаток 残高 余额 잔액",
    "original": "original_(?:amount|currency) local_* foreign* orig instructed oorspr* ursprung* "
    "original[bw]* fremdw* puvodni",
    "other": "rate koers kurs tax vat quantity qty units? price shares check cheque time zone card_member "
    "address city zip country",
    "type": "debit_credit credit_debit dr_cr cr_dr d_c c_d af_bij soll_haben s_h in_out bevetel_kiadas "
    "credit_or_debit debit_or_credit income_expense direction indicator *type typ tipo tipusa umsatzart",
    "out": "debit* debet withdraw* out outflow* outgoing* spent spend expenses? charges? soll ausgang "
    "ausgaben? belastung* lastschrift af cargos? debe addebit* uscite uttag ut haevet obciazenia расход "
    "出金* お引出し 支出 출금*",
    "in": "credit* kredit deposit* in inflow* incoming* received receipts income haben eingang einnahmen? "
    "gutschrift* "
    "bij abonos? haber ingresos? accredit* entrate insattning inn uznania приход 入金* お預入れ 收入 입금*",
    "fee": "fees?",
    "amount": "amount amt value sum total net gross cost *betrag umsatz montant importe importo monto valor "
    "*bedrag belopp belop belob kwota castka objem osszeg* summa maara suma tutar сумма *金額* *金额* *금액*",
    "currency": "currency ccy curr wahrung waehrung devise moneda divisa munt monn mena waluta valuta "
    "deviza*",
    "status": "status state statut estado stato cleared",
    "category": "*category categories kategori* categori* class",
    "reference": "transaction_id fitid id",
    "payee": "payee merchant* counter_?party(?:_name)? vendor partner(?:_neve)? beneficiary *empfanger* "
    "empfaenger begunstigter beguenstigter auftraggeber naam_* handelaar beneficiario mottagare "
    "nazev_protiuctu",
    "account": "account card iban konto* rekening compte",
    "description": "description desc name naam narrati* details? particulars buchungstext libelle concepto "
    "descri* omschrijving* te[xk]st beskriv* opis popis transaction item описание 摘要 内容",
    "note": "memo notes? reference ref* comments? remarks? verwendungszweck mededeling* kozlemeny zprava",
}
_PATTERNS = {role: _any(words) for role, words in _ROLES.items()}
_MONEY_IN = re.compile(r"\b(?:amount|bedrag|betrag|belopp|montant) (?:in|en|i) [a-z]{3}$")
_NAMED = {"credit card": "account", "kredietkaart": "account", "account type": "other", "card type": "other"}


@lru_cache(maxsize=2**10)
def role_of(heading: str) -> str:
    """Empty for one that is not known."""
    words = plain(re.sub(r"[*:/]in\b", "", heading))  # As in Empfänger*in.
    if _MONEY_IN.search(words):
        return "amount"
    roles = [role for role, pattern in _PATTERNS.items() if pattern.search(words)]
    if "out" in roles and "in" in roles and "type" not in roles:
        return "amount"
    return _NAMED.get(words) or next(iter(roles), "")


BANK_HEADING = _any(
    "balance bal saldo solde kontostand egyenleg debit debet withdrawals? paid_out money_out payee merchant* "
    "transaction* posted posting buchung* valuta* iban counter_?party narrative charges soll haben "
    "verwendungszweck"
)
LATER_DATE = _any("post* value valeur valor valuta* wert* rente* settle* clear* process* complet* statement")
BILLED = _any("net bill* charged settle*")
CARD_HEADING = _any("card_(?:no|number|member|used|holder) cardholder kredietkaart kaarthouder kreditkarte*")

OUT = _any(
    "d db dr dbit debit* debet withdraw* out outflow outgoing expenses? spend* purchase sale charge fee pos "
    "atm card_payment direct_debit s soll af belastung lastschrift ausgang ausgabe cargo addebito kiadas"
)
IN = _any(
    "c cr crdt credit* kredit deposit in inflow incoming income refund return h haben bij gutschrift eingang "
    "einnahme abono ingreso accredito bevetel"
)
"""These two are whole cells of a column that says which way the money went."""

UNSETTLED = _any(
    "pending authori[sz]ed authori[sz]ation processing on_hold hold declined failed reverted "
    "cancell?ed denied rejected void* vorgemerkt umsatz_vorgemerkt offen en_attente pendiente "
    "reserver[ae][dt] pdng"
)
SUMMARY = re.compile(
    r"(?:(?:opening|closing|beginning|ending|starting|previous|new|available|current|final|ledger) balance"
    r"|balance (?:brought |carried )?(?:forward|[bc] ?f)|(?:brought|carried) forward"
    r"|(?:anfangs|end|begin|eind)(?:saldo|bestand)|(?:alter|neuer) kontostand"
    r"|(?:ancien|nouveau) solde|saldo (?:inicial|final|anterior))"
    r"(?: (?:as|at|on|am|au)\b.*|[\d ]*)|balance|saldo|kontostand"
)
REFUND = _any(
    "refund* return returned reversal chargeback *erstattung remboursement devolucion reembolso rimborso"
)
INCOME = _any(
    "salary payroll paycheck paycheque wages? direct_dep* deposit income dividend interest_(?:earned|paid) "
    "gehalt lohn salaire nomina salaris stipendio"
)
CARD_PAID = _any(
    "payment_thank* thank_you_payment payment_received pymt_thank* autopay* auto_pay automatic_payment "
    "(?:online|mobile|internet|electronic|ach|card)_payment payment_from payment_credit"
)
"""As a card's own statement words it."""
_CARDS = "amex american_express visa mastercard discover barclaycard capital_one citi chase_card applecard"
PAYS_CARD = _any(
    "credit_(?:card|crd) cc_(?:payment|pymt) crcardpmt cardmember_serv* kreditkarten?abrechnung creditcard "
    "payment_to_(?:*_)?card card_autopay amex american_express barclaycard "
    f"(?:{'|'.join(_CARDS.split())})_(?:card_)?(?:e_?payment|autopay|auto_pay|pmt|pymt|payment$|online_pmt)"
)
"""As the account that pays it does."""
_OWN = "(?:my_|own_)?(?:savings?|checking|chequing|chk|sav|share|isa|pot|vault|current_account)"
OWN_TRANSFER = _any(
    f"(?:transfer|xfer|tfr|trf)_(?:to_|from_)?{_OWN} (?:to|from)_(?:my|own)_account "
    "(?:internal|pot|own_account|savings)_transfer transfer_between_* ^(?:to|from)_savings umbuchung "
    "^top_up_by eigenubertrag virement_interne traspaso"
)
TRANSFER = _any("transfers? xfer tfr trf uberweisung ubertrag virement overboeking transferencia overforing")

ACTUAL = _any("actuals? spent ist reel realise real realizado gastado werkelijk факт")
NOT_NOW = _any("last previous prior vs variance difference diff estate")
NOT_SPENDING = _any(
    "income salary wages? pay paycheck revenue earnings net left remaining surplus deficit balance difference"
)

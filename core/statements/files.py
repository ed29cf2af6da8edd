"""The files that only banks write: OFX through lxml, and CAMT.053 through pycamt."""

import html
import re
from collections.abc import Iterator
from datetime import date
from decimal import Decimal
from pathlib import PurePath
from typing import Any

from lxml import etree
from pycamt.parser import Camt053ParseError, Camt053Parser

from core.exports.cell_text import tidy
from core.i18n import N_, _
from core.problem import ProblemError
from core.sheets.grid import clip
from core.sheets.questions import refusal
from core.sheets.text import decode
from core.statements.records import Row, Statement, check_count

_REFUSED = {".qif": "QIF", ".sta": "MT940", ".mt940": "MT940"}
_CDATA = re.compile(r"<!\[CDATA\[([^\]]*(?:\](?!\]>)[^\]]*){0,9})\]\]>")


def read_bank_file(name: str, data: bytes, currency: str) -> Statement:
    """`currency` is for a file that names none. Raises ProblemError."""
    suffix, place = PurePath(name).suffix.lower(), clip(name, 80)
    advice = _("Download the statement again as CSV, XLSX, OFX, QFX or CAMT.053.")
    if suffix in _REFUSED:
        raise refusal(_("I do not read {format} files.", format=_REFUSED[suffix]) + " " + advice, place)
    is_camt = suffix == ".xml" and b"<OFX>" not in data
    try:
        statement = _camt(data) if is_camt else _ofx(decode(data), currency)
    except ProblemError:
        raise
    except (ValueError, ArithmeticError, etree.LxmlError, Camt053ParseError):
        text = N_("This is not a whole {format} statement, whatever its name says.")
        raise refusal(_(text, format="CAMT.053" if is_camt else "OFX") + " " + advice, place) from None
    if not statement.rows:
        raise refusal(_("This statement has no transactions."), place)
    return statement


def _ofx(text: str, currency: str) -> Statement:
    """OFX leaves out end tags as HTML does, so each field lies somewhere below its transaction."""
    lowered = text.lower()
    check_count(count := lowered.count("<stmttrn>"))
    if "</ofx>" not in lowered:
        raise ValueError("cut short")
    body = _CDATA.sub(lambda found: html.escape(found[1]), text[lowered.index("<ofx") :])
    root = etree.fromstring(body, etree.HTMLParser())
    rows: list[Row] = []
    for account in root.iter("stmtrs", "ccstmtrs", "invstmtrs"):
        own = account.findtext(".//curdef", "").strip().upper() or currency
        number = account.findtext(".//acctid", "").strip()
        for each in account.iter("stmttrn", "stmttrnp"):
            field = {child.tag: tidy(child.text or "") for child in each.iter()}
            day = field.get("dtuser") or field.get("dtposted") or field.get("dttran", "")
            name, memo = field.get("name", ""), field.get("memo", "")
            row = Row(
                number=len(rows) + 1,
                day=date.fromisoformat(day[:8]),
                amount=_decimal(field.get("trnamt", "")),
                currency=field.get("cursym", own) if "currency" in field else own,
                payee=name or memo,
                note=memo if name not in ("", memo) else "",
                kind=field.get("trntype", ""),
                account=number,
                reference=field.get("fitid", ""),
                settled=each.tag == "stmttrn",
            )
            rows.append(row)
    if len(rows) < count:
        raise ValueError("transactions outside an account")
    is_card = root.find(".//ccstmtrs") is not None and root.find(".//stmtrs") is None
    return Statement([row for row in rows if row.amount], "ofx", is_card)


def _decimal(text: str) -> Decimal:
    """OFX allows either decimal mark. Some banks also mark thousands, with the other one."""
    value = Decimal(re.sub(r"[ .,](?=.*[.,])", "", text).replace(",", "."))
    if not value.is_finite() or abs(value.adjusted()) > 20:
        raise ValueError("no amount")
    return value


class _Booked(Camt053Parser):  # type: ignore[misc]
    def _extract_transaction(self, entry: Any, statement: Any) -> Iterator[dict[str, str]]:
        """One for each entry, with what was booked: a detail's own amount may be in another currency."""
        details = super()._extract_transaction(entry, statement)
        booked = self._extract_common_entry_data(entry, statement)
        yield {name: tidy(text) for name, text in (details[0] | booked).items() if text}


def _camt(data: bytes) -> Statement:
    check_count(data.count(b"Ntry>") // 2)
    rows = []
    for number, each in enumerate(_Booked(data).get_transactions(), start=1):
        way = {"DBIT": -1, "CRDT": 1}.get(each.get("CreditDebitIndicator", ""))
        if way is None or "Currency" not in each:
            raise ValueError("no direction or currency")
        name = each.get("CreditorName" if way < 0 else "DebtorName", "")
        note = each.get("RemittanceInformationFull") or each.get("AdditionalEntryInformation", "")
        row = Row(
            number=number,
            day=date.fromisoformat((each.get("BookingDate") or each.get("ValueDate", ""))[:10]),
            amount=way * _decimal(each.get("Amount", "")),
            currency=each["Currency"],
            payee=name or note,
            note=note if name else "",
            account=each.get("AccountIBAN", ""),
            reference=each.get("TransactionID", ""),
            settled=each.get("Status", "BOOK") == "BOOK",
        )
        rows.append(row)
    return Statement([row for row in rows if row.amount], "camt")

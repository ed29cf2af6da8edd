"""Files as banks lay them out, each with the rows that it holds."""

from datetime import date

import pytest

from core import sheets
from core.problem import ProblemError
from core.statements.files import read_bank_file
from core.statements.reading import read_tables
from core.statements.records import Doubt, Reader
from core.statements.table import find_table

TODAY = date(2027, 12, 31)


def read(text, **said):
    (sheet,) = sheets.open_workbook("bank.csv", text.replace("|", "\n").encode()).sheets
    table = find_table(sheet)
    return table and read_tables(
        [table], Reader(TODAY, said={k.replace("_", " "): v for k, v in said.items()})
    )


def rows(statement):
    return [f"{row.day:%m-%d} {row.payee} {float(row.amount):g}" for row in statement.rows]


THREE = ["01-13 Baker -4.5", "01-14 Acme 1200", "01-15 Chemist -20"]
LAYOUTS = {
    "signed": "Date,Description,Amount|2027-01-13,Baker,-4.50|2027-01-14,Acme,1200|2027-01-15,Chemist,-20",
    "two columns": "Date,Details,Paid out,Paid in|13 Jan 27,Baker,4.50,|14 Jan 27,Acme,,1200"
    "|15 Jan 27,Chemist,20,",
    "two, with zeros and signs": "Date,Payee,Credit,Debit|1/13/27,Baker,0,-4.5|1/14/27,Acme,1200,0"
    "|1/15/27,Chemist,0,-20",
    "a type column": "Datum;Naam;Af Bij;Bedrag|20270113;Baker;Af;4,50|20270114;Acme;Bij;1.200"
    "|20270115;Chemist;Af;20",
    "marks": "Date,Name,Amount|13/01/2027,Baker,4.50|14/01/2027,Acme,1200.00 CR|15/01/2027,Chemist,20.00",
    "only credits marked": "Date,Name,Amount,|2027-01-13,Baker,4.5,|2027-01-14,Acme,1200,CR"
    "|2027-01-15,Chemist,20,",
    "serial dates": "Date,Payee,Amount|46400,Baker,-4.5|46401,Acme,1200|46402,Chemist,-20",
    "fees on top": "Date,Payee,Amount,Fee,Balance|2027-01-13,Baker,-4.5,0,95.5|2027-01-14,Acme,1200,0,1295.5"
    "|2027-01-15,Chemist,-19,1,1275.5",
    "details that are a type": "Details,Date,Description,Amount|DEBIT,1/13/2027,Baker,-4.5"
    "|CREDIT,1/14/2027,Acme,1200|DEBIT,1/15/2027,Chemist,-20",
    "a summary below": "Datum;Empfänger*in;Betrag|13.01.27;Baker;-4,5|14.01.27;Acme;1200|15.01.27;Chemist;-20"
    "|Anfangssaldo;;Summe|100,00;;1175,50",
    "brackets": 'Date,Name,Amount|"Jan 13, 2027",Baker,($4.50)|"Jan 14, 2027",Acme,"$1,200"'
    '|"Jan 15, 2027",Chemist,($20)',
    "no headings": "13.01.27;Baker;-4,50;95,50|14.01.27;Acme;1200,00;1295,50|15.01.27;Chemist;-20,00;1275,50",
    "reversed, with a balance": "Date,Name,Amount,Balance|2027-01-13,Baker,4.5,95.5"
    "|2027-01-14,Acme,-1200,1295.5"
    "|2027-01-15,Chemist,20,1275.5",
    "unsigned, with a balance": "Date,Name,Amount,Balance|2027-01-12,Opening balance,,100"
    "|2027-01-13,Baker,4.5,95.5"
    "|2027-01-14,Acme,1200,1295.5|2027-01-15,Chemist,20,1275.5",
    "titles and a total": "Account,12345678,|Printed,2027-02-01,5.00||Posted,Date,Payee,Amount"
    "|2027-01-16,2027-01-13,Baker,-4.5|2027-01-16,2027-01-14,Acme,1200|2027-01-16,2027-01-15,Chemist,-20"
    "|,,Total,1175.5",
    "the holder's name": "Naam;Datum;Omschrijving;Bedrag;Naam tegenpartij|Jo;13.01.27;Baker;-4,5;"
    "|Jo;14.01.27;Loon;1200;Acme|Al;15.01.27;Chemist;-20;",
    "unknown headings": "Kedy;Kto;Kolko|13. 1. 2027;Baker;-4,50|14. 1. 2027;Acme;1 200"
    "|15. 1. 2027;Chemist;-20",
}  # fmt: skip


@pytest.mark.parametrize("name", LAYOUTS)
def test_a_layout_is_read_with_no_question(name):
    assert rows(read(LAYOUTS[name])) == THREE


DOUBTS = [
    ("Date,Payee,Amount|02/03/2027,A,-1", "dates", {"day": ["03-02 A -1"], "month": ["02-03 A -1"]}),
    (
        "Date;Payee;Amount|2027-01-02;A;-1.500",
        "decimal",
        {"point": ["01-02 A -1.5"], "comma": ["01-02 A -1500"]},
    ),
    ("Date,Payee,Amount|2027-01-02,A,5", "positive", {"out": ["01-02 A -5"], "in": ["01-02 A 5"]}),
    (  # The balance may be what is owed on a card.
        "Date,Payee,Amount,Balance|2027-01-02,A,5,5|2027-01-03,B,7,12",
        "positive",
        {"out": ["01-02 A -5", "01-03 B -7"]},
    ),
    (
        "Date,Payee,Type,Amount|2027-01-02,A,Purchase,5|2027-01-03,B,Payment,7",
        "type payment",
        {"in": ["01-02 A -5", "01-03 B 7"]},
    ),
    (
        "Date,Payee,Amount|2027-01-02,A,-5|,B,-7",
        "undated",
        {"above": ["01-02 A -5", "01-02 B -7"], "skip": ["01-02 A -5"]},
    ),
    (
        "Date,Payee,Amount,Balance|2027-01-02,A,5,95|2027-01-03,B,7,102|2027-01-04,C,2,100",
        "row 2",
        {"out": ["01-02 A -5", "01-03 B 7", "01-04 C -2"]},
    ),
]


@pytest.mark.parametrize(("text", "topic", "answers"), DOUBTS, ids=[each[1] for each in DOUBTS])
def test_what_a_file_leaves_open_is_asked(text, topic, answers):
    with pytest.raises(Doubt) as asked:
        read(text)
    assert asked.value.topic == topic
    assert {answer: rows(read(text, **{topic: answer})) for answer in answers} == answers


@pytest.mark.parametrize(
    "dates", [("12/30", "01/02"), ("30 Dec", "2 Jan"), ("Dec-30", "Jan-02"), ("30.12.", "02.01.")]
)
def test_dates_with_no_year_are_asked_about_and_cross_a_new_year(dates):
    text = "Date,Payee,Amount|{},A,-1|{},B,-2".format(*dates)
    with pytest.raises(Doubt) as asked:
        read(text)
    assert list(asked.value.choices.values()) == ["30 Dec 2026 to 2 Jan 2027", "30 Dec 2025 to 2 Jan 2026"]
    assert [row.day for row in read(text, year="2026").rows] == [date(2025, 12, 30), date(2026, 1, 2)]


@pytest.mark.parametrize(("row", "cell"), [("2027-02-30,B,-7", "A4"), ("2027-01-03,B,seven", "C4")])
def test_a_row_that_cannot_be_read_stops_the_file(row, cell):
    with pytest.raises(ProblemError, match=f"Cell {cell} holds"):
        read(f"Date,Payee,Amount|2027-01-01,A,-5|2027-01-02,A,-5|{row}")


@pytest.mark.parametrize(
    "text",
    [
        "Goal,Target,Saved,Due|Boiler,1800,600,2027-06-30|Holiday,900,0,2027-03-31",
        "Bill,Amount,Due date|Rent,1500,2027-01-01|Power,80,2027-01-15",
        "Date,Item,Budget|2027-01-01,Hall,600|2027-01-02,Band,300",
    ],
)
def test_a_budget_with_dates_is_no_statement(text):
    assert read(text) is None


OFX = (
    "OFXHEADER:100\n\n<OFX><CCSTMTRS><CURDEF>EUR<CCACCTFROM><ACCTID>99</CCACCTFROM><BANKTRANLIST>"
    "<STMTTRN><DTPOSTED>20270131230000[-8:PST]<TRNAMT>-4,50<FITID>1<NAME>Café &amp; Co<MEMO></STMTTRN>"
    "<STMTTRN><DTPOSTED>20270201</DTPOSTED><TRNAMT>+1,200.00</TRNAMT><NAME><![CDATA[A<B]]></NAME></STMTTRN>"
    "</BANKTRANLIST></CCSTMTRS></OFX>"
)
CAMT = """<Document xmlns="urn:iso:std:iso:20022:tech:xsd:camt.053.001.02"><BkToCstmrStmt><Stmt><Ntry>
<Amt Ccy="EUR">9.20</Amt><CdtDbtInd>DBIT</CdtDbtInd><Sts>BOOK</Sts><BookgDt><Dt>2027-01-05</Dt></BookgDt>
<NtryDtls><TxDtls><AmtDtls><InstdAmt><Amt Ccy="USD">10.00</Amt></InstdAmt></AmtDtls>
<RltdPties><Cdtr><Nm>Books</Nm></Cdtr></RltdPties></TxDtls></NtryDtls></Ntry>
</Stmt></BkToCstmrStmt></Document>"""


def test_ofx_keeps_the_banks_own_day_and_text():
    statement = read_bank_file("a.QFX", OFX.encode(), "USD")
    assert rows(statement) == ["01-31 Café & Co -4.5", "02-01 A<B 1200"]
    assert statement.is_card and {row.currency for row in statement.rows} == {"EUR"}


def test_camt_gives_what_was_booked():
    assert rows(read_bank_file("a.xml", CAMT.encode(), "USD")) == ["01-05 Books -9.2"]


@pytest.mark.parametrize(
    ("name", "text", "why"),
    [
        ("a.ofx", OFX[:-60], "not a whole OFX"),
        ("a.ofx", OFX.replace("-4,50", "NaN"), "not a whole OFX"),
        ("a.xml", "<html/>", "not a whole CAMT.053"),
        ("a.qif", "!Type:Bank", "I do not read QIF"),
    ],
    ids=["cut short", "no amount", "other XML", "QIF"],
)
def test_a_bank_file_that_is_not_read_is_named(name, text, why):
    with pytest.raises(ProblemError, match=why):
        read_bank_file(name, text.encode(), "USD")

"""No layout gives a wrong plan: it is read rightly, or the right reading is offered. A `|` ends a row."""

import pytest

from core.problem import ProblemError
from core.sheets import SheetQuestion
from tests.support.sheets import amounts, as_xlsx, notes, offered, read

LAYOUTS = [
    (450, "Item,Amount|Venue,300|Food,150|Guests,120"),
    (450, "Guests,120|Venue,300|Food,150|Total,450"),
    (700, "Kirje,Summa|Tulud,|Liikmemaks,500|Toetus,400|Kokku,900||Kulud,|Rent,450|Kohv,250|Kokku,700"),
    (700, "Kirje,Summa|Tulud,|Liikmemaks,500|Toetus,400||Kulud,|Rent,450|Kohv,250"),
    (700, "Item,Amount|Dues,500|Raffle,400|Total in,900|Rent,450|Coffee,250|Total out,700"),
    (700, "Item,Amount|Dues,500|Raffle,400|Total in,900|Rent,450|Coffee,250|Total out,700|Net,200"),
    (700, "Item,In,Out|Dues,500,|Raffle,400,|Rent,,450|Coffee,,250|Total,900,700"),
    (700, "Item,Income,Expense|Dues,500,|Raffle,400,|Rent,,450|Coffee,,250"),
    (700, "Einnahmen,,Ausgaben,|Beiträge,500,Miete,450|Spenden,400,Kaffee,250|Summe,900,Summe,700"),
    (
        700,
        "Charges,Montant,Produits,Montant|Loyer,450,Cotisations,500|Café,250,Subventions,200|Total,700,Total,700",
    ),
    (700, "Item,Amount|Ticket sales,500|Sponsorship,400|Venue,450|Catering,250"),
    (700, "Item,Amount|Membership fees,900|Venue,450|Catering,250|Left,200"),
    (700, "Item,Type,Amount|Job,In,900|Venue,Out,450|Catering,Out,250"),
    (700, "Item,Kind,Amount|Job,Credit,900|Venue,Debit,450|Catering,Debit,250"),
    (700, "Item,Flow,Amount|Job,Income,900|Venue,Expense,450|Catering,Expense,250"),
    (700, "Item,Amount,Include?|Venue,450,yes|Catering,250,yes|Band,900,no"),
    (700, "Item,Amount,Status|Venue,450,booked|Catering,250,booked|Band,900,cancelled"),
    (700, "Item,Low,High|Venue,450,600|Catering,250,300"),
    (700, "Item,Cost per person,People,Cost|Venue,4.5,100,450|Catering,2.5,100,250"),
    (700, "Item,Monthly,Yearly|Venue,450,5400|Catering,250,3000"),
    (700, "Item,Cost USD,Cost EUR|Venue,450,400|Catering,250,220"),
    (700, "Item,Amount|January,|Rent,450|Food,250|February,|Rent,450|Food,260"),
    (700, "Item,Amount|Small,|Hall,450|Food,250||Large,|Hall,900|Food,500"),
    (700, "Item,Amount|Hall,450|Food,250|Total,700|Per person,35"),
    (770, "Item,Amount|Hall,450|Food,250|Subtotal,700|Tax,70|Total,770"),
    (770, "Item,Amount|Hall,450|Food,250|Subtotal,700|Tax,70"),
    (700, "Item,Amount|Hall,450|Food,250|Cost per head,35"),
    (700, "Item,Amount|Hall,450|Food,250|Total cost of event,700"),
    (700, "Item,Amount|Hall,450|Food,250|Needed,700"),
    (700, "Item,Amount|Hall,450|Food,250|700,"),
    (700, "Item,Amount|Exchange rate,1.1|Hall,450|Food,250"),
    (700, "Date,2026|Members,45||Hall,450|Food,250"),
    (700, "Number of days,3|Price per day,20||Item,Cost|Hall,450|Food,250|Total,700"),
    (700, "No,Item,Price,Qty,Link|1,Bolt,45,10,x|2,Nut,25,10,y"),
    (700, "Part,Needed,Price|Bolt,10,45|Nut,10,25"),
    (700, "Part,Amount,Price|Bolt,10,45|Nut,10,25"),
    (700, "Teil,Stk,Preis|Bolt,10,45|Nut,10,25"),
    (700, "Part,Pcs,Cost|Bolt,10,45|Nut,10,25"),
    (700, "Part,Hours,Rate|Bolt,10,45|Nut,10,25"),
    (700, "Osa,Kpl,Hinta,Yht|Bolt,10,45,450|Nut,10,25,250"),
    (700, "Code,Name,Amount|1,Works,700|1.1,Roads,450|1.2,Drains,250"),
    (1000, "Code,Name,Amount|1,Works,700|1.1,Roads,450|1.2,Drains,250|2,Parks,300|2.1,Trees,300"),
    (700, "Name,Amount|Roads,450|of which grit,100|Drains,250"),
    (700, "Name,Amount|Total budget,1000|Roads,450|Drains,250"),
    (700, "Name,Amount|Grant,1000|Roads,450|Drains,250"),
    (700, "Name,Amount|Funds,1000|Roads,450|Drains,250"),
    (
        700,
        "Fund,Dept,Year,Amount|Gen,Roads,2024,400|Gen,Drains,2024,200|Gen,Roads,2025,450|Gen,Drains,2025,250",
    ),
    (700, "Name,Version,Amount|Roads,Adopted,400|Drains,Adopted,200|Roads,Amended,450|Drains,Amended,250"),
    (700, "Name,Amount|Job,2000|Rent,-450|Food,-250"),
    (700, "Name,Amount|Job,2000|Tips,100|Rent,-450|Food,-250|Total,1400"),
    (700, "Name,Amount|Job,2000|Tips,100|Gift,5|Rent,-450|Food,-250|Total,1405"),
    (700, "Source,Amount|Council,500|Bakery,400|Total,900||Item,Amount|Rent,450|Food,250"),
    (700, "Funding,Amount|Council,500|Bakery,400|Total,900||What,|Rent,450|Food,250"),
    (700, "Sponsors,|Council,500|Bakery,400||Rent,450|Food,250"),
    (700, "Name,Amount,,Name,Amount|Rent,450,,Ana,500|Food,250,,Bo,400"),
    (700, "Name,Budget,Actual,Diff|Rent,450,400,50|Food,250,,250|Total,700,400,300"),
    (700, "Name,Prévu,Dépensé|Rent,450,400|Food,250,200"),
    (700, "Rent,450,1|Food,250,15"),
    (700, "Name,Due day,Payment|Rent,1,450|Food,15,250"),
    (700, "Item,Amount|Rent,450|Food,250|Total monthly,700|Total yearly,8400"),
    (700, "Item,Amount|Rent,450|Food,250||Checking,3000|Savings account,9000"),
    (700, "Item,Cost,Vendor,Deposit|Rent,450,Acme,100|Food,250,Bo,50"),
    (700, "Item,Amount|Rent,450|Food,250|Sum:,700|Budget:,1000|Over/Under:,300"),
    (15003, "Item,Budget|Safety,12002|Police,7001|Fire,5000|Culture,3001|Library,2001|Parks,1001"),
    (15003, "Item,Budget|Police,7001|Fire,5000|Total Safety,12002|Books,2001|Parks,1001|Total Culture,3001"),
    (700, "Item,Q1,Q2,Notes|Rent,200,250,a|Food,100,150,b|Total,300,400,"),
]
SPENDING_1500 = [
    # Another column of figures
    "Department,Budget,Adopted|Police,650,700|Fire,450,500|Parks,290,300",
    "Department,Amount,Requested|Police,650,700|Fire,450,500|Parks,290,300",
    "Bill,Amount,Monthly|Insurance,8400,700|Car,6000,500|Visa,3600,300",
    "Item,Cost,Shipping|Roof,650,50|Walls,480,20|Floor,290,10|Total,1420,80|Grand total,1500,",
    "Item,Amount,VAT|Roof,600,100|Walls,400,100|Floor,250,50",
    "Item,Requested,Match|Roof,400,300|Walls,250,250|Floor,200,100",
    "Item,Amount,Times|Hotel,100,7|Car,100,5|Boat,100,3",
    "Item,Cost,Contingency|Roof,630,70|Walls,450,50|Floor,270,30|Total,1350,150",
    "Dept,Salaries,Expenses,Capital|Police,500,150,50|Fire,400,100,0|Parks,200,50,50",
    "Item,Cost,Shipping|Roof,650,50|Walls,480,20|Floor,290,10",
    "Item,1,2,3|Rent,300,200,200|Food,200,200,100|Car,100,100,100",
    # Years
    (
        ",2024/25,2024/25,2025/26|,Budget,Actual,Budget|Clerk,650,640,700|Grass,450,470,500|"
        "Hall,290,280,300|Total,1390,1390,1500"
    ),
    "Year,Police,Fire,Parks|2024,600,400,200|2025,650,450,250|2026,700,500,300",
    "Year,Police,Fire,Parks,Total|2024,600,400,200,1200|2025,650,450,250,1350|2026,700,500,300,1500",
    "Year,Budget|2024,1200|2025,1350|2026,1500",
    "Dept,Year,Amount|Police,2025,650|Courts,2025,100|Police,2026,700|Fire,2026,500|Parks,2026,300",
    "Enero,|Renta,700|Comida,500|Luz,300||Febrero,|Renta,700|Ropa,200|Gas,90",
    # Totals over their parts
    "Item,Budget|Public Safety,1200|Police,700|Fire,500|Culture,300|Library,300",
    (
        "Статья,2024,2025,2026|Доходы всего,1300,1400,1600|Налоги,1000,1100,1200|Трансферты,300,300,400|"
        "Расходы всего,1200,1350,1500|Дороги,600,650,700|Школы,400,450,500|Парки,200,250,300|"
        "Дефицит,100,50,100"
    ),
    "Item,Amount|Needs (50%),1200|Rent,700|Food,500|Wants (30%),300|Fun,300",
    "Item,Amount|Roof,600|Walls,400|Floor,250|Total,1250|Contingency,250",
    # Parts of the row above
    "Item,Budget|Police,700|- salaries,600|- cars,50|Fire,500|Parks,300",
    "Item,Budget|Police,700|incl. overtime,60|Fire,500|Parks,300",
    "Статья,Сумма|Образование,700|из них школы,600|Дороги,500|Парки,300",
    "Item,Budget|1 Police,700|1.1 Pay,600|1.2 Cars,50|2 Fire,500|3 Parks,300",
    # Income that no heading sets apart
    "Item,Budget|Precept,1400|Allotment rents,100|Clerk,700|Grass,500|Hall,300",
    (
        "Account,Description,Budget|4000,Property tax,1300|4100,Permits,250|5000,Police,700|"
        "5100,Fire,500|5200,Parks,300"
    ),
    "Name,R/E,Amount|Tax,R,1400|Fees,R,200|Police,E,700|Fire,E,500|Parks,E,300",
    (
        "Name,Class,Amount|Tax,Revenues,1400|Fees,Revenues,200|Police,Appropriations,700|"
        "Fire,Appropriations,500|Parks,Appropriations,300"
    ),
    "Concepto,Importe|Pensión,1800|Alquiler,700|Comida,500|Luz,300",
    "Статья,Сумма|ЗП,1200|Аванс,600|Квартира,700|Еда,500|Связь,300",
    "Item,Amount|John,1200|Mary,900|Rent,700|Food,500|Car,300|Spare,600",
    "Item,Amount|Acme Corp,2100||Rent,700|Food,500|Car,300",
    "Item,Amount|Social Security,1400|Pension,600|Rent,700|Food,500|Car,300",
    (
        "Item,Budget|Police,700|Fire,500|Parks,300|Total appropriations,1500|Estimated receipts,400|"
        "State aid,200|Amount to be raised,900"
    ),
    "Item,Amount|Rent,700|Food,500|Car,300|We have,2000|Short,500",
    "Item,Amount|Rent,700|Food,500|Car,300|Goal,2000",
    # Figures that are no lines
    "Name,Amount|Police,700|Fire,500|Parks,300||Population,4200|Households,1700",
    "Статья,Сумма|Квартира,700|Еда,500|Связь,300|Остаток,320",
    "Concepto,Monto|Presupuesto,2000|Renta,700|Comida,500|Luz,300|Sobrante,500",
    "Item,Amount|Rent,700|Food,500|Car,300||Each,750",
    "Item,Amount|Rent,700|Food,500|Car,300|Per year,18000",
    "Item,Amount|Rent,700|Food,500|Car,300||Debts,|Visa balance,4200|Student loan balance,18000",
    "Item,Amount|Roof,700|Walls,500|Floor,300|Deposit paid,500|Amount due,1000",
    "Item,Amount|Quote no.,1042|Roof,700|Walls,500|Floor,300",
    # Versions and options
    "Dept,Type,Amount|Police,Budget,700|Police,Actual,650|Fire,Budget,800|Fire,Actual,820",
    "Item,Amount|Hotel option A,700|Hotel option B,950|Car,500|Boat,300",
    # Blocks side by side
    (
        "Home,,Car,|Rent,600,Fuel,300|Power,100,Tax,200|Total,700,Total,500||Fun,,Pets,|Films,100,Vet,50|"
        "Bars,100,Food,50|Total,200,Total,100"
    ),
    "Need,Cost,Want,Price|Rent,700,Films,300|Power,300,Bars,200",
]
GRID = "Plan,,,\nItem,Qty,Price,Extra\nHall,1,450,5\nFood,10,25,\nTotal,,700,\nLate,1,tbc,\n"


@pytest.mark.slow
@pytest.mark.parametrize("spending, text", LAYOUTS + [(1500, text) for text in SPENDING_1500])
def test_the_spending_is_read_or_offered(spending, text):
    text = text.replace("|", "\n")
    try:
        assert sum(amounts(read(text, "total 80%")).values()) == spending
    except SheetQuestion:
        assert spending in [sum(plan.values()) for plan in offered(text, "total 80%")[1]]


@pytest.mark.parametrize(
    "text",
    [
        "Name,Amount,Due day|Rent,700,1|Food,500,5|Car,300,9",
        "Name,Budget,Pay,Other|Rent,700,600,100|Food,500,450,50|Car,300,200,100",
        "Month,Income,Rent,Food,Car,Total|Jan,900,350,250,100,700|Feb,900,350,250,200,800",
    ],
)
def test_columns_that_are_accounted_for_raise_no_question(text):
    assert amounts(read(text.replace("|", "\n"))) == {"Rent": 700, "Food": 500, "Car": 300}


@pytest.mark.parametrize(
    "text",
    [
        "Name,Budget 2025,Proposed 2026|Rent,850,700|Food,450,500",
        ",2024/25,2025/26|,Budget,Budget|Rent,850,700|Food,450,500",
        "Year,Rent,Food|2025,850,450|2026,700,500",
    ],
)
def test_the_latest_year_is_offered_first(text):
    assert offered(text.replace("|", "\n"))[1][0] == {"Rent": 700, "Food": 500}


@pytest.mark.parametrize(
    "words, expected",
    [
        ("names A3:A6; amounts C3:C6", {"Hall": 450, "Food": 25, "Total (1)": 700}),
        ("amounts $c$4:$c$3", {"Hall": 450, "Food": 25}),
        ("names A3:A5; amounts C3, C5", {"Hall": 450, "Total (1)": 700}),
        ("names A3:A4; amounts C3:D4", {"Hall": 455, "Food": 25}),
        ("names A3:A4; amounts C3:C4 x B3:B4", {"Hall": 450, "Food": 250}),
        ("names B2:C2; amounts B4:C4", {"Qty": 10, "Price": 25}),
        ("names A3:A4; amounts C3:C4; skip row 3", {"Food": 25}),
    ],
)
def test_a_range_is_exactly_its_rows_that_have_a_figure(words, expected):
    assert amounts(read(GRID, words)) == expected


@pytest.mark.parametrize(
    "words, message",
    [
        ("names A3:A4", "Give the amounts"),
        ("names A3:A4; amounts F3:F4", "no figure in F3:F4"),
        ("names A3:A4; amounts C3:C5", "do not reach row 5"),
    ],
)
def test_a_wrong_range_says_what_is_wrong(words, message):
    with pytest.raises(ProblemError, match=message):
        read(GRID, words)


def test_a_range_needs_its_sheet_only_where_several_have_figures_there():
    data = as_xlsx(May=[["Rent", 5], ["Food", 6]], June=[["Rent", 7], ["Food", 8], ["Fun", 9]])

    assert len(offered(data, "names A1:A2; amounts B1:B2", "a.xlsx")[1]) == 2
    assert amounts(read(data, "names A1:A2; amounts B1:B2; sheet June", "a.xlsx")) == {"Rent": 7, "Food": 8}
    assert amounts(read(data, "names A3; amounts B3", "a.xlsx")) == {"Fun": 9}


@pytest.mark.parametrize("name, expected", [("Boots returned", [110, 140]), ("Voucher", [140.625, 109.375])])
def test_a_negative_line_comes_off_the_others(name, expected):
    reading = read(f"name,amount\nBoots,180\n{name},-70\nCoat,140\n", "amounts B2:B4")

    assert list(amounts(reading).values()) == pytest.approx(expected, abs=0.0051)
    assert sum(amounts(reading).values()) == 250 and "negative figure in B3" in notes(reading)

"""One small file for each kind of quirk in banks' exports."""

import pytest

from tests.lib.statements.support import amounts, days, flows, read

OFX = "<OFX><STMTRS><CURDEF>USD{}</OFX>"


def ofx(*entries):
    return OFX.format("".join(f"<STMTTRN><DTPOSTED>20250314{each}</STMTTRN>" for each in entries))


def moneys(statement):
    assert not statement.question
    return ", ".join(
        f"{each.money.amount} {each.money.currency}" for each in statement.transactions
    )


@pytest.mark.parametrize(
    "written",
    [
        "114/03/14",
        "R7.3.14",
        "2025. 3. 14. 오후 3:12:00",
        "14 mar 2025 alle 15:12",
        "令和7年3月14日",
        "14/03/2568",
        "2025年3月14日(金)",
        "03/14/2025 as of 03/13/2025",
        '="14.03.2025"',
    ],
)
def test_spellings_of_a_date(written):
    assert days(read(f"Date,Text,Amount\n{written},Tea,-4.00").transactions) == "2025-03-14"


@pytest.mark.parametrize(
    "text",
    [
        "Bokföringsdag,Transaktionsdag,Text,Belopp\n2025-03-17,2025-03-14,Te,-4.00",
        "Buchungstag,Valuta,Text,Betrag\n14.03.2025,13.03.2025,Tee,-4.00",
        "Year,Month,Day,Text,Amount\n2025,3,14,Tea,-4.00",
    ],
)
def test_which_columns_give_the_date(text):
    assert days(read(text).transactions) == "2025-03-14"


# Each has 12.50 spent and 900 received.
DIRECTIONS = {
    "B is out": "Tarih;Açıklama;Tutar;B/A\n14.03.2025;X;12,50;B\n15.03.2025;Y;900,00;A",
    "B is in": "Datum;Naam;Bedrag;Af/Bij\n14.03.2025;X;12,50;A\n15.03.2025;Y;900,00;B",
    "debits that are also cheques": "Fecha;Detalle;Cheque o Cargo;Abono\n"
    "14/03/2025;X;12,50;0\n15/03/2025;Y;0;900,00",
    "a separator of three characters": "Date~|~Text~|~Amount\n"
    "2025-03-14~|~X~|~-12.50\n2025-03-15~|~Y~|~900.00",
    "OFX with no signs": ofx("<TRNTYPE>POS<TRNAMT>12.50", "<TRNTYPE>DEP<TRNAMT>900.00"),
    "OFX with a balance as an entry": ofx(
        "<TRNAMT>70.00<MEMO>Saldo Anterior", "<TRNAMT>-12.50", "<TRNAMT>900.00"
    ),
    "two tables": "Date,Description,Amount\n2025-03-14,X,-12.50\nCard\n"
    "Reference,Amount,Posted,Payee\n77,900.00,2025-03-15,Y",
    "a triangle for a minus": "Date,Text,Amount\n2025-03-14,X,▲12.50\n2025-03-15,Y,900.00",
    "a comma in a description": "Date,Text,Ref,Debit,Credit\n2025-03-14,X, Ltd,77,12.50,0\n"
    "2025-03-15,Y,78,0,900.00\n2025-03-16,Z,79,0,0",
    "rows quoted whole": '"Date,""Text"",Amount"\n"2025-03-14,""X"",-12.50"\n2025-03-15,Y,900.00',
    "a qualified balance": "Date,Text,Amount\n2025-03-01,Saldo contabile iniziale in Euro,70.00\n"
    "2025-03-14,New Balance,-12.50\n2025-03-15,Y,900.00",
    "a date for the day's first row only": "Date,Text,Amount,Balance\n2025-03-14,X,-12.50,\n"
    ",Y,900.00,887.50\n,Total,887.50,887.50",
    "MT940 on one line": ":20:1@@:25:123@@:60F:C250301EUR0,@@:61:250314D12,50NMSCX@@"
    ":61:250315C900,00NMSCY@@-",
    "Norma 43": "11210004180200051332250301250331200000000010000978300ANA\n"
    "22    0418250314250314120401000000000012500000000000\n2301PANADERIA\n"
    "22    0418250315250315020402000000000900000000000000\n88999999999999999999000004",
}


@pytest.mark.parametrize("name", DIRECTIONS)
def test_amounts_and_directions(name):
    assert flows(read(DIRECTIONS[name])) == "-12.50 900.00"


def test_a_period_across_new_year_gives_each_date_its_own():
    statement = read("15/12/2024 - 14/01/2025\nDate,Text,Amount\n20/12,Tea,-4.00\n13/01,Bus,-3.00")
    assert days(statement.transactions) == "2024-12-20 2025-01-13"


def test_a_table_of_daily_sums_adds_no_rows():
    statement = read("Date,Text,Amount\n2025-03-14,Tea,-4.00\nDate,Amount\n2025-03-14,96.00")
    assert amounts(statement.transactions) == "-4.00"


def test_a_summary_above_rows_with_no_headings_is_no_row():
    statement = read("2025-03-31,JAN,500.00\n14-03-2025,Tea,-4.00\n15-03-2025,Bus,-3.00")
    assert amounts(statement.transactions) == "-4.00 -3.00"


def test_headings_that_only_a_card_has_make_its_rows_spending():
    assert (
        flows(read("利用日,利用店名,利用金額\n2025/03/14,ゾルボ,400", default_currency="JPY"))
        == "-400"
    )


CURRENCIES = {
    "Date,Text,Currency,Foreign amount,Amount\n"
    "2025-03-14,X,SEK,0,-4.00\n2025-03-15,Y,EUR,10.00,-114.00": "4.00 SEK, 114.00 SEK",
    "Date,Text,Currency,Foreign amount,Amount\n"
    "2025-03-14,X,SEK,0,-4.00\n2025-03-15,Y,EUR,0,-114.00": "4.00 SEK, 114.00 EUR",
    "Data;Descrição;Valor (em US$);Valor (em R$)\n"
    "14/03/2025;X;0;-4.00\n15/03/2025;Y;-10.00;-56.00": "4.00 BRL, 56.00 BRL",
    "Date,Text,Amount (Foreign),Local Currency,Amount (Local)\n"
    "2025-03-14,X,-10.00,SGD,-13.80": "13.80 SGD",
    "Date,Direction,Source amount,Source currency,Target amount,Target currency\n"
    "2025-03-14,OUT,4.00,EUR,5.00,USD\n2025-03-15,IN,8.00,GBP,9.00,EUR": "4.00 EUR, 9.00 EUR",
    '<BkToCstmrStmt><Stmt><Ntry><Amt Ccy="CHF">5</Amt><CdtDbtInd>DBIT</CdtDbtInd>'
    '<BookgDt><Dt>2025-03-14</Dt></BookgDt><NtryDtls><TxDtls><Amt Ccy="EUR">2</Amt></TxDtls>'
    '<TxDtls><Amt Ccy="EUR">3</Amt></TxDtls></NtryDtls></Ntry></Stmt></BkToCstmrStmt>': "5.00 CHF",
    "Moneda,Soles\nFecha,Detalle,Monto\n14/03/2025,X,-4.00": "4.00 PEN",
    "交易日期,摘要,币别,交易金额\n20250314,X,人民币元,-4.00": "4.00 CNY",
}


@pytest.mark.parametrize("text", CURRENCIES)
def test_currencies(text):
    assert moneys(read(text)) == CURRENCIES[text]


@pytest.mark.parametrize(
    ("encoding", "header", "name"),
    [
        ("cp950", "交易日期,摘要,金額", "全聯"),
        ("cp1255", "תאריך,תיאור,סכום", "שופרסל"),
        ("cp1254", "İŞLEM TARİHİ,AÇIKLAMA,TUTAR,PARA BİRİMİ", "ŞOK"),
    ],
)
def test_headings_tell_the_code_page(encoding, header, name):
    [row] = read(f"{header}\n2025-03-14,{name},-4.00".encode(encoding)).transactions
    assert row.original == name
